/** What Python says of a round. `lode/frames.py` writes it. */

import type { Cell } from "../board/board";
import type { Frame } from "../game/view";

export interface Tile {
  look: "covered" | "open" | "used" | "hit" | "mine" | "buried";
  letter?: string;
  clue?: number;
  flag?: true;
}

export interface LodeFrame extends Frame {
  tiles: Record<Cell, Tile>;
  status: "digging" | "cleared" | "complete" | "lost" | "capped";
  score: number;
  hearts: number;
  safeLeft: number;
  minesLeft: number;
  words: { word: string; path: Cell[]; points: number }[];
  last: { kind: "open" | "mine" | "flag" | "unflag" | "word" | "finish"; cells: Cell[] } | null;
}

export type WordPreview = { paths: Cell[][] } & (
  | { valid: true; points: number; hearts: number }
  | { valid: false; code: string; reason: string }
);

export type Odds = Record<Cell, number>;
