/** The tabs beside a replay: the game's summary, one move's note and verdict, the best moves. */

import { type ComponentChildren, render } from "preact";
import { percent } from "../core/english";
import { Remarks } from "../game/remarks";
import type { Frame, GameView } from "../game/view";
import type { BestMoves, NoteJson } from "../protocol";
import { Button } from "../ui/buttons";
import { focusOn, h, reveal } from "../ui/dom";
import { Formatted } from "../ui/markup";
import { Slot } from "../ui/slot";
import { Judged, Summary } from "./coach";
import type { Course } from "./course";
import { NoteEditor } from "./notes";

const TABS = ["Summary", "Move", "Best", "Details"] as const;
type Tab = (typeof TABS)[number];

export interface PaneHost {
  /** Go to a step of the game as played. */
  jump(step: number): void;
  /** Ask the engine about the position shown. */
  askBest(hear: (best: BestMoves) => void): void;
  play(move: string): void;
  showBetter(): void;
  /** A remark is lit, or none is any more. */
  onLight(lit: boolean): void;
  saveNote(note: NoteJson): void;
  afterSummary(): ComponentChildren;
}

export class Pane {
  readonly element = h("div", "sl-tabbed");
  tab: Tab = "Summary";
  readonly #remarks: Remarks;
  readonly #details: HTMLElement;
  readonly #options: Remarks;
  #course: Course | undefined;
  #best: BestMoves | undefined;
  /** The note that is being written: as it was, and as it stands. */
  #editing: { was: NoteJson; note: NoteJson } | undefined;
  #step = 0;

  constructor(
    private readonly view: GameView<Frame>,
    private readonly host: PaneHost,
  ) {
    this.#remarks = new Remarks(view, { onLight: host.onLight });
    this.#options = new Remarks(view, { play: host.play });
    for (const { element } of [this.#remarks, this.#options])
      for (const type of ["pointerleave", "focusout"])
        element.addEventListener(type, () => this.editing || this.#restMarks());
    this.#details = h("div", "sl-lists", {}, view.details);
  }

  get editing(): boolean {
    return !!this.#editing;
  }

  show(course: Course, step: number, moved: boolean): void {
    const opens = course.loaded.replay.id !== this.#loaded?.replay.id;
    if (moved) this.#best = undefined;
    this.#course = course;
    this.#step = step;
    this.turnTo(this.tab);
    if (opens) reveal(this.element);
  }

  /** However the editor is left, other than by Cancel, what was written is saved. */
  turnTo(tab: Tab): void {
    const { was, note } = this.#editing ?? {};
    this.tab = tab;
    this.#editing = undefined;
    if (note && JSON.stringify(note) !== JSON.stringify(was)) this.host.saveNote(note);
    this.#remarks.show(this.#verdict?.remarks ?? [], null);
    this.#draw();
    this.#restMarks();
    if (tab === "Best" && !this.#best && this.#isOpen) this.host.askBest((b) => this.#showBest(b));
  }

  /** Open the editor on this move's note. */
  editNote(): void {
    if (!this.#editing) {
      this.turnTo("Move");
      const note = this.#note ?? { step: this.#step, text: "", drawing: {} };
      this.#editing = { was: note, note };
      this.#draw();
    }
    focusOn(this.element.querySelector("textarea"));
  }

  #showBest(best: BestMoves): void {
    this.#best = best;
    const options = best.moves.map(({ chance, remark }) => ({
      ...remark,
      text: `${percent(chance)}: ${remark.text}`,
    }));
    this.#options.show(options, null);
    this.#draw();
    this.#restMarks();
  }

  get #loaded() {
    return this.#course?.loaded;
  }

  /** Whether there is a move to find here, which the engine may tell of. */
  get #isOpen(): boolean {
    return !!this.#loaded?.replay.finished && this.#course?.at(this.#step).turn !== null;
  }

  get #note() {
    return this.#course?.at(this.#step).note;
  }

  get #verdict() {
    return this.#course?.at(this.#step).verdict;
  }

  #draw(): void {
    render(
      <>
        <div class="sl-buttons">
          {TABS.filter((tab) => tab !== "Best" || this.#loaded?.replay.finished).map((tab) => (
            <Button act={() => this.turnTo(tab)} pressed={tab === this.tab}>
              {tab}
            </Button>
          ))}
        </div>
        {this.tab === "Details" ? (
          <Slot element={this.#details} />
        ) : (
          <div class="sl-lists">
            {/* biome-ignore lint/a11y: a pane that scrolls must take the focus */}
            <div class="sl-panel sl-scroll sl-pane" tabIndex={0} role="group" aria-label="Review">
              {this.#page()}
            </div>
          </div>
        )}
      </>,
      this.element,
    );
  }

  #page() {
    const [editing, note, verdict] = [this.#editing, this.#note, this.#verdict];
    if (editing) {
      const change = (note: NoteJson) => {
        editing.note = note;
        this.#draw();
      };
      const done = (save: boolean) => {
        if (!save) this.#editing = undefined;
        this.turnTo("Move");
        focusOn(this.element.querySelector<HTMLElement>(".sl-pane"));
      };
      return <NoteEditor board={this.view.board} note={editing.note} change={change} done={done} />;
    }
    if (this.tab === "Summary")
      return (
        <>
          {this.#loaded && <Summary {...this.#loaded} jump={this.host.jump} />}
          {this.host.afterSummary()}
        </>
      );
    if (this.tab === "Best") return this.#bestPage();
    if (!note && !verdict)
      return <p class="sl-muted">Step through the moves to see what the coach thinks of each.</p>;
    return (
      <>
        {note && (
          <p class="sl-note">
            <Formatted text={note.text || "Look at the board."} />
          </p>
        )}
        {verdict && <Judged {...verdict} />}
        {verdict?.best && verdict.grade !== "good" && (
          <Button act={this.host.showBetter}>Show the better line</Button>
        )}
        <Slot element={this.#remarks.element} />
      </>
    );
  }

  #bestPage() {
    if (!this.#isOpen) return <p class="sl-muted">The game is over here.</p>;
    if (!this.#best) return <p class="sl-muted">Thinking…</p>;
    const turn = this.#course?.at(this.#step).turn ?? 0;
    return (
      <>
        <p>
          <b>{this.#loaded?.main.recording.names[turn]}</b> to move, with a{" "}
          {percent(this.#best.chance)} chance.
        </p>
        <Slot element={this.#options.element} />
      </>
    );
  }

  #restMarks(): void {
    this.#remarks.light(null);
    this.#options.light(null);
    this.view.board.draw(this.#note?.drawing ?? {});
  }
}
