/** What a game gives to a board that only shows its positions. */

import type { Board } from "../board/board";
import type { Child } from "../ui/dom";
import type { Frame } from "./view";

export interface Still<F extends Frame> {
  /** What a screen reader calls the grid. */
  label: string;
  draw(board: Board, frame: F, names: string[]): void;
  /** What the frame has besides its cells. */
  facts(frame: F, names: string[]): Child[];
}
