/** Writing a note on a move. While the editor is open, pressing a cell highlights it. */

import type { Board, Cell, Marks } from "../board/board";
import type { Note } from "../game/replay-data";
import { button, buttonRow } from "../ui/buttons";
import { h } from "../ui/dom";

export function noteMarks(cells: Iterable<Cell>): Marks {
  return Object.fromEntries([...cells].map((cell) => [cell, "look"]));
}

export interface NoteEditor {
  element: HTMLElement;
  /** The note as it stands, if it has been changed. */
  changed(): Note | undefined;
}

export function noteEditor(board: Board, note: Note, done: (save: boolean) => void): NoteEditor {
  const cells = new Set(note.cells);
  board.draw({ marks: noteMarks(cells) });
  board.onPick = (cell) => {
    if (!cells.delete(cell)) cells.add(cell);
    board.draw({ marks: noteMarks(cells) });
  };
  const label = `Note on move ${note.step}`;
  const placeholder = `${label}. Click tiles to highlight them.`;
  const box = h(
    "textarea",
    "sl-input",
    { "aria-label": label, placeholder, maxlength: 2000, rows: 3 },
    note.text,
  );
  const buttons = buttonRow(
    button("Save note", () => done(true), { kind: "primary" }),
    button("Cancel", () => done(false)),
  );
  return {
    element: h("div", "sl-stack", {}, box, buttons),
    changed: () =>
      box.value === note.text && [...cells].join() === note.cells.join()
        ? undefined
        : { step: note.step, text: box.value, cells: [...cells] },
  };
}
