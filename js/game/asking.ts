/** Keys that read the board out. They are digits, which no word begins with. */

import { type Cell, distance, placeOf } from "../board/places";
import { isChord } from "../ui/dom";
import type { Frame, GameView } from "./view";

export const ASKING_KEYS =
  "1 reads out the tiles around the cursor, 2 its row, 3 its column and 4 the score";

/** Answer such keys wherever they are pressed in a page, but for its text boxes and dialogs. */
export function hearQuestions(
  page: HTMLElement,
  view: GameView<Frame>,
  say: (text: string) => void,
): void {
  view.board.grid.ariaDescription = `Arrows move. ${ASKING_KEYS}.`;
  page.addEventListener("keydown", (event) => {
    const elsewhere = (event.target as Element).closest(":read-write, select, [role=dialog]");
    if (elsewhere || isChord(event) || !/^\d$/.test(event.key)) return;
    const { cells, current } = view.board;
    const brief = (label: string) => view.brief?.(label) ?? label;
    const labels = new Map(cells.map(([cell, { ariaLabel }]) => [cell, brief(ariaLabel ?? "")]));
    const answer = aboutPlace(event.key, current, labels) ?? view.answers()[event.key];
    if (answer) say(answer);
  });
}

/** Each of `labels` is a cell's name, a comma, and what is there. */
export function aboutPlace(key: string, at: Cell, labels: Map<Cell, string>): string | undefined {
  const [column, row] = placeOf(at);
  const told = (keep: (cell: Cell) => boolean, name: (cells: Cell[]) => string) =>
    alike([...labels].filter(([cell]) => keep(cell)))
      .map(({ cells, what }) => `${name(cells)}: ${what}.`)
      .join(" ");
  const each = (cells: Cell[]) => cells.join(", ");
  const span = (cells: Cell[]) =>
    cells.length > 2 ? `${cells[0]} to ${cells.at(-1)}` : each(cells);
  switch (key) {
    case "1":
      return `Around ${at}. ${told((cell) => distance(cell, at) === 1, each)}`;
    case "2":
      return `Row ${row + 1}. ${told((cell) => placeOf(cell)[1] === row, span)}`;
    case "3":
      return `Column ${at.charAt(0)}. ${told((cell) => placeOf(cell)[0] === column, span)}`;
  }
}

/** Cells that follow one another and would be read alike are read once. */
function alike(labels: [Cell, string][]): { cells: Cell[]; what: string }[] {
  const runs: { cells: Cell[]; what: string }[] = [];
  for (const [cell, label] of labels) {
    const [what, last] = [label.replace(`${cell}, `, ""), runs.at(-1)];
    if (last?.what === what) last.cells.push(cell);
    else runs.push({ cells: [cell], what });
  }
  return runs;
}
