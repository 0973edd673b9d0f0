/** What the session says that a board shows. `session/screens.py` writes it. */

import type { Client } from "../transports/client";
import type { Revised, Transport } from "../transports/transport";
import type { Child } from "../ui/dom";
import type { Layout } from "../ui/layout";
import type { Remark } from "./remarks";
import type { ReplayData } from "./replay-data";
import type { Frame, GameBasics, Settings } from "./view";

export type Choices = Record<string, string | number | null>;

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
  allow: Record<"hints" | "undo" | "deal" | "review" | "back" | "online", boolean>;

  // The rest come only in a private screen.
  best?: Record<string, number>;
  newBest?: boolean;
  settings?: Settings;
  warning?: string | null;
  saves?: boolean;
  offer?: { id: string; date: string; moves: string };
  hint?: { ladder: Remark[][]; rung: number };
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

export interface Deal {
  choices: Choices;
  opponent?: string;
  practice?: boolean;
}

/** What an extension has to work with. */
export interface ExtensionContext<F extends Frame> {
  root: HTMLElement;
  ui: GameUI<F>;
  layout: Layout;
  client: Client<Screen<F>>;
  transport: Transport<Screen<F>>;
  signal: AbortSignal;
  showStart(): void;
}

/** Something that only some bundles add to live play, as online play is added to Spellosion. */
export interface Extension<F extends Frame> {
  /** Hears every screen, after the screen has shown it. */
  show(screen: Screen<F>): void;
  /** May take over a deal chosen on the start screen. Returns whether it has. */
  deal(deal: Deal): boolean;
}

/** A game's look, with the words and screens that only live play needs. */
export interface GameUI<F extends Frame = Frame> extends GameBasics<F> {
  labels: { deal: string; again: string; overlay: string };
  /** What to say before the first move. */
  welcome(screen: Screen<F>): string;
  subtitle(screen: Screen<F>): string;
  /** A move in a few words, given the frame after it. */
  brief(move: string, after: F): string;
  /** The form for a new game. */
  start(screen: Screen<F>, deal: (deal: Deal) => void): Child[];
  ending(screen: Screen<F>): { heading: string; body: Child[] };
  extend?(context: ExtensionContext<F>): Extension<F>;
}
