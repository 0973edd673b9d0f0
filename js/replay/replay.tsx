/** The screen of a replay. It steps with no kernel; notes and new lines need one. */

import { render } from "preact";
import { hearQuestions } from "../game/asking";
import { showDefinitions } from "../game/definitions";
import type { Screen } from "../game/screen";
import type { GameUI } from "../game/ui";
import type { Frame, GameView } from "../game/view";
import type { Kept } from "../protocol";
import type { Client } from "../transports/client";
import type { Reply } from "../transports/transport";
import { Announcer } from "../ui/announcer";
import { CopyBox } from "../ui/buttons";
import { patch, reveal, write } from "../ui/dom";
import { Layout } from "../ui/layout";
import { Slot } from "../ui/slot";
import { Judged } from "./coach";
import { Course, isJudged, type Loaded, load, type Place } from "./course";
import { Explorer } from "./explorer";
import { MoveList } from "./moves";
import { Pane } from "./pane";
import { Timeline } from "./timeline";
import { Tools } from "./tools";

/** Somewhere that the step is shared, so that other widgets can follow it and set it. */
export interface StepLink {
  get(): number;
  set(step: number): void;
  listen(listener: () => void): void;
}

const NOT_SAVED = "That is in this replay, but not saved. Copy as cell keeps it.";

export class ReplayPage<F extends Frame> {
  readonly layout: Layout;
  readonly #view: GameView<F>;
  readonly #announcer = new Announcer();
  readonly #timeline: Timeline;
  readonly #pane: Pane;
  readonly #explorer: Explorer;
  #screen: Screen<F> | undefined;
  #loaded: Loaded | undefined;
  #eyes = "";
  #place: Place = { line: null, step: 0 };
  /** The line of the note that is being written, which stepping away must not change. */
  #noting: number | null = null;
  #silence: string | null = null;
  #disabled = false;
  #judging = false;
  #warned = false;
  #loading = Promise.resolve();

  constructor(
    private readonly ui: GameUI<F>,
    private readonly client: Client<Screen<F>>,
    private readonly link?: StepLink,
  ) {
    const { signal } = client;
    const move = async (text: string) => this.#hasPython() && this.#explorer.move(text);
    const view = ui.view({
      move,
      // A game's own view knows the type of its previews.
      preview: (text, hear) =>
        client.latest("line-preview", { ...this.#place, text }, hear as (shown: unknown) => void),
      set: (text, value) => void client.change("set", { text, value }),
      say: (text, tone) => this.#announcer.say(text, tone),
      signal,
    });
    this.#view = view;
    this.#timeline = new Timeline((step) => this.#stepTo(step), signal);
    this.#explorer = new Explorer(client, {
      place: () => this.#place,
      turn: () => this.#loading.then(() => this.#here?.turn ?? null),
      told: (reply) => this.#told(reply),
    });
    this.#pane = new Pane(view, {
      jump: (step) => this.#jump({ line: null, step }),
      askBest: (hear) => {
        const place = this.#place;
        if (this.#hasPython())
          client.latest("best-moves", place, (best) => place === this.#place && hear(best));
      },
      play: (text) => void move(text),
      showBetter: async () =>
        this.#hasPython() && this.#told(await client.change("better-line", this.#place)),
      // A remark is about the position in which the move was chosen.
      onLight: (lit) => this.#draw(this.#place.step - (lit ? 1 : 0), false),
      saveNote: async (note) => {
        this.#warned = false;
        this.#told(await client.change("note", { ...note, line: this.#noting }));
      },
      afterSummary: () => ui.practice?.forReview(this.layout),
    });
    this.layout = new Layout(ui, view, () => this.#timeline.focus());
    showDefinitions(this.layout.element, client);
    hearQuestions(this.layout.element, view, (text) => this.#announcer.say(text));
    patch(this.layout.element, { "data-screen": "replay" });
    this.#drawAround();
    this.#listen();
  }

  get board() {
    return this.#view.board;
  }

  show(screen: Screen<F>): void {
    const { replay } = screen;
    if (!replay) return;
    this.#screen = screen;
    if (screen.private) void this.#judgeMore();
    // Unpacking is asynchronous, and screens must still be shown in order.
    this.#loading = this.#loading.then(async () => this.#take(await load(replay, this.#loaded)));
  }

  /** A replay works without Python, so its silence is mentioned only when something needs it. */
  status(text: string | null): void {
    this.#silence = text;
  }

  /** While it is disabled, a press on the board starts no line. */
  disable(disabled: boolean): void {
    this.#disabled = disabled;
    this.#explorer.stop();
    if (this.#loaded) this.#go(this.#place);
  }

  pause(): void {
    this.#timeline.stop();
    this.#explorer.stop();
  }

  get #course(): Course | undefined {
    return this.#loaded && new Course(this.#loaded, this.#place.line);
  }

  get #here() {
    return this.#course?.at(this.#place.step);
  }

  get #mayExplore(): boolean {
    return !!this.#loaded?.replay.finished && !this.#disabled;
  }

