/** Spell Lode's board and panels, and what each gesture on them means. */

import { render } from "preact";
import { Board, type Cell, distance, type Line } from "../board/board";
import { listenForGestures } from "../board/gestures";
import { fold, isLetter } from "../core/letters";
import type { GameActions, GameView, RenderOptions } from "../game/view";
import type { LodeFrame, LodeOverlay } from "../protocol";
import { Button } from "../ui/buttons";
import { h, patch } from "../ui/dom";
import { Slot } from "../ui/slot";
import { FlagKey, isFlagKey } from "./flag-key";
import { Speller } from "./speller";
import { Stats, spokenStats, Words } from "./stats";
import { animateMove, drawTiles } from "./tiles";

export class LodeView implements GameView<LodeFrame> {
  readonly board = new Board("Minefield");
  readonly stats = h("div", "sl-stats");
  readonly controls = h("div", "sl-stack");
  readonly details = h("div", "sl-panel sl-scroll", {
    tabindex: 0,
    role: "group",
    "aria-label": "Words found",
  });

  readonly #speller: Speller;
  readonly #flagKey: FlagKey;
  #frame: LodeFrame | undefined;
  #active = false;

  constructor(private readonly actions: GameActions) {
    this.#speller = new Speller(actions, {
      letterAt: (cell) => this.#frame?.tiles[cell]?.letter ?? "",
      tilesWith: (letter) => this.#tilesWith(letter),
      onChange: () => this.#drawWord(),
      onDone: () => this.board.focus(),
      rescue: (word, paths) => this.#playWithF(word, paths),
    });
    this.#flagKey = new FlagKey(this.#flag, actions.signal);
    this.#listen(this.#speller);
  }

  show(frame: LodeFrame, options: RenderOptions<LodeOverlay>): number {
    const changed = frame.step !== this.#frame?.step;
    this.#frame = frame;
    this.#active = options.active;
    patch(this.board.element, { "data-active": options.active });
    drawTiles(this.board, frame);
    const heat = options.overlay?.odds;
    this.board.draw(heat ? { heat, caption: "Chance of a mine" } : {}, "overlay");
    render(<Stats frame={frame} animate={options.animate} />, this.stats);
    render(<Words words={frame.words} />, this.details);
    render(
      <>
        <Slot element={this.#speller.element} />
        {frame.status === "cleared" && (
          <Button act={() => this.#finishRound()} icon="flag" kind="primary">
            Finish
          </Button>
        )}
      </>,
      this.controls,
    );
    const spoilt = this.#speller.path.some((cell) => !this.#isOpen(cell));
    if (options.reset || !options.active || spoilt) this.#speller.follow([]);
    else if (changed) this.#speller.refresh();
    this.#drawWord();
    if (options.animate) animateMove(this.board, frame);
    return 0;
  }

  answers(): Record<string, string> {
    return this.#frame ? { 4: spokenStats(this.#frame) } : {};
  }

  /** "a1, M, 0 mines around" is "a1, M", and "a6, P, 2 mines around" is "a6, P, 2 mines". */
  brief(label: string): string {
    return label.replace(/(?<=, \S), 0 mines around| around/u, "");
  }

  readonly #flag = (cell: Cell) => this.#active && void this.actions.move(`flag ${cell}`);

  /** A slow typist's FIRE is a flag and IRE. If the word with its F is played, the flag comes off. */
  async #playWithF(rest: string, paths: Cell[][]): Promise<boolean> {
    const key = this.#flagKey.beforeWord;
    const leadsIn = (tile: Cell) => paths.some(([start]) => start && distance(tile, start) === 1);
    if (!key || !this.#tilesWith(key.letter).some(leadsIn)) return false;
    this.#flagKey.beforeWord = undefined;
    const played = await this.actions.move(`spell ${key.letter}${rest}`);
    if (played) this.#flag(key.cell);
    return played;
  }

  /** A word in the making is played first, unless it is known to be none. */
  async #finishRound(): Promise<void> {
    const played = this.#speller.unplayable || (await this.#speller.submit());
    if (played) await this.actions.move("finish");
  }

  #isOpen(cell: Cell): boolean {
    const tile = this.#frame?.tiles[cell];
    return tile?.look === "open" && !!tile.letter;
  }

  #listen(speller: Speller): void {
    const isCovered = (cell: Cell) => this.#frame?.tiles[cell]?.look === "covered";
    const flagKey = this.#flagKey;
    listenForGestures(
      this.board,
      {
        press: (cell, key) => {
          if (!this.#active) return;
          const submits =
            key === "Enter" && cell === speller.path.at(-1) && speller.path.length > 1;
          if (submits) void speller.submit();
          else if (this.#isOpen(cell)) speller.tap(cell);
          else if (this.#frame?.tiles[cell]?.look === "used")
            this.actions.say(`${cell} is part of an earlier word.`);
          else void this.actions.move(`dig ${cell}`);
        },
        secondary: this.#flag,
        drag: (from) => {
          if (!this.#active || !this.#isOpen(from)) return undefined;
          if (from !== speller.path.at(-1)) speller.follow([from]);
          return (cell) => {
            if (!this.#isOpen(cell)) return;
            speller.enter(cell);
            this.board.focus(speller.path.at(-1));
          };
        },
        key: (event, cell) => {
          if (!this.#active) return false;
          const { key } = event;
          if (key === "Backspace") speller.stepBack();
          else if (key === "Escape") speller.cancel();
          else if (cell && isCovered(cell) && isFlagKey(event)) {
            if (!event.repeat) flagKey.press(cell, key, this.#tilesWith(key).length > 0);
          } else if (isTile(key)) speller.typeOn(flagKey.beginWord() + key);
          else return false;
          return true;
        },
      },
      this.actions.signal,
    );
    const { grid } = this.board;
    const confirm = () => flagKey.confirm();
    grid.addEventListener("keydown", ({ key }) => continuesWord(key) || confirm(), true);
    grid.addEventListener("pointerdown", confirm);
    grid.addEventListener("focusout", confirm);
  }

  /** The open, unused tiles that have a letter, with or without its accent. */
  #tilesWith(letter: string): Cell[] {
    const forms = [letter.toLowerCase(), fold(letter)];
    return Object.entries(this.#frame?.tiles ?? {})
      .filter(([, tile]) => tile.look === "open" && forms.includes(tile.letter ?? ""))
      .map(([cell]) => cell);
  }

  #drawWord(): void {
    const speller = this.#speller;
    if (!this.#frame) return;
    const lines: Line[] = [
      ...this.#frame.words.map(({ path }) => ({ path, style: "played" })),
      ...speller.paths
        .filter((path) => path !== speller.path)
        .map((path) => ({ path, style: "other" })),
      { path: speller.path, style: speller.verdict ?? "short" },
    ];
    this.board.trace(lines.filter(({ path }) => path.length > 0));
    for (const [cell, element] of this.board.cells) {
      patch(element, { "aria-selected": speller.path.includes(cell) && "true" });
    }
  }
}

/** An assignment has tiles for apostrophes and hyphens too. */
function isTile(key: string): boolean {
  return isLetter(key) || /^['’-]$/.test(key);
}

function continuesWord(key: string): boolean {
  return isTile(key) || /^(Shift|Alt|AltGraph|Dead|Compose)$/.test(key);
}
