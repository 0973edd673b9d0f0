/** What a replay carries, so that it needs no kernel. `reviews/replay.py` writes it. */

import type { Cell } from "../board/board";
import type { Remark } from "./remarks";
import type { Frame } from "./view";

export interface Note {
  step: number;
  text: string;
  cells: Cell[];
}

export interface ReplayData {
  /** Tells one replay from the next. */
  id: number;
  first: number;
  last: number;
  /** Where it opens, and through whose eyes. */
  step: number;
  eyes: string;
  finished: boolean;
  closable: boolean;
  notes: Note[];
  /** How many moves have been judged, out of how many. */
  progress: [number, number];
  /** A packed `Recording`. */
  reel: string;
  /** A packed `Review`, once it is complete. */
  review: string | null;
}

/** Each list starts at the replay's first step. */
export interface Recording {
  names: string[];
  tracks: { eyes: string; label: string; frames: Frame[] }[];
  moves: { text: string; seat: number }[];
  totals: number[][];
}

export interface Verdict {
  verdict: string;
  grade: "good" | "fair" | "poor" | null;
  best: string | null;
  cost: number;
  luck: number;
  remarks: Remark[];
}

export interface Review {
  moves: Record<number, Verdict>;
  players: { name: string; accuracy: number | null; luck: number }[];
  moments: number[];
}
