/** A cell is its name: a column letter and a row number, `a1` top left. */

export type Cell = string;

export function nameOf(column: number, row: number): Cell {
  return `${String.fromCharCode(97 + column)}${row + 1}`;
}

export function placeOf(cell: Cell): [column: number, row: number] {
  return [cell.charCodeAt(0) - 97, Number(cell.slice(1)) - 1];
}

/** How many king's moves apart two cells are. */
export function distance(one: Cell, other: Cell): number {
  const [[x1, y1], [x2, y2]] = [placeOf(one), placeOf(other)];
  return Math.max(Math.abs(x1 - x2), Math.abs(y1 - y2));
}
