/** One lesson, step by step, with its score at the end. */

import { showDefinitions } from "../game/definitions";
import type { Frame, GameView } from "../game/view";
import { Announcer } from "../ui/announcer";
import { button, buttonRow, enable } from "../ui/buttons";
import { type Child, fill, focusedIn, focusOn, h, patch, redraw, write } from "../ui/dom";
import { Layout } from "../ui/layout";
import { formatted } from "../ui/markup";
import { burst } from "../ui/motion";
import { Attempt } from "./attempt";
import { clickerWay } from "./clicker";
import { type LessonHost, neighbour, type Page } from "./context";
import { FULL_STARS } from "./progress";
import { scoreCard } from "./score";
import type { Lesson, Step } from "./table";

export class LessonPage implements Page {
  readonly element: HTMLElement;
  readonly layout: Layout;
  readonly #view: GameView<Frame>;
  readonly #announcer = new Announcer(formatted);
  readonly #dots = h("span", "sl-dots", { role: "img" });
  readonly #say = h("p", "sl-say", { "aria-live": "polite", tabindex: 0 });
  readonly #choices = h("div", "sl-options sl-answers", { role: "group", "aria-label": "Answers" });
  readonly #card = h("div", "sl-card");
  readonly #warning = h("p", "sl-warning", { role: "alert" });
  readonly #back = button("Back", () => this.#goBack(), {
    icon: "left",
    kind: "quiet",
  });
  readonly #hint = button("Hint", () => this.#help("hint"), { icon: "hint" });
  readonly #show = button("Show me", () => this.#help("show"), { icon: "eye" });
  readonly #next = button("Next", () => this.#turnTo(this.#at + 1), { icon: "right" });
  #at = 0; // one past the last step is the score
  #attempt!: Attempt;
  #touched = false;

  constructor(
    private readonly host: LessonHost,
    private readonly lesson: Lesson,
    at?: "last",
  ) {
    const { name, game, title } = lesson;
    const basics = host.game(game);
    const view = basics.view({
      move: async (draft) => this.#give(draft),
      preview: (text, hear) =>
        host.client.latest("preview-step", { name, step: this.#at, text }, hear),
      set() {},
      say: (text, tone) => this.#announcer.say(text, tone),
      signal: host.signal,
    });
    const layout = new Layout({ ...basics, title }, view, () => this.#focusTask());
    showDefinitions(layout.element, host.client);
    this.#view = view;
    this.layout = layout;
    this.element = layout.element;
    this.element.classList.add("sl-lesson");
    this.element.addEventListener("keydown", (event) => this.#clicker(event));
    layout.tools.append(this.#dots, ...host.tools());
    layout.side.append(
      ...[this.#say, this.#card, view.controls, this.#choices],
      ...[h("div", "sl-lists", {}, view.details), this.#warning, this.#announcer.element],
      buttonRow(this.#back, this.#hint, this.#show, h("span", "sl-grow"), this.#next),
    );
    this.#begin(at ? lesson.steps.length - 1 : Math.max(0, host.progress.next(lesson)));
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
    else this.#showProgress();
  }

  get #ended(): boolean {
    return this.#at === this.lesson.steps.length;
  }

  /** For a presenter, the lesson before this one comes before its first step. */
  get #previous() {
    return this.host.progress.presenting ? neighbour(this.host, this.lesson, -1) : undefined;
  }

  #goBack(): void {
    if (this.#at > 0) this.#turnTo(this.#at - 1);
    else if (this.#previous) this.host.open(this.#previous, "last");
  }

  #turnTo(at: number): void {
    if (at < 0 || at > this.lesson.steps.length) return;
    const hadFocus = focusedIn(this.element);
    this.#touched = true;
    this.#begin(at);
    if (hadFocus) this.focus();
  }

  #begin(at: number): void {
    const step = this.lesson.steps[at];
    this.#at = at;
    this.#announcer.say("");
    this.#card.hidden = !!step;
    this.#say.hidden = !step;
    fill(this.#card, ...(step ? [] : this.#score()));
    fill(this.#choices, ...(step?.choices ?? []).map((text, n) => this.#choice(text, n)));
    this.#choices.hidden = !step?.choices.length;
    if (step) {
      this.#attempt = new Attempt(step);
      fill(this.#say, ...formatted(step.say));
    }
    // The score keeps the last position in sight.
    const frame = step && this.lesson.frames[at]?.[0];
    if (frame) this.#draw(frame, step.kind === "move", false);
    else if (!this.#attempt.done) this.#draw(this.lesson.frames.at(-1)?.[0] as Frame, false, false);
    this.#showTask(step);
  }

  #draw(frame: Frame, active: boolean, animate: boolean): void {
    this.#view.show(frame, { names: this.lesson.names, active, animate, reset: !animate });
  }

  #choice(text: string, n: number): HTMLElement {
    const choice = button(text, () => this.#give(String(n)));
    fill(choice, h("span", "sl-label", {}, ...formatted(text)));
    for (const link of choice.querySelectorAll("a")) link.replaceWith(...link.childNodes);
    return choice;
  }

  #give(draft: string): boolean {
    if (this.#attempt.done || this.#ended) return false;
    const right = this.#attempt.give(draft);
    this.#react();
    return right;
  }

  #help(kind: "hint" | "show"): void {
    this.#attempt[kind]();
    this.#react();
  }

  #react(): void {
    const attempt = this.#attempt;
    const { step, found, done } = attempt;
    const hadFocus = focusedIn(this.element);
    const { progress } = this.host;
    let said = "";
    this.#touched = true;
    if (attempt.helped) progress.noteHelp(this.lesson, this.#at);
    if (done) {
      const [before, ...afters] = this.lesson.frames[this.#at] as [Frame, ...Frame[]];
      const after = afters[[...found][0] ?? 0] ?? afters[0] ?? before;
      const moved = after.step !== before.step;
      this.#draw(after, false, moved);
      if (moved && !step.why) said = after.said;
      progress.mark(this.lesson, this.#at, attempt.help === "shown");
    }
    this.#announcer.say(`${attempt.text}${said}`.trim(), attempt.tone);
    this.layout.keepingFocus(() => this.#showTask(step));
    if (done && hadFocus) focusOn(this.#next);
  }

  #showTask(step: Step | undefined): void {
    const { board, controls } = this.#view;
    const { done, help, refused, found, marks } = this.#attempt;
    const open = step && !done ? step : undefined;
    board.draw(step ? { marks } : {});
    board.onPick = open?.kind === "pick" ? (cell) => this.#give(cell) : null;
    patch(board.element, { "data-active": !!open && open.kind !== "question" });
    patch(this.element, { "data-verb": open?.verb });
    controls.hidden = open?.kind !== "move";
    const chosen = step?.right[[...found][0] ?? -1]?.[0];
    for (const [n, element] of [...this.#choices.querySelectorAll("button")].entries()) {
      patch(element, { "aria-pressed": chosen === String(n) && "true" });
      enable(element, chosen === String(n) || !(done || refused.has(String(n))));
    }
    this.#hint.hidden = !open;
    this.#show.hidden = !open || help === "none";
    this.#next.hidden = !step;
    patch(this.#next, { "data-kind": !open && "primary" });
    this.#showProgress();
  }

  #showProgress(): void {
    const { progress } = this.host;
    enable(this.#back, this.#at > 0 || !!this.#previous);
    const stars = progress.of(this.lesson);
    const ending = progress.presenting ? "The end" : "Your score";
    const place = this.#ended ? ending : `Step ${this.#at + 1} of ${stars.length}`;
    write(this.layout.subtitle, [place, this.lesson.edition].filter(Boolean).join(" · "));
    const done = stars.filter((each) => each !== null).length;
    patch(this.#dots, { "aria-label": `${done} of ${stars.length} steps done` });
    const state = (each: number | null) => each !== null && (each === FULL_STARS ? "full" : "part");
    redraw(this.#dots, [stars, this.#at], () =>
      stars.map((each, n) => h("i", "", { "data-done": state(each), "data-at": n === this.#at })),
    );
    write(this.#warning, progress.warning);
    this.#warning.hidden = !progress.warning;
  }

  #score(): Child[] {
    const { host, lesson } = this;
    const earned = host.progress.next(lesson) < 0 && host.progress.score(lesson) > 0;
    if (earned) burst(this.layout.boardSlot, 48, 240);
    return scoreCard(host, lesson, this.layout, (step) => this.#turnTo(step));
  }

  #focusTask(): void {
    const first = this.#ended ? this.#card : this.#choices;
    // On the board the arrows would move from cell to cell, and a clicker would go dead.
    const onward = this.#attempt.done || this.host.progress.presenting;
    const target = first.querySelector("button") ?? (onward ? this.#next : null);
    if (target) focusOn(target);
    else this.#view.board.focus();
  }

  /** To a presenter, forward shows the answer first. */
  #clicker(event: KeyboardEvent): void {
    const { presenting } = this.host.progress;
    const way = clickerWay(event, presenting);
    if (!way || this.layout.covered) return;
    event.preventDefault();
    if (way === "back") this.#goBack();
    else if (this.#ended) this.#card.querySelector<HTMLElement>("[data-kind=primary]")?.click();
    else if (presenting && !this.#attempt.done) this.#help("show");
    else this.#turnTo(this.#at + 1);
    if (presenting && !this.#ended) focusOn(this.#next);
  }
}

/** A button that enlarges the lessons of a widget, and puts them back. */
export function largeTypeButton(root: HTMLElement): HTMLElement {
  const toggle = () => root.toggleAttribute("data-large");
  return button("Large type", toggle, { icon: "search", kind: "bare" });
}
