/** A grid of cells with labels, a focus that arrows move, and drawings over it. No rules. */

import type { DrawingJson } from "../protocol";
import { type Child, fill, focusOn, h, isChord, patch, redraw, svg, write } from "../ui/dom";
import { arrow, legend, onCell, together } from "./drawn";
import { Scale } from "./heat";
import { type Cell, nameOf, placeOf } from "./places";

export { type Cell, distance, nameOf, placeOf } from "./places";
export type Marks = NonNullable<DrawingJson["marks"]>;

/** Who drew: a notebook's cell, the solver's overlay, or a hint, a note or a lesson. */
const LAYERS = ["cell", "overlay", "remark"] as const;
type Layer = (typeof LAYERS)[number];

/** How a game shows one cell. A `blank` one has nothing that heat or a label would hide. */
export interface Face {
  spoken: string;
  blank: boolean;
  children: Child[];
}

interface Slot {
  element: HTMLElement;
  figure: HTMLElement;
  spoken: string;
  /** What the drawing last put here, so that it is patched only if that changes. */
  drawn?: string;
}

/** A line of the game's own, such as a word in the making. */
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

const WIDEST_CELL = 76; // px, on a small board
const TALLEST = 440;

export class Board {
  readonly element: HTMLElement;
  readonly grid: HTMLElement;
  size = 0;
  height = 0;
  /** The cell that has the focus, or will when the board is tabbed to. */
  current: Cell = "a1";
  /** While set, pressing a cell picks it, and the game hears nothing of the press. */
  onPick: ((cell: Cell) => void) | null = null;
  /** Hears a key typed on the board or near it, outside any text box. Returns whether it was used. */
  onKey: (event: KeyboardEvent) => boolean = () => false;

  readonly #cells = new Map<Cell, Slot>();
  readonly #layers: Partial<Record<Layer, DrawingJson>> = {};
  readonly #columns = h("div", "sl-columns", { "aria-hidden": "true" });
  readonly #rows = h("div", "sl-rows", { "aria-hidden": "true" });
  readonly #lines = svg("svg", { class: "sl-lines", "aria-hidden": "true" });
  readonly #arrows = svg("svg", { class: "sl-lines sl-arrows", "aria-hidden": "true" });
  readonly #legend = h("span", "sl-legend");
  readonly #caption = h("span", "sl-said", { "aria-live": "polite" });
  readonly #trouble = h("span", "sl-trouble", { "aria-live": "assertive" });
  #selected: Cell | null = null;
  #drawing = together([]);
  #scale = new Scale([]);

