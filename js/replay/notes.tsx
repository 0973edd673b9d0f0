/** Writing a note on a move. While the editor is open, pressing a cell highlights it. */

import { useLayoutEffect } from "preact/hooks";
import type { Board, Cell } from "../board/board";
import type { DrawingJson, NoteJson } from "../protocol";
import { Button } from "../ui/buttons";

export function highlighted(cells: Cell[]): DrawingJson {
  return { marks: Object.fromEntries(cells.map((cell) => [cell, "look"])) };
}

interface EditorProps {
  board: Board;
  note: NoteJson;
  change(note: NoteJson): void;
  done(save: boolean): void;
}

export function NoteEditor({ board, note, change, done }: EditorProps) {
  const { cells } = note;
  useLayoutEffect(() => {
    board.draw(highlighted(cells));
    board.onPick = (cell) =>
      change({
        ...note,
        cells: cells.includes(cell) ? cells.filter((each) => each !== cell) : [...cells, cell],
      });
    return () => {
      board.onPick = null;
    };
  }, [note]);
  const label = `Note on move ${note.step}`;
  return (
    <div class="sl-stack">
      <textarea
        class="sl-input"
        aria-label={label}
        placeholder={`${label}. Click tiles to highlight them.`}
        maxLength={2000}
        rows={3}
        value={note.text}
        onInput={({ currentTarget }) => change({ ...note, text: currentTarget.value })}
      />
      <div class="sl-buttons">
        <Button act={() => done(true)} kind="primary">
          Save note
        </Button>
        <Button act={() => done(false)}>Cancel</Button>
      </div>
    </div>
  );
}
