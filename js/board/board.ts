/** A square grid of cells with labels, a focus that arrows move, marks and lines. No rules. */

import { fill, focusOn, h, isChord, patch, redraw, svg } from "../ui/dom";

export type Cell = string;
export type Mark = "look" | "clue" | "good" | "bad";
export type Marks = Record<Cell, Mark>;

export interface Line {
  path: Cell[];
  style: string;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-99, 0],
  End: [99, 0],
};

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

export class Board {
  readonly element: HTMLElement;
  readonly grid: HTMLElement;
  size = 0;
  /** The cell that has the focus, or will when the board is tabbed to. */
  current: Cell = "a1";
  /** While set, pressing a cell picks it, and the game hears nothing of the press. */
  onPick: ((cell: Cell) => void) | null = null;
  /** Hears a key typed on the board or near it, outside any text box. Returns whether it was used. */
  onKey: (event: KeyboardEvent) => boolean = () => false;

  readonly #cells = new Map<Cell, HTMLElement>();
  readonly #columns = h("div", "sl-columns", { "aria-hidden": "true" });
  readonly #rows = h("div", "sl-rows", { "aria-hidden": "true" });
  readonly #lines = svg("svg", { class: "sl-lines", "aria-hidden": "true" });

  constructor(label: string) {
    this.grid = h("div", "sl-grid", { role: "grid", "aria-label": label });
    const field = h("div", "sl-field", {}, this.grid, this.#lines);
    this.element = h("div", "sl-board", {}, this.#columns, this.#rows, field);
    this.grid.addEventListener("keydown", (event) => this.#moveFocus(event));
    this.grid.addEventListener("focusin", (event) => {
      const cell = this.cellOf(event);
      if (cell) this.rest(cell);
    });
  }

  /** Lay out empty cells, unless the board has this size already. */
  resize(size: number): void {
    if (size === this.size) return;
    this.size = size;
    this.#cells.clear();
    const range = Array.from({ length: size }, (_, n) => n);
    const rows = range.map((y) => range.map((x) => this.#newCell(nameOf(x, y))));
    fill(this.grid, ...rows.map((cells) => h("div", "sl-row", { role: "row" }, ...cells)));
    fill(this.#columns, ...range.map((x) => h("span", "", {}, nameOf(x, 0).charAt(0))));
    fill(this.#rows, ...range.map((y) => h("span", "", {}, String(y + 1))));
    this.element.style.setProperty("--sl-size", String(size));
    patch(this.#lines, { viewBox: `-.5 -.5 ${size} ${size}` });
    this.rest("a1");
  }

  get cells(): Iterable<[Cell, HTMLElement]> {
    return this.#cells;
  }

  at(cell: Cell): HTMLElement | undefined {
    return this.#cells.get(cell);
  }

  cellOf(event: Event): Cell | undefined {
    return (event.target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
  }

  /** The cell at a point of the window, if the point is within `reach` cells of its middle. */
  cellNear(clientX: number, clientY: number, reach = 1): Cell | undefined {
    const box = this.grid.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * this.size;
    const y = ((clientY - box.top) / box.height) * this.size;
    const cell = nameOf(Math.floor(x), Math.floor(y));
    const near = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach;
    return near && this.#cells.has(cell) ? cell : undefined;
  }

  /** Make a cell the board's one tab stop, without taking the focus. */
  rest(cell: Cell): void {
    this.at(this.current)?.setAttribute("tabindex", "-1");
    this.current = cell;
    this.at(cell)?.setAttribute("tabindex", "0");
  }

  focus(cell = this.current): void {
    focusOn(this.at(cell));
  }

  mark(marks: Marks): void {
    for (const [cell, element] of this.#cells) patch(element, { "data-mark": marks[cell] });
  }

  draw(lines: Line[]): void {
    redraw(this.#lines, lines, () =>
      lines.map(({ path, style }) => {
        // The first point comes twice, so that a path of one cell shows as a dot.
        const points = [...path.slice(0, 1), ...path].map(placeOf).join(" ");
        return svg("polyline", { points, "data-line": style });
      }),
    );
  }

  #newCell(cell: Cell): HTMLElement {
    const element = h("div", "sl-cell", { role: "gridcell", "data-cell": cell, tabindex: -1 });
    this.#cells.set(cell, element);
    return element;
  }

  #moveFocus(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || isChord(event)) return;
    event.preventDefault();
    const [column, row] = placeOf(this.current);
    const within = (n: number) => Math.max(0, Math.min(this.size - 1, n));
    this.at(nameOf(within(column + step[0]), within(row + step[1])))?.focus();
  }
}
