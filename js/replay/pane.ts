/** The tabs beside a replay: the game's summary, one move's note and verdict, and the details. */

import { Remarks } from "../game/remarks";
import type { Note, Recording, ReplayData, Review } from "../game/replay-data";
import type { Frame, GameView } from "../game/view";
import { button, buttonRow } from "../ui/buttons";
import { type Child, fill, focusOn, h, patch, reveal } from "../ui/dom";
import { formatted } from "../ui/markup";
import { summary, verdictLines } from "./coach";
import { type NoteEditor, noteEditor, noteMarks } from "./notes";

const TABS = ["Summary", "Move", "Details"] as const;
type Tab = (typeof TABS)[number];

/** A replay with its recording unpacked, and its review once that is complete. */
export interface Loaded {
  replay: ReplayData;
  recording: Recording;
  review?: Review;
}

export interface PaneHost {
  jump(step: number): void;
  /** A remark is lit, or none is any more. */
  onLight(lit: boolean): void;
  saveNote(note: Note): void;
}

export class Pane {
  readonly element: HTMLElement;
  tab: Tab = "Summary";
  readonly #page = h("div", "sl-panel sl-scroll sl-pane", {
    tabindex: 0,
    role: "group",
    "aria-label": "Review",
  });
  readonly #tabs = new Map(TABS.map((tab) => [tab, button(tab, () => this.turnTo(tab))]));
  readonly #remarks: Remarks;
  #loaded: Loaded | undefined;
  #editor: NoteEditor | undefined;
  #step = 0;

  constructor(
    private readonly view: GameView<Frame>,
    private readonly host: PaneHost,
  ) {
    this.#remarks = new Remarks(view, host);
    for (const type of ["pointerleave", "focusout"])
      this.#remarks.element.addEventListener(type, () => this.#restMarks());
    const pages = h("div", "sl-lists", {}, this.#page, view.details);
    this.element = h("div", "sl-tabbed", {}, buttonRow(...this.#tabs.values()), pages);
  }

  /** Whether a note is being written. */
  get editing(): boolean {
    return !!this.#editor;
  }

  show(loaded: Loaded, step: number): void {
    const opens = loaded.replay.id !== this.#loaded?.replay.id;
    this.#loaded = loaded;
    this.#step = step;
    this.turnTo(this.tab);
    if (opens) reveal(this.element);
  }

  turnTo(tab: Tab): void {
    this.tab = tab;
    this.#finishNote();
    for (const [name, element] of this.#tabs)
      patch(element, { "aria-pressed": String(name === tab) });
    this.#page.hidden = tab === "Details";
    this.view.details.hidden = tab !== "Details";
    fill(this.#page, ...(tab === "Move" ? this.#aboutMove() : this.#aboutGame()));
    this.#restMarks();
  }

  /** Open the editor on this move's note. */
  editNote(): void {
    if (!this.#editor) {
      this.turnTo("Move");
      const note = this.#note ?? { step: this.#step, text: "", cells: [] };
      this.#editor = noteEditor(this.view.board, note, (save) => {
        if (!save) this.#editor = undefined;
        this.host.jump(this.#step);
      });
      fill(this.#page, this.#editor.element);
    }
    focusOn(this.#page.querySelector("textarea"));
  }

  /** Close the editor. However it is left, other than by Cancel, what was written is saved. */
  #finishNote(): void {
    const note = this.#editor?.changed();
    this.#editor = undefined;
    this.view.board.onPick = null;
    if (note) this.host.saveNote(note);
  }

  get #note(): Note | undefined {
    return this.#loaded?.replay.notes.find((note) => note.step === this.#step);
  }

  #aboutGame(): Child[] {
    if (!this.#loaded) return [];
    const { replay, recording, review } = this.#loaded;
    return summary(replay, recording, review, this.host.jump);
  }

  #aboutMove(): Child[] {
    const [note, verdict] = [this.#note, this.#loaded?.review?.moves[this.#step]];
    this.#remarks.show(verdict?.remarks ?? [], null);
    if (!note && !verdict)
      return [
        h("p", "sl-muted", {}, "Step through the moves to see what the coach thinks of each."),
      ];
    return [
      note && h("p", "sl-note", {}, ...formatted(note.text || "Look at the highlighted tiles.")),
      ...(verdict ? verdictLines(verdict) : []),
      this.#remarks.element,
    ];
  }

  #restMarks(): void {
    this.#remarks.light(null);
    this.view.board.draw({ marks: noteMarks(this.#note?.cells ?? []) });
  }
}
