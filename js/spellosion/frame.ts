/** What Python says of a game of Spellosion. `spellosion/frames.py` writes it. */

import type { Cell } from "../board/board";
import type { Frame } from "../game/view";

export type Colour = "G" | "Y" | "-";
export type Tiles = Record<Cell, string>;

export interface Square {
  slots: number;
  orbs: number;
  owner?: number;
  letter?: string;
  colour?: Colour;
}

export interface Seat {
  points: number;
  squares: number;
  /** Showdown's points for cracked secrets, and its head start. */
  bonus?: number;
  total: number;
  tiles: number;
  swaps: number;
  guesses: number;
  rack?: string;
}

/** The squares that changed as a play landed, or in one wave of pops. */
export interface ChainStage {
  popped: Cell[];
  squares: Record<Cell, { orbs: number; owner: number }>;
}

export interface LogEntry {
  seat: number;
  kind: "play" | "probe" | "guess" | "swap" | "pass";
  word: string | null;
  /** The other words that a play formed. */
  crosses?: string[];
  points: number;
}

export interface SpellosionFrame extends Frame {
  /** A host of the first release sends neither this, nor `cracked`, nor a `bonus`. */
  rules?: "classic" | "showdown";
  size: number;
  centre: Cell;
  theme: string;
  turn: number;
  seat: number | null;
  squares: Record<Cell, Square>;
  seats: Seat[];
  bag: number;
  rack: string | null;
  tokens: number | null;
  clues: { word: string; colours: string; probe: boolean }[];
  guessed: string[];
  /** A Showdown's earlier secrets, and who cracked each. */
  cracked?: { seat: number; word: string }[];
  alphabet: Record<string, Colour>;
  /** The alphabet of a list that keeps its accents. Any other game is in a to z. */
  letters?: string | null;
  can: { probe: boolean; guess: boolean; swap: boolean };
  log: LogEntry[];
  marked: Cell[];
  last: {
    seat: number;
    cells: Cell[];
    points: number;
    meltdown: boolean;
    stages: ChainStage[];
  } | null;
  winner: number | null;
  secret: string | null;
  why: string;
}

export interface PlayPreview {
  valid: boolean;
  code?: string;
  reason?: string;
  words: { word: string; valid: boolean; points: number }[];
  points: number;
  bonus: number;
  pops: Cell[];
  gained: Cell[];
}

export interface Candidates {
  count: number;
  candidates: string[];
  probe: { word: string; bits: number } | null;
}
