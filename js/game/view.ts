/** What each game gives to live play, replays and lessons: one way to draw a frame and take moves. */

import type { Board } from "../board/board";
import type { ChangeCommands, Frame } from "../protocol";
import type { Tone } from "../ui/announcer";
import type { IconName } from "../ui/icons";

export type { Frame };
export type Settings = Record<string, boolean>;

/** How to show a frame. */
export interface RenderOptions<Overlay = unknown> {
  names: string[];
  /** Whether the player may move. */
  active: boolean;
  /** Whether the frame follows the one before by one move, which should be seen to happen. */
  animate: boolean;
  /** Whether it is another game or position altogether, so that a draft no longer applies. */
  reset: boolean;
  /** Whether the computer is choosing its move. */
  thinking?: boolean;
  overlay?: Overlay;
  settings?: Settings;
}

/** What a view can ask of whoever holds it. */
export interface GameActions {
  /** Play a draft. Resolves to whether it was accepted; the player has been told if not. */
  move(draft: string): Promise<boolean>;
  /** Hear what Python makes of a draft, unless another is asked about first. */
  preview<Preview>(draft: string, hear: (preview: Preview) => void): void;
  set(setting: ChangeCommands["set"]["fields"]["text"], value: boolean): void;
  say(text: string, tone?: Tone): void;
  readonly signal: AbortSignal;
}

export interface GameView<F extends Frame> {
  readonly board: Board;
  /** Scores and counts. */
  readonly stats: HTMLElement;
  /** What a player needs besides the board to make a move. */
  readonly controls: HTMLElement;
  /** Lists that grow as the game goes on. */
  readonly details: HTMLElement;
  /** Draw a frame, and return how many milliseconds its motion will take. */
  show(frame: F, options: RenderOptions): number;
  /** Act once the last move has played out, so that its result is not told too soon. */
  afterChain?(act: () => void): void;
  /** Try a move on the board without playing it, if a drawing cannot show all that it does. */
  suggest?(move: string | null): void;
  /** What to read out for each key that asks about this game's score or rack. */
  answers(): Record<string, string>;
  /** A cell's label in fewer words, for when many are read out together. */
  brief?(label: string): string;
}

/** The default export of each game's `basics.ts`. It is all that a lesson bundles of a game. */
export interface GameBasics<F extends Frame = Frame> {
  name: string;
  title: string;
  icon: IconName;
  view(actions: GameActions): GameView<F>;
}
