/** One lesson, step by step, with its score at the end. */

import { render } from "preact";
import { Timer } from "../core/lifetime";
import { hearQuestions } from "../game/asking";
import { showDefinitions } from "../game/definitions";
import type { GameView } from "../game/view";
import type { Frame, LessonTable, StepTable } from "../protocol";
import { Announcer } from "../ui/announcer";
import { Button } from "../ui/buttons";
import { focusedIn, focusOn, h, patch, reveal } from "../ui/dom";
import { Layout } from "../ui/layout";
import { Formatted, formatted } from "../ui/markup";
import { burst } from "../ui/motion";
import { Slot } from "../ui/slot";
import { Attempt } from "./attempt";
import { listenForClicker, type Way } from "./clicker";
import { type LessonHost, neighbour, type Page } from "./context";
import { Answers, Dots } from "./parts";
import { ScoreCard } from "./score";
import { type Verdict, verdictOn } from "./table";

const PATIENCE = 1000; // ms for which Python may judge a move, before the pupil is told
const NO_JUDGE = "Waiting for Python, which judges that move…";

export class LessonPage implements Page {
  readonly element: HTMLElement;
  readonly layout: Layout;
  readonly #view: GameView<Frame>;
  readonly #lists: HTMLElement;
  readonly #announcer = new Announcer(formatted);
  #at = 0; // one past the last step is the score
  #attempt: Attempt | undefined;
  readonly #judging: Timer;
  /** Until then, the page moves on to the first step that is not done. */
  #touched: boolean;

