/** Putting tiles on the board: by tapping, by dragging, or by typing from a cursor. */

import { type Board, type Cell, nameOf, placeOf } from "../board/board";
import { followPointer, listenForGestures } from "../board/gestures";
import { capitals, fold, isLetter } from "../core/letters";
import type { GameActions } from "../game/view";
import { h, patch } from "../ui/dom";
import { composerBox } from "./composer";
import type { Draft, RackTile } from "./draft";

export interface PlacingHost {
  readonly active: boolean;
  readonly keepsAccents: boolean;
  letterAt(cell: Cell): string | undefined;
  onChange(): void;
  submit(): void;
}

const DRAG_START = 8; // px

export class Placing {
  readonly composer: HTMLElement;
  #down = false; // whether the cursor runs down, rather than across
  #pressedAt: Cell | undefined; // where the cursor was before the latest press moved it
  #dragged = false;
  #atEdge = false; // the last letter typed had no square after it for the cursor to move to

  constructor(
    private readonly board: Board,
    private readonly draft: Draft,
    private readonly actions: GameActions,
    private readonly host: PlacingHost,
  ) {
    this.composer = composerBox(
      board,
      (text) => this.#type(text),
      (key) => this.#edit(key) || this.#press(board.current, key),
    );
    const gestures = { press: this.#press.bind(this), key: this.#key.bind(this) };
    listenForGestures(board, gestures, actions.signal);
    board.grid.addEventListener("pointerdown", (event) => {
      this.#pressedAt = board.grid.matches(":focus-within") ? board.current : undefined;
      this.#dragged = false;
      const tile = draft.on(board.cellOf(event) ?? "");
      if (tile) this.startDrag(tile, event);
    });
    board.grid.addEventListener("focusin", () => (this.#atEdge = false));
    this.#showCursor();
  }

  /** Pick a tile of the rack up, or put it back. */
  hold(tile: RackTile, byPointer: boolean): void {
    if (byPointer && this.#dragged) return;
    if (tile.cell) this.draft.put(tile);
    else this.draft.held = this.draft.held === tile || !this.host.active ? undefined : tile;
    this.host.onChange();
    if (!byPointer && this.draft.held) this.board.focus();
  }

  startDrag(tile: RackTile, down: PointerEvent): void {
    this.#dragged = false;
    if (!this.host.active || down.button !== 0) return;
    const ghost = h(
      "span",
      "sl-rack-tile sl-dragged",
      { "aria-hidden": "true" },
      capitals(tile.letter),
    );
    followPointer(down, this.actions.signal, {
      move: (x, y) => {
        if (!this.#dragged && Math.hypot(x - down.clientX, y - down.clientY) < DRAG_START) return;
        if (!this.#dragged) this.board.element.append(ghost);
        this.#dragged = true;
        const box = this.board.element.getBoundingClientRect();
        // In fractions of the board, which full screen zooms.
        ghost.style.left = `${(100 * (x - box.left)) / box.width}%`;
        ghost.style.top = `${(100 * (y - box.top)) / box.height}%`;
      },
      end: (event) => {
        ghost.remove();
        if (!this.#dragged || event.type === "pointercancel") return;
        const cell = this.board.cellNear(event.clientX, event.clientY);
        if (cell && this.host.letterAt(cell)) return;
        this.draft.put(tile, cell);
        this.board.focus(cell);
        this.host.onChange();
      },
    });
  }

  #key({ key }: KeyboardEvent): boolean {
    if (!this.host.active) return false;
    if (!isLetter(key)) return this.#edit(key);
    this.#type(key);
    return true;
  }

  #edit(key: string): boolean {
    if (key === "Backspace" || key === "Delete") this.#erase();
    else if (key === "Escape") this.draft.recall();
    else return false;
    this.#atEdge = false;
    this.host.onChange();
    return true;
  }

  #press(cell: Cell, key?: string): void {
    if (!this.host.active || (!key && this.#dragged)) return;
    this.#atEdge = false;
    const { held } = this.draft;
    const lying = this.draft.on(cell);
    if (held && !this.host.letterAt(cell)) this.draft.put(held, cell);
    else if (key === "Enter" && this.draft.text) this.host.submit();
    else if (lying && !key) this.draft.put(lying);
    else if (key === " " || (!key && cell === this.#pressedAt)) this.#turnCursor();
    this.host.onChange();
  }

  /** Text may be a whole word from an input method. It stops at a letter that cannot go down. */
  #type(text: string): void {
    if (!this.host.active) return;
    const spelled = this.host.keepsAccents ? text.normalize().toLowerCase() : fold(text);
    for (const letter of [...spelled].filter(isLetter)) if (!this.#lay(letter)) break;
    this.host.onChange();
  }

  /** Letters already on the board can be typed through, or left out. */
  #lay(letter: string): boolean {
    let cell: Cell | undefined = this.board.current;
    while (cell && (this.host.letterAt(cell) ?? letter) !== letter) cell = this.#along(cell, 1);
    if (!cell || (this.#atEdge && this.draft.text)) {
      this.actions.say(`There is no room for ${capitals(letter)}: the board ends here.`, "bad");
      return false;
    }
    if (!this.host.letterAt(cell)) {
      const tile = this.draft.spare(letter, cell);
      if (!tile) {
        this.actions.say(`You have no ${capitals(letter)} left in your rack.`, "bad");
        return false;
      }
      this.draft.put(tile, cell);
    }
    const next = this.#along(cell, 1);
    this.#moveCursor(next ?? cell);
    this.#atEdge = !next;
    return true;
  }

  #erase(): void {
    let cell: Cell | undefined = this.board.current;
    if (!this.draft.on(cell)) {
      do cell = this.#along(cell, -1);
      while (cell && this.host.letterAt(cell));
    }
    const tile = cell && this.draft.on(cell);
    if (!tile) return;
    this.draft.put(tile);
    this.#moveCursor(cell);
  }

  #moveCursor(cell = this.board.current): void {
    if (this.composer.matches(":focus")) this.board.rest(cell);
    else this.board.focus(cell);
  }

  #along(cell: Cell, by: number): Cell | undefined {
    const [column, row] = placeOf(cell);
    const next = this.#down ? nameOf(column, row + by) : nameOf(column + by, row);
    return this.board.at(next) && next;
  }

  #turnCursor(): void {
    this.#down = !this.#down;
    this.#showCursor();
    this.actions.say(`Typing runs ${this.#down ? "down" : "across"}.`);
  }

  #showCursor(): void {
    patch(this.board.element, { "data-cursor": this.#down ? "down" : "across" });
  }
}
