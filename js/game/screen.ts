/** What the session says that a board shows. `session/play.py` writes it. */

import type { Revised } from "../transports/transport";
import type { Remark } from "./remarks";
import type { ReplayData } from "./replay-data";
import type { Frame, Settings } from "./view";

export type Choices = Record<string, string | number | null>;

/** What makes a game a day's game. Only a `first` try counts. */
export interface DailyMark {
  date: string;
  par: number | null;
  first: boolean;
}

export interface Screen<F extends Frame = Frame> extends Revised {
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
  /** The seats that have asked for a rematch, online. */
  rematch: number[];
  replay: ReplayData | null;
  choices: Record<string, (string | number)[]>;
  chosen: Choices;
  allow: Record<"hints" | "undo" | "deal" | "review" | "back" | "online", boolean> & {
    daily?: boolean;
  };
  daily?: DailyMark | null;
  /** How a friend did on this deal, and the player's own `score` to set beside that. */
  challenge?: { score: number; won: boolean } | null;
  score?: number;
  aided?: boolean;

  // The rest come only in a private screen.
  best?: Record<string, number>;
  newBest?: boolean;
  /** Whether this game competes for a best score, or did until a hint or an undo. */
  ranking?: "counts" | "voided" | null;
  settings?: Settings;
  warning?: string | null;
  saves?: boolean;
  offer?: { id: string; date: string; moves: string };
  hint?: { ladder: Remark[][]; rung: number };
  missed?: Remark[];
  overlay?: unknown;
  online?: {
    /** What is wrong with the settings, in which case there are none. */
    problem?: string;
    broker?: { host: string; port: number; path: string; secure: boolean };
    ice?: RTCIceServer[];
    site?: string;
    /** The code of this board's own game, and whether it has ever had a guest. */
    hosting: string | null;
    guest: boolean;
    /** The code of the game elsewhere that this board plays in. */
    joining: string | null;
  };
}