  /** While exploring a game for two, the board shows the rack that is to be played from. */
  get #seenBy(): string {
    const { on, seat } = this.#explorer;
    const mover = seat ?? this.#here?.turn ?? null;
    const duel = (this.#loaded?.main.recording.names.length ?? 0) > 1;
    return on && duel && mover !== null ? String(mover) : this.#eyes;
  }

  /** Python reviews a few moves each time that it is asked, so that verdicts come as they are made. */
  async #judgeMore(): Promise<void> {
    const waiting = () => {
      const replay = this.client.screen?.replay;
      return !!replay && ![replay, ...replay.lines].every(isJudged);
    };
    if (this.#judging) return;
    this.#judging = true;
    while (waiting()) {
      const reply = await this.client.change("judge");
      if (!reply.ok && reply.code !== "stale") break;
    }
    this.#judging = false;
  }

  /** The tools above the board, and all that is beside it. */
  #drawAround(): void {
    const [loaded, verdict, { on }] = [this.#loaded, this.#here?.verdict, this.#explorer];
    const use = {
      note: () => this.#hasPython() && this.#editNote(),
      explore: () => this.#explore(!on || this.#explorer.seat !== null),
      spar: () => this.#hasPython() && this.#tryAgain(),
      copy: () => this.#hasPython() && this.#copy(),
      close: () => {
        this.#go(this.#place);
        void this.client.change("leave");
      },
    };
    const lookThrough = (eyes: string) => {
      this.#eyes = eyes;
      this.#explore(false);
    };
    const tools = { eyes: this.#seenBy, explorer: this.#explorer, lookThrough, use };
    render(
      loaded && <Tools loaded={loaded} mayExplore={this.#mayExplore} {...tools} />,
      this.layout.tools,
    );
    patch(this.layout.element, { "data-exploring": on });
    render(
      <>
        {on && <Slot key="controls" element={this.#view.controls} />}
        {/* In one column, the pane is too far below the board to be seen with it. */}
        <div class="sl-glance" aria-hidden="true">
          {verdict && <Judged {...verdict} />}
        </div>
        <Slot key="timeline" element={this.#timeline.element} />
        <Slot key="announcer" element={this.#announcer.element} />
        <div class="sl-review">
          {loaded && (
            <MoveList
              loaded={loaded}
              current={this.#place}
              eyes={this.#eyes}
              brief={(move, after) => this.ui.brief(move, after as F)}
              jump={(place) => {
                this.#jump(place);
                reveal(this.#pane.element);
              }}
              remove={(line) => this.#hasPython() && this.#askToDelete(line)}
            />
          )}
          <Slot element={this.#pane.element} />
        </div>
      </>,
      this.layout.side,
    );
  }

  #listen(): void {
    const { board, controls } = this.#view;
    const step = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const playing =
        this.#explorer.on && [board.element, controls].some((e) => e.contains(target));
      const typing = target.matches("textarea, select") || this.#pane.editing || playing;
      const chord = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
      if (typing || chord || !this.#timeline.key(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.layout.element.addEventListener("keydown", step, { capture: true });
    const beginMove = () => {
      const idle = !this.#explorer.on && !this.#pane.editing && !this.#silence;
      if (idle && this.#mayExplore && this.#here?.turn !== null) this.#explore(true, false);
    };
    board.element.addEventListener("pointerdown", beginMove, { capture: true });
    this.link?.listen(async () => {
      await this.#loading;
      const step = this.link?.get() ?? this.#place.step;
      if (step !== this.#place.step && this.#loaded) this.#jump({ ...this.#place, step });
    });
  }

  #take(loaded: Loaded): void {
    const [before, { replay }] = [this.#loaded?.replay, loaded];
    this.#loaded = loaded;
    if (before?.id !== replay.id) {
      const step = this.link?.get() ?? replay.step;
      const introduced = replay.notes.some((note) => note.step === 0);
      this.#pane.tab = step === 0 && !introduced ? "Summary" : "Move";
      this.#eyes = replay.eyes;
      this.pause();
      this.#place = this.#nearest({ line: replay.line, step });
      this.#go(this.#place);
    } else if (before.leads !== replay.leads || before.lines.length > replay.lines.length) {
      this.#timeline.stop();
      this.#go(this.#nearest({ line: replay.line, step: replay.step }));
    } else this.#showBeside(false, !this.#pane.editing);
  }

  /** A step that a line does not have is the game's own. */
  #nearest({ line, step }: Place): Place {
    const loaded = this.#loaded;
    if (!loaded || new Course(loaded, line).inLine(step)) return { line, step };
    return { line: null, step: Math.max(loaded.replay.first, Math.min(loaded.replay.last, step)) };
  }

  #jump(place: Place): void {
    this.#timeline.stop();
    this.#stepTo(place.step, place.line);
  }

  /** The player steps. A `Replay`'s step is a trait, but Python must be told of another line. */
  #stepTo(step: number, line = this.#place.line): void {
    const place = this.#nearest({ line, step });
    const changesLine = place.line !== this.#place.line;
    if (changesLine && this.link && !this.client.files) void this.client.update("stand-at", place);
    this.#explorer.wait();
    this.#go(place);
  }

  #go(place: Place): void {
    const before = this.#place;
    const moved = place.step !== before.step || place.line !== before.line;
    if (moved) this.#place = place;
    if (moved && this.#pane.tab === "Summary") this.#pane.tab = "Move";
    this.#showBeside(moved, true);
    this.#timeline.show(place.step, this.#draw(place.step, place.step === before.step + 1));
    this.#announcer.say(this.#here?.frame(this.#seenBy)?.said || "The board as it was dealt.");
    if (moved) this.link?.set(place.step);
  }

  #showBeside(moved: boolean, paneToo: boolean): void {
    const course = this.#course;
    if (!course) return;
    this.layout.keepingFocus(() => {
      this.#timeline.follow(course, this.#eyes === "1" ? 1 : 0);
      this.#drawAround();
      if (paneToo) this.#pane.show(course, this.#place.step, moved);
    });
  }

  #draw(step: number, animate: boolean): number {
    const [at, screen, { on, seat }] = [this.#course?.at(step), this.#screen, this.#explorer];
    // A recording's frames are those of the game that this page was made for.
    const frame = at?.frame(this.#seenBy) as F | undefined;
    if (!at || !frame || !screen) return 0;
    write(
      this.layout.subtitle,
      this.ui.subtitle({ ...screen, frame, practice: false, best: undefined }),
    );
    const names = this.#loaded?.main.recording.names ?? [];
    const mayMove = at.turn !== null && at.turn === (seat ?? at.turn) && step === this.#place.step;
    const active = on && mayMove;
    return this.#view.show(frame, {
      names,
      active,
      animate,
      reset: !animate,
      settings: screen.settings,
    });
  }

  #explore(on: boolean, focusing = on): void {
    if (on) this.#explorer.start();
    else this.#explorer.stop();
    this.#timeline.stop();
    this.#go(this.#place);
    if (focusing) this.#view.board.focus();
  }

  /** In the game itself, go back to the player's last move, since that is the one to do better. */
  #tryAgain(): void {
    const [course, { line, step }] = [this.#course, this.#place];
    if (!course) return;
    const duel = course.loaded.main.recording.names.length > 1;
    if (duel && this.#explorer.seat !== null) return void this.#explore(false);
    const seat = this.#eyes === "1" ? 1 : 0;
    const stays = duel && line !== null && course.at(step).turn !== null;
    const mine = course.steps.findLast((each) => each < step && course.at(each).turn === seat);
    this.#jump({ line, step: stays ? step : (mine ?? step) });
    this.#explorer.start(duel ? seat : null);
    this.#go(this.#place);
    this.#view.board.focus();
  }

  #editNote(): void {
    if (!this.#pane.editing) this.#explore(false);
    this.#noting = this.#place.line;
    this.#pane.editNote();
  }

  #askToDelete(line: number): void {
    const remove = async () => this.#told(await this.client.change("delete-line", { line }));
    this.layout.ask("Delete this line?", "Its notes go with it.", "Delete", remove);
  }

  async #copy(): Promise<void> {
    this.#go(this.#place); // which saves a note that is being written
    const reply = await this.client.query("cell", { ...this.#place, eyes: this.#eyes });
    if (!reply.ok) return this.#announcer.say(reply.reason, "bad");
    this.layout.open(
      "Copy as cell",
      <>
        <p>
          Paste this into a cell. It holds the whole game with your notes and lines, so it survives
          running the notebook again.
        </p>
        <CopyBox label="The cell's code" text={reply.result.text} />
      </>,
    );
  }

  #hasPython(): boolean {
    if (this.#silence) this.#announcer.say(this.#silence, "bad");
    return !this.#silence;
  }

  #told(reply: Reply<Kept>): boolean {
    if (!reply.ok) this.#announcer.say(reply.reason, "bad");
    else if (!reply.result.saved && !this.#warned) {
      this.#warned = true;
      void this.#loading.then(() => this.#announcer.say(NOT_SAVED));
    }
    return reply.ok;
  }
}
