/** The tiles of a rack: their order, which is picked up, and which lie on the board unplayed. */

import type { Cell } from "../board/board";

export type Tiles = Record<Cell, string>;

export interface RackTile {
  readonly letter: string;
  cell?: Cell;
}

export class Draft {
  tiles: RackTile[] = [];
  held: RackTile | undefined;

  /** Take up a rack. The player's own order stays for as long as the letters are the same. */
  deal(rack: string): void {
    const sorted = (letters: string[]) => letters.sort().join("");
    if (sorted([...rack]) === sorted(this.tiles.map((tile) => tile.letter))) return;
    this.tiles = [...rack].map((letter) => ({ letter }));
    this.held = undefined;
  }

  get placed(): Tiles {
    return Object.fromEntries(
      this.tiles.flatMap(({ cell, letter }) => (cell ? [[cell, letter]] : [])),
    );
  }

  /** The draft as Python reads it, or "" if no tile is down. */
  get text(): string {
    const pairs = Object.entries(this.placed).map(([cell, letter]) => `${cell}=${letter}`);
    return pairs.length > 0 ? `place ${pairs.join(" ")}` : "";
  }

  on(cell: Cell): RackTile | undefined {
    return this.tiles.find((tile) => tile.cell === cell);
  }

  /** A tile with this letter that could go on a cell: one in the rack, or the one there now. */
  spare(letter: string, cell: Cell): RackTile | undefined {
    return this.tiles.find((tile) => tile.letter === letter && (!tile.cell || tile.cell === cell));
  }

  /** Put a tile on a cell, sending any tile there back to the rack. With no cell, recall it. */
  put(tile: RackTile, cell?: Cell): void {
    const other = cell && this.on(cell);
    if (other) other.cell = undefined;
    tile.cell = cell;
    this.held = undefined;
  }

  recall(): void {
    for (const tile of this.tiles) this.put(tile);
  }

  shuffle(): void {
    const keyed = this.tiles.map((tile) => ({ tile, key: Math.random() }));
    this.tiles = keyed.sort((one, other) => one.key - other.key).map(({ tile }) => tile);
  }
}
