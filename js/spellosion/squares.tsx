/** Drawing the squares: tiles, orbs and owners, with pops played wave by wave. */

import { render } from "preact";
import type { Board, Cell } from "../board/board";
import { Timer } from "../core/lifetime";
import type { ChainStage, SpellosionFrame, SpellosionSquare } from "../protocol";
import { h, patch } from "../ui/dom";
import { animate, bounce, burst, flourish, mayMove, rise, shake } from "../ui/motion";
import * as sounds from "../ui/sounds";
import { ColouredTiles } from "./colours";
import type { Tiles } from "./draft";
import { drawSquare } from "./faces";

/** What lies on the board for now, on top of the frame. */
export interface Pending {
  draft: Tiles;
  suggested: Tiles;
  pops: Cell[];
}

const LANDING = 500; // ms for new tiles to settle before the first pop
const WAVE = 450; // ms between waves, unless that would take longer than a whole chain may
const LONGEST_CHAIN = 5000;
const CELEBRATION = 1800; // ms for which a cracked secret is shown over the board
const MOST_SPARKLING = 6; // squares in one wave

export class Squares {
  readonly #waves: Timer;
  #frame: SpellosionFrame | undefined;
  #names: string[] = [];
  #squares: Record<Cell, SpellosionSquare> = {};
  #pending: Pending = { draft: {}, suggested: {}, pops: [] };
  /** For each seat, the squares that its latest move popped. */
  #popped: Cell[][] = [];
  readonly #waiting: (() => void)[] = [];

  constructor(
    private readonly board: Board,
    signal: AbortSignal,
  ) {
    this.#waves = new Timer(signal);
  }

  /** Draw a frame, and return how long its pops will take. */
  show(frame: SpellosionFrame, names: string[], animated: boolean, reset: boolean): number {
    const before = this.#frame;
    this.#frame = frame;
    this.#names = names;
    // The same position again, perhaps with other colours, lets a chain play on.
    if (before?.step === frame.step && !reset && this.board.element.hasAttribute("aria-busy"))
      return 0;
    const { last } = frame;
    if (animated && before && frame.cracked.length > before.cracked.length) this.#celebrate(frame);
    if (reset) this.#popped = [];
    if (last) this.#popped[last.seat] = last.stages.flatMap((stage) => stage.popped);
    const landed = before && animated && last?.stages.length;
    if (landed) this.#sound(sounds.word(last.cells.length));
    if (!landed || !mayMove()) {
      // With no motion to keep time with, the waves sound in one quick run.
      if (landed) this.#sound(last.stages.slice(1).flatMap((_, n) => sounds.wave(n, 0.4 + n / 8)));
      this.#settle();
      return 0;
    }
    this.#squares = {};
    for (const [cell, square] of Object.entries(frame.squares)) {
      const { orbs = 0, owner } = before.squares[cell] ?? {};
      this.#squares[cell] = { ...square, orbs, owner };
    }
    for (const act of this.#waiting.splice(0)) act();
    const pace = Math.min(WAVE, LONGEST_CHAIN / last.stages.length);
    this.#play(last.stages, pace, LANDING);
    this.#land(last.cells, last.points);
    return LANDING + pace * (last.stages.length - 1);
  }

  afterChain(act: () => void): void {
    const playing = this.board.element.hasAttribute("aria-busy");
    if (playing && (this.#frame?.last?.stages.length ?? 0) > 1) this.#waiting.push(act);
    else act();
  }

  showPending(pending: Pending): void {
    this.#pending = pending;
    this.#draw();
  }

  #settle(): void {
    this.#waves.cancel();
    this.#squares = this.#frame?.squares ?? {};
    patch(this.board.element, { "aria-busy": null });
    this.#draw();
    for (const act of this.#waiting.splice(0)) act();
  }

  #play([stage, ...later]: ChainStage[], pace: number, wait = pace): void {
    if (!stage) {
      this.#settle();
      if (this.#frame?.last?.meltdown) burst(this.board.element, 60, 260);
      return;
    }
    for (const [cell, change] of Object.entries(stage.squares)) {
      const square = this.#squares[cell];
      if (square) this.#squares[cell] = { ...square, ...change };
    }
    patch(this.board.element, { "aria-busy": "true" });
    this.#draw();
    this.#pop(stage);
    const wave = this.#frame?.last?.stages.indexOf(stage) ?? 0;
    if (stage.popped.length > 0) this.#sound(sounds.wave(Math.max(0, wave - 1)));
    this.#waves.set(wait, () => this.#play(later, pace));
  }

  #land(cells: Cell[], points: number): void {
    for (const [n, cell] of cells.entries()) {
      const tile = this.board.at(cell)?.querySelector(".sl-tile");
      if (tile) animate(tile, { scale: [1.45, 1] }, { duration: 220, delay: n * 45 });
    }
    const end = this.board.at(cells.at(-1) ?? "");
    if (end) rise(end, `+${points}`);
  }

  #celebrate({ cracked, last }: SpellosionFrame): void {
    const banner = h("div", "sl-cracked", { "data-seat": last?.seat });
    render(
      <>
        <ColouredTiles word={cracked.at(-1)?.word ?? ""} />+{last?.points}
      </>,
      banner,
    );
    const keyframes = { scale: [0.3, 1, 1, 1, 1, 1, 1.2], opacity: [0, 1, 1, 1, 1, 1, 0] };
    flourish(this.board.element, banner, keyframes, { duration: CELEBRATION, easing: "linear" });
    burst(this.board.element, 24, 170);
    this.#sound(sounds.word(10));
  }

  #sound(notes: sounds.Note[]): void {
    sounds.sound(this.board.element, notes);
  }

  #pop({ popped, squares }: ChainStage): void {
    for (const cell of Object.keys(squares)) {
      const orbs = this.board.at(cell)?.querySelector(".sl-orbs");
      if (orbs) bounce(orbs);
    }
    for (const [n, cell] of popped.entries()) {
      const element = this.board.at(cell);
      if (!element) continue;
      flourish(
        element,
        h("span", "sl-shock"),
        { scale: [0.3, 2.6], opacity: [1, 0] },
        { duration: 520 },
      );
      if (n < MOST_SPARKLING) burst(element, 8, 60);
    }
    if (popped.length > 2) shake(this.board.element);
  }

  #draw(): void {
    const frame = this.#frame;
    if (!frame) return;
    const { draft, suggested, pops } = this.#pending;
    const settled = this.#squares === frame.squares;
    for (const [cell, square] of Object.entries(this.#squares)) {
      drawSquare(this.board, cell, square, this.#names, {
        centre: cell === frame.centre,
        draft: draft[cell],
        suggested: suggested[cell],
        marked: frame.marked.includes(cell),
        pops: pops.includes(cell),
        popped: settled && this.#popped.some((cells) => cells.includes(cell)),
      });
    }
  }
}
