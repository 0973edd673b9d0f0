/** What the referee says that a board shows. `referee/scenes.py` writes it. */

import type { Frame, GameLook, Settings } from "../board/surface";
import type { Child } from "../dom";
import type { ReplayScene } from "../replay/reel";
import type { Remark } from "../shell/remarks";
import type { Revised } from "../transports/transport";

export type Choices = Record<string, string | number | null>;

export interface Scene<F extends Frame = Frame> extends Revised {
  /** Rises with each new game on this board. */
  match: number;
  screen: "start" | "handover" | "play" | "replay";
  frame: F;
  mode: "solo" | "computer" | "local" | "online";
  opponent: string | null;
  practice: boolean;
  names: string[];
  /** Whose secrets the frame shows. */
  seat: number | null;
  turn: number;
  step: number;
  over: boolean;
  winner: number | null;
  /** Whether the computer waits to be asked for its move. */
  thinking: boolean;
  /** Why the computer's seat could not move. */
  fault: string | null;
  notice: string | null;
  replay: ReplayScene | null;
  choices: Record<string, (string | number)[]>;
  chosen: Choices;
  allow: { hints: boolean; undo: boolean; deal: boolean; review: boolean; back: boolean };

  // The rest come only in a private scene.
  best?: Record<string, number>;
  newBest?: boolean;
  settings?: Settings;
  warning?: string | null;
  saves?: boolean;
  offer?: { id: string; date: string; moves: string };
  hint?: { ladder: Remark[][]; rung: number };
  overlay?: unknown;
}

export interface Deal {
  choices: Choices;
  opponent?: string;
  practice?: boolean;
}

/** A game's look, with the words and screens that only live play needs. */
export interface LiveLook<F extends Frame = Frame> extends GameLook<F> {
  labels: { deal: string; again: string; overlay: string };
  /** What to say before the first move. */
  welcome(scene: Scene<F>): string;
  subtitle(scene: Scene<F>): string;
  /** A move in a few words, given the frame after it. */
  brief(move: string, after: F): string;
  /** The form for a new game. */
  start(scene: Scene<F>, deal: (deal: Deal) => void): Child[];
  ending(scene: Scene<F>): { heading: string; body: Child[] };
}
