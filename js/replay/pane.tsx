/** The tabs beside a replay: the game's summary, one move's note and verdict, and the details. */

import { type ComponentChildren, render } from "preact";
import { Remarks } from "../game/remarks";
import type { Frame, GameView } from "../game/view";
import type { NoteJson } from "../protocol";
import { Button } from "../ui/buttons";
import { focusOn, h, reveal } from "../ui/dom";
import { Formatted } from "../ui/markup";
import { Slot } from "../ui/slot";
import { Judged, type Loaded, Summary } from "./coach";
import { NoteEditor } from "./notes";

const TABS = ["Summary", "Move", "Details"] as const;
type Tab = (typeof TABS)[number];

export interface PaneHost {
  jump(step: number): void;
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
  #loaded: Loaded | undefined;
  /** The note that is being written: as it was, and as it stands. */
  #editing: { was: NoteJson; note: NoteJson } | undefined;
  #step = 0;

  constructor(
    private readonly view: GameView<Frame>,
    private readonly host: PaneHost,
  ) {
    this.#remarks = new Remarks(view, host);
    for (const type of ["pointerleave", "focusout"])
      this.#remarks.element.addEventListener(type, () => this.editing || this.#restMarks());
    this.#details = h("div", "sl-lists", {}, view.details);
  }

  get editing(): boolean {
    return !!this.#editing;
  }

  show(loaded: Loaded, step: number): void {
    const opens = loaded.replay.id !== this.#loaded?.replay.id;
    this.#loaded = loaded;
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

  get #note() {
    return this.#loaded?.replay.notes.find((note) => note.step === this.#step);
  }

  get #verdict() {
    return this.#loaded?.review?.moves[this.#step];
  }

  #draw(): void {
    render(
      <>
        <div class="sl-buttons">
          {TABS.map((tab) => (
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
        this.host.jump(this.#step);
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
        <Slot element={this.#remarks.element} />
      </>
    );
  }

  #restMarks(): void {
    this.#remarks.light(null);
    this.view.board.draw(this.#note?.drawing ?? {});
  }
}
