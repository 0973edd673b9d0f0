/** What a game gives to live play and replays, beyond its view: its words and its start form. */

import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import type { ChangeCommands, SavedGame } from "../protocol";
import type { Client } from "../transports/client";
import type { Layout } from "../ui/layout";
import type { Screen } from "./screen";
import type { Frame, GameBasics } from "./view";

export type Deal = ChangeCommands["deal"]["fields"];

/** What an extension has to work with. */
export interface ExtensionContext<F extends Frame> {
  root: HTMLElement;
  ui: GameUI<F>;
  layout: Layout;
  client: Client<Screen<F>>;
  showStart(): void;
  /** Put buttons of its own at the start of the toolbar. */
  showTools(tools: ComponentChildren): void;
}

/** Something that only some bundles add to live play, as online play is added to Spellosion. */
export interface Extension<F extends Frame> {
  /** Hears every screen, after the page has shown it. */
  show(screen: Screen<F>): void;
  /** May take over a deal chosen on the start screen. Returns whether it has. */
  deal(deal: Deal): boolean;
}

/** The form for a new game. Its `children` join its row of buttons. */
export interface StartProps<F extends Frame> {
  screen: Screen<F>;
  deal(deal: Deal): void;
  children: ComponentChildren;
}

/** The ways in to puzzles made from the player's own mistakes. */
export interface PracticeParts {
  forReview(layout: Layout): ComponentChildren;
  forGames(layout: Layout, anyFinished: boolean): ComponentChildren;
}

export interface GameUI<F extends Frame = Frame> extends GameBasics<F> {
  /** How to play, by the rules of the game that is showing. */
  rules(frame?: F): VNode;
  /** Whether the overlay's figure on a cell has a reason to ask for. */
  explains?: true;
  labels: { deal: string; again: string; overlay: string };
  /** What to say before the first move. */
  welcome(screen: Screen<F>): string;
  subtitle(screen: Screen<F>): string;
  /** A move in a few words, given the frame after it. */
  brief(move: string, after: F): string;
  Start: FunctionComponent<StartProps<F>>;
  ending(screen: Screen<F>): { heading: string; body: VNode };
  /** How a saved game stands, and what kind of game it is. */
  describe(saved: SavedGame): { result: string; kind: string[] };
  practice?: PracticeParts;
  extend?(context: ExtensionContext<F>): Extension<F>;
}