  constructor(
    private readonly host: LessonHost,
    readonly lesson: LessonTable,
    at?: number,
  ) {
    const { name, game, title } = lesson;
    const basics = host.game(game);
    this.#view = basics.view({
      move: (draft) => this.#give(draft),
      preview: (text, hear) =>
        host.client.latest("preview-step", { name, step: this.#at, text }, hear as () => void),
      set() {},
      say: (text, tone) => this.#announcer.say(text, tone),
      signal: host.signal,
    });
    this.#lists = h("div", "sl-lists", {}, this.#view.details);
    this.layout = new Layout({ ...basics, title }, this.#view, () => this.#focusTask());
    this.element = this.layout.element;
    this.element.classList.add("sl-lesson");
    hearQuestions(this.element, this.#view, (text) => this.#announcer.say(text));
    showDefinitions(this.element, host.client);
    const presenting = () => host.progress.presenting;
    listenForClicker(this.element, { presenting, click: (way) => this.#click(way) }, host.signal);
    this.#judging = new Timer(host.signal);
    this.#touched = at !== undefined;
    this.#begin(
      at === -1 ? lesson.steps.length - 1 : (at ?? Math.max(0, host.progress.next(lesson))),
    );
  }

  focus(): void {
    this.layout.focus();
  }

  status(text: string | null): void {
    this.#announcer.status(text);
    this.layout.warn(text);
  }

  refresh(): void {
    const next = this.host.progress.next(this.lesson);
    if (!this.#touched && next > this.#at) this.#begin(next);
    else this.#draw();
  }

  /** For a presenter, the lesson before this one comes before its first step. */
  get #previous() {
    return this.host.progress.presenting ? neighbour(this.host, this.lesson, -1) : undefined;
  }

  #goBack(): void {
    if (this.#at > 0) this.turnTo(this.#at - 1);
    else if (this.#previous) this.host.open(this.#previous, -1);
  }

  turnTo(at: number): void {
    if (at === this.#at) return;
    if (at > this.#at && this.#attempt?.step.kind === "talk")
      this.host.progress.mark(this.lesson, this.#at);
    const hadFocus = focusedIn(this.element);
    this.#touched = true;
    this.#begin(at);
    if (hadFocus) this.focus();
  }

  #begin(at: number): void {
    const { lesson, host } = this;
    const step = lesson.steps[at];
    // The score keeps the last position in sight.
    const stays = !step && this.#attempt?.done && this.#at === at - 1;
    const frame = (lesson.frames[at] ?? lesson.frames.at(-1))?.[0];
    this.#at = at;
    this.#attempt = step && new Attempt(step);
    if (frame && !stays) this.#showFrame(frame, step?.kind === "move", false);
    this.#judging.cancel();
    this.#announcer.say("");
    this.#draw();
    host.onTurn?.(lesson, at);
    if (!step && host.progress.next(lesson) < 0 && host.progress.score(lesson) > 0)
      burst(this.layout.boardSlot, 48, 240);
  }

  #showFrame(frame: Frame, active: boolean, animate: boolean): void {
    const { names } = (this.#attempt?.step ?? this.lesson.steps.at(-1)) as StepTable;
    this.#view.show(frame, { names, active, animate, reset: !animate });
  }

  async #give(draft: string): Promise<boolean> {
    const attempt = this.#attempt;
    if (!attempt || attempt.done) return false;
    const verdict = verdictOn(attempt.step, draft) ?? (await this.#askPython(draft));
    if (attempt !== this.#attempt || attempt.done) return false;
    const right = attempt.give(draft, verdict);
    this.#react(attempt);
    return right;
  }

  async #askPython(text: string): Promise<Verdict> {
    const { name } = this.lesson;
    this.#judging.set(PATIENCE, () => this.#announcer.say(NO_JUDGE, "waiting"));
    const reply = await this.host.client.query("judge-step", { name, step: this.#at, text });
    this.#judging.cancel();
    return reply.ok ? reply.result : { reason: reply.reason, slip: true };
  }

  #help(attempt: Attempt, kind: "hint" | "show"): void {
    attempt[kind]();
    this.#react(attempt);
  }

  #react(attempt: Attempt): void {
    const { lesson } = this;
    const { progress } = this.host;
    const hadFocus = focusedIn(this.element);
    let { text } = attempt;
    this.#touched = true;
    progress.lower(lesson, this.#at, attempt.worth);
    if (attempt.done) {
      const [before, ...afters] = lesson.frames[this.#at] as [Frame, ...Frame[]];
      const after = attempt.after ?? afters[[...attempt.found][0] ?? 0] ?? afters[0] ?? before;
      const moved = after.step !== before.step;
      const seen = attempt.worth > 0 && progress.worth(lesson, this.#at) === 0;
      this.#showFrame(after, false, moved);
      if (moved && !attempt.step.why) text += after.said;
      if (seen && !progress.presenting) text += " This answer was shown, so it earns no stars.";
      progress.mark(lesson, this.#at);
    }
    this.#announcer.say(text.trim(), attempt.tone);
    this.#draw();
    reveal(this.#announcer.element);
    // Where both do not fit, someone on the keyboard keeps the focus in sight.
    if (attempt.done && hadFocus) this.#focusTask();
    else focusOn(focusedIn(this.element) as HTMLElement | null);
  }

  #draw(): void {
    const { host, lesson, layout } = this;
    const { board } = this.#view;
    const attempt = this.#attempt;
    const open = attempt?.done ? undefined : attempt?.step;
    board.draw(attempt?.drawing ?? {});
    board.onPick = open?.kind === "pick" ? (cell) => this.#give(cell) : null;
    patch(board.element, { "data-active": !!open && open.kind !== "question" });
    patch(this.element, { "data-verb": open?.verb, "data-talks": attempt?.step.kind === "talk" });
    const ending = host.progress.presenting ? "The end" : "Your score";
    const place = attempt ? `Step ${this.#at + 1} of ${lesson.steps.length}` : ending;
    layout.keepingFocus(() => {
      render([place, lesson.edition].filter(Boolean).join(" · "), layout.subtitle);
      render(
        [
          <Dots steps={lesson.steps} stars={host.progress.of(lesson)} at={this.#at} />,
          host.tools(),
        ],
        layout.tools,
      );
      render(this.#side(attempt, open), layout.side);
    });
    // The board comes before the step's words, which a player who tabs in would not have heard.
    // They go in the name, since Orca reads no description of a group that the focus enters.
    const task = layout.side.querySelector(".sl-say")?.textContent;
    this.element.ariaLabel = task ? `${this.lesson.title}. ${task}` : this.lesson.title;
  }

  #side(attempt: Attempt | undefined, open: StepTable | undefined) {
    const { host, lesson, layout } = this;
    const { warning } = host.progress;
    const help = (kind: "hint" | "show") => () => attempt && this.#help(attempt, kind);
    return (
      <>
        {attempt ? (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
          <p class="sl-say" aria-live="polite" tabIndex={0}>
            <Formatted text={attempt.step.say} />
          </p>
        ) : (
          <ScoreCard host={host} lesson={lesson} layout={layout} turnTo={(n) => this.turnTo(n)} />
        )}
        {open?.kind === "move" && <Slot element={this.#view.controls} />}
        {attempt?.step.kind === "question" && (
          <Answers attempt={attempt} give={(draft) => this.#give(draft)} />
        )}
        <Slot element={this.#lists} />
        {warning && (
          <p class="sl-warning" role="alert">
            {warning}
          </p>
        )}
        <Slot element={this.#announcer.element} />
        <div class="sl-buttons sl-turning">
          <Button
            act={() => this.#goBack()}
            icon="left"
            kind="quiet"
            disabled={this.#at === 0 && !this.#previous}
          >
            Back
          </Button>
          {open && (
            <Button act={help("hint")} icon="hint">
              Hint
            </Button>
          )}
          {open && attempt?.help === "hint" && (
            <Button act={help("show")} icon="eye">
              Show me
            </Button>
          )}
          <span class="sl-grow" />
          {attempt && (
            <Button
              act={() => this.turnTo(this.#at + 1)}
              icon="right"
              kind={open ? undefined : "primary"}
            >
              Next
            </Button>
          )}
        </div>
      </>
    );
  }

  #focusTask(): void {
    const find = (selector: string) => this.element.querySelector<HTMLElement>(selector);
    const onward = this.#attempt?.done || this.host.progress.presenting;
    const next = onward && this.#attempt && find(".sl-turning > :last-child");
    const target = next || find(".sl-card button, .sl-answers button");
    if (target) focusOn(target);
    else this.#view.board.focus();
  }

  /** To a presenter, forward shows the answer first. */
  #click(way: Way): boolean {
    const attempt = this.#attempt;
    if (this.layout.covered) return false;
    if (!focusedIn(this.element)) this.focus();
    if (way === "back") this.#goBack();
    else if (!attempt)
      this.element.querySelector<HTMLElement>(".sl-card [data-kind=primary]")?.click();
    else if (this.host.progress.presenting && !attempt.done) this.#help(attempt, "show");
    else this.turnTo(this.#at + 1);
    return true;
  }
}