  constructor(label: string) {
    this.grid = h("div", "sl-grid", { role: "grid", "aria-label": label });
    const field = h("div", "sl-field", {}, this.grid, this.#lines, this.#arrows);
    const underneath = h("div", "sl-underneath", {}, this.#legend, this.#caption, this.#trouble);
    this.element = h("div", "sl-board", {}, this.#columns, this.#rows, field, underneath);
    this.grid.addEventListener("keydown", (event) => this.#moveFocus(event));
    this.grid.addEventListener("focusin", (event) => {
      const cell = this.cellOf(event);
      if (cell) this.rest(cell);
    });
  }

  /** Lay out empty cells, unless the board has this size already. */
  resize(size: number, height = size): void {
    if (size === this.size && height === this.height) return;
    [this.size, this.height] = [size, height];
    this.#cells.clear();
    const range = (length: number) => Array.from({ length }, (_, n) => n);
    const rows = range(height).map((y) => range(size).map((x) => this.#newCell(nameOf(x, y))));
    fill(this.grid, ...rows.map((cells) => h("div", "sl-row", { role: "row" }, ...cells)));
    fill(this.#columns, ...range(size).map((x) => h("span", "", {}, nameOf(x, 0).charAt(0))));
    fill(this.#rows, ...range(height).map((y) => h("span", "", {}, String(y + 1))));
    const small = size < 7 || size < height;
    const widest = small ? `${size * Math.min(WIDEST_CELL, TALLEST / height)}px` : "100%";
    const { style } = this.element;
    style.setProperty("--sl-size", String(size));
    style.setProperty("--sl-height", String(height));
    style.setProperty("--sl-widest", widest);
    for (const lines of [this.#lines, this.#arrows])
      patch(lines, { viewBox: `-.5 -.5 ${size} ${height}` });
    this.rest("a1");
    this.#paint();
  }

  get cells(): [Cell, HTMLElement][] {
    return [...this.#cells].map(([cell, { element }]) => [cell, element]);
  }

  at(cell: Cell): HTMLElement | undefined {
    return this.#cells.get(cell)?.element;
  }

  /** Give a cell a new face, unless the `data` that it is made from is as before. */
  show(cell: Cell, data: unknown, face: (element: HTMLElement) => Face): void {
    const slot = this.#cells.get(cell);
    if (!slot) return;
    redraw(slot.element, data, () => {
      const { spoken, blank, children } = face(slot.element);
      slot.spoken = spoken;
      patch(slot.element, { "data-blank": blank });
      this.#paintCell(cell, slot);
      return [...children, slot.figure];
    });
  }

  cellOf(event: Event): Cell | undefined {
    return (event.target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
  }

  /** The cell at a point of the window, if the point is within `reach` cells of its middle. */
  cellNear(clientX: number, clientY: number, reach = 1): Cell | undefined {
    const box = this.grid.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * this.size;
    const y = ((clientY - box.top) / box.height) * this.height;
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

  /** Replace one layer's drawing. The others stay. */
  draw(drawing: DrawingJson, layer: Layer = "remark"): void {
    if (JSON.stringify(drawing) === JSON.stringify(this.#layers[layer] ?? {})) return;
    this.#layers[layer] = drawing;
    this.#drawing = together(LAYERS.map((each) => this.#layers[each] ?? {}));
    this.#scale = new Scale(Object.values(this.#drawing.heat));
    this.#paint();
  }

  select(cell: Cell | null): void {
    if (cell === this.#selected) return;
    this.#selected = cell;
    this.#paint();
  }

  /** Say under the board that something has gone wrong, or with no text, stop saying so. */
  warn(text: string): void {
    write(this.#trouble, text);
  }

  trace(lines: Line[]): void {
    redraw(this.#lines, lines, () =>
      lines.map(({ path, style }) => {
        // The first point comes twice, so that a path of one cell shows as a dot.
        const points = [...path.slice(0, 1), ...path].map(placeOf).join(" ");
        return svg("polyline", { points, "data-line": style });
      }),
    );
  }

  #paint(): void {
    const { heat, paths, caption } = this.#drawing;
    for (const [cell, slot] of this.#cells) this.#paintCell(cell, slot);
    // A drawing may outlast its board.
    const within = paths.filter((path) => path.every((cell) => this.#cells.has(cell)));
    redraw(this.#arrows, within, () => within.map(arrow));
    const scale = Object.keys(heat).length > 0 && this.#scale;
    redraw(this.#legend, scale, () => (scale ? legend(scale) : []));
    write(this.#caption, caption);
  }

  #paintCell(cell: Cell, slot: Slot): void {
    const { mark, colours, figure, spoken } = onCell(this.#drawing, this.#scale, cell);
    const selected = cell === this.#selected;
    const label = [cell, slot.spoken, ...spoken, ...(selected ? ["selected"] : [])].join(", ");
    const drawn = `${label} ${colours}`;
    if (drawn === slot.drawn) return;
    slot.drawn = drawn;
    patch(slot.element, {
      "aria-label": label,
      "data-mark": mark,
      "data-heat": !!colours,
      "data-selected": selected,
    });
    slot.element.style.setProperty("--sl-heat", colours?.[0] ?? null);
    slot.element.style.setProperty("--sl-heat-ink", colours?.[1] ?? null);
    slot.figure.hidden = !figure;
    slot.figure.style.setProperty("--sl-letters", figure ? String(figure.length) : null);
    write(slot.figure, figure);
  }

  #newCell(cell: Cell): HTMLElement {
    const element = h("div", "sl-cell", { role: "gridcell", "data-cell": cell, tabindex: -1 });
    this.#cells.set(cell, { element, figure: h("span", "sl-figure"), spoken: "" });
    return element;
  }

  #moveFocus(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || isChord(event)) return;
    event.preventDefault();
    const [column, row] = placeOf(this.current);
    const within = (n: number, count: number) => Math.max(0, Math.min(count - 1, n));
    const next = nameOf(within(column + step[0], this.size), within(row + step[1], this.height));
    this.at(next)?.focus();
  }
}
