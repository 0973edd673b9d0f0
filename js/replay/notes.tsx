/** Writing a note on a move. While the editor is open, the board is for drawing on. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Board, Cell, Marks } from "../board/board";
import { followPointer } from "../board/gestures";
import type { DrawingJson, NoteJson } from "../protocol";
import { Button } from "../ui/buttons";

type Pen = Marks[Cell] | "arrow";

const PENS: [Pen, string][] = [
  ["look", "Look"],
  ["clue", "Clue"],
  ["good", "Good"],
  ["bad", "Bad"],
  ["arrow", "Arrow"],
];

/** The same mark again takes it off. */
export function withMark(drawing: DrawingJson, cell: Cell, mark: Marks[Cell]): DrawingJson {
  const { [cell]: was, ...others } = drawing.marks ?? {};
  return { ...drawing, marks: was === mark ? others : { ...others, [cell]: mark } };
}

/** An arrow between the same two ends takes that one off. */
export function withArrow(drawing: DrawingJson, from: Cell, to: Cell): DrawingJson {
  const { paths = [] } = drawing;
  const others = paths.filter((path) => path[0] !== from || path.at(-1) !== to);
  return { ...drawing, paths: others.length < paths.length ? others : [...paths, [from, to]] };
}

interface EditorProps {
  board: Board;
  note: NoteJson;
  change(note: NoteJson): void;
  done(save: boolean): void;
}

export function NoteEditor({ board, note, change, done }: EditorProps) {
  const [pen, setPen] = useState<Pen>("look");
  const [tail, setTail] = useState<Cell | null>(null);
  const { drawing } = note;

  const drawArrow = (from: Cell, to: Cell) => {
    setTail(null);
    if (from !== to) change({ ...note, drawing: withArrow(drawing, from, to) });
  };
  const pick = (cell: Cell) => {
    if (pen !== "arrow") change({ ...note, drawing: withMark(drawing, cell, pen) });
    else if (tail) drawArrow(tail, cell);
    else setTail(cell);
  };
  useLayoutEffect(() => {
    board.draw(tail ? { ...drawing, paths: [...(drawing.paths ?? []), [tail]] } : drawing);
    board.onPick = pick;
    const life = new AbortController();
    listenForStrokes(board, drawArrow, life.signal);
    return () => {
      board.onPick = null;
      life.abort();
    };
  }, [note, pen, tail]);

  const label = `Note on move ${note.step}`;
  const choose = (chosen: Pen) => {
    setPen(chosen);
    setTail(null);
  };
  return (
    <div class="sl-stack">
      <textarea
        class="sl-input"
        aria-label={label}
        placeholder={label}
        maxLength={2000}
        rows={2}
        value={note.text}
        onInput={({ currentTarget }) => change({ ...note, text: currentTarget.value })}
      />
      <fieldset class="sl-buttons sl-pens" aria-label="What a press on the board draws">
        {PENS.map(([each, name]) => (
          <Button act={() => choose(each)} pressed={each === pen}>
            {name}
          </Button>
        ))}
      </fieldset>
      <div class="sl-buttons">
        <Button act={() => done(true)} kind="primary">
          Save note
        </Button>
        <Button act={() => done(false)}>Cancel</Button>
      </div>
      <small class="sl-muted" role="status">
        {pen !== "arrow"
          ? "Press a tile to mark it, or drag to draw an arrow."
          : tail
            ? `From ${tail} to where?`
            : "Press the tile where the arrow starts."}
      </small>
    </div>
  );
}

/** A drag from one cell to another. */
function listenForStrokes(board: Board, hear: (from: Cell, to: Cell) => void, signal: AbortSignal) {
  const start = (down: PointerEvent) => {
    const from = board.cellOf(down);
    if (!from || down.button !== 0) return;
    followPointer(down, signal, {
      move() {},
      end({ type, clientX, clientY }) {
        const to = board.cellNear(clientX, clientY);
        if (type === "pointerup" && to && to !== from) hear(from, to);
      },
    });
  };
  board.grid.addEventListener("pointerdown", start, { signal });
}
