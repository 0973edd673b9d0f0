/** What a game gives to live play and replays, beyond its view: its words and its start form. */

import type { Client } from "../transports/client";
import type { Child } from "../ui/dom";
import type { Layout } from "../ui/layout";
import type { Choices, DailyMark, Screen } from "./screen";
import type { Frame, GameBasics } from "./view";

export interface Deal {
  choices: Choices;
  opponent?: string;
  practice?: boolean;
}

/** A row of the list of saved games. */
export interface SavedGame {
  id: string;
  date: string;
  mode: string;
  status: string;
  totals: number[];
  moves: number;
  over: boolean;
  names: string[];
  opponent: string | null;
  winner: number | null;
  chosen: Choices;
  daily?: DailyMark | null;
}

/** What an extension has to work with. */
export interface ExtensionContext<F extends Frame> {
  root: HTMLElement;
  ui: GameUI<F>;
  layout: Layout;
  client: Client<Screen<F>>;
  showStart(): void;
}

/** Something that only some bundles add to live play, as online play is added to Spellosion. */
export interface Extension<F extends Frame> {
  /** Hears every screen, after the page has shown it. */
  show(screen: Screen<F>): void;
  /** May take over a deal chosen on the start screen. Returns whether it has. */
  deal(deal: Deal): boolean;
}

export interface GameUI<F extends Frame = Frame> extends GameBasics<F> {
  /** How to play, by the rules of the game that is showing. */
  rules(frame?: F): Child[];
  labels: { deal: string; again: string; overlay: string };
  /** What to say before the first move. */
  welcome(screen: Screen<F>): string;
  subtitle(screen: Screen<F>): string;
  /** A move in a few words, given the frame after it. */
  brief(move: string, after: F): string;
  /** The form for a new game. */
  start(screen: Screen<F>, deal: (deal: Deal) => void): Child[];
  ending(screen: Screen<F>): { heading: string; body: Child[] };
  /** How a saved game stands, and what kind of game it is. */
  describe(saved: SavedGame): { result: string; kind: string[] };
  extend?(context: ExtensionContext<F>): Extension<F>;
}
