/** Mouse, touch and keys on a board, each turned into exactly one gesture. */

import { isAltLetter } from "../core/letters";
import { Timer, within } from "../core/lifetime";
import { isChord } from "../ui/dom";
import type { Board, Cell } from "./board";

export interface Gestures {
  /** A click, a tap, Enter or Space. `key` says which key, if it was one. */
  press(cell: Cell, key?: string): void;
  /** A right-click, a Control- or Command-click, or a long press. */
  secondary?(cell: Cell): void;
  /** A drag has left its first cell. Returns what to call for each cell that it enters. */
  drag?(from: Cell): ((cell: Cell) => void) | undefined;
  /** Any other key, with the cell that has the focus if one does. Returns whether it was used. */
  key(event: KeyboardEvent, cell?: Cell): boolean;
}

const LONG_PRESS = 450; // ms
const SLOP = 10; // px that a resting finger may wander
// A drag enters a cell only near its middle, so that a diagonal does not clip the cells beside it.
const REACH = 0.42;

export function listenForGestures(board: Board, gestures: Gestures, signal: AbortSignal): void {
  const longPress = new Timer(signal);
  let touch = false;
  let spent = false; // this press has been a long press or a drag, so its click means nothing
  let menu = false; // this press has fired `contextmenu`

  const press = (cell: Cell, key?: string) =>
    board.onPick ? board.onPick(cell) : gestures.press(cell, key);
  const secondary = (cell: Cell) => board.onPick || gestures.secondary?.(cell);

  board.grid.addEventListener("pointerdown", (down) => {
    const cell = board.cellOf(down);
    touch = down.pointerType !== "mouse";
    spent = menu = false;
    if (!cell || down.button !== 0) return;
    // iOS fires no `contextmenu` on a long press, so a timer finds one.
    if (touch && gestures.secondary) {
      longPress.set(LONG_PRESS, () => {
        spent = true;
        secondary(cell);
      });
    }
    let entered: ((cell: Cell) => void) | undefined;
    let at = cell;
    followPointer(down, signal, {
      move(x, y) {
        if (Math.hypot(x - down.clientX, y - down.clientY) > SLOP) longPress.cancel();
        const near = board.cellNear(x, y, REACH);
        if (!near || near === at || board.onPick) return;
        at = near;
        entered ??= gestures.drag?.(cell);
        spent = true;
        entered?.(near);
      },
      end: () => longPress.cancel(),
    });
  });

  board.grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const cell = board.cellOf(event);
    // Android fires this on a long press too: whichever comes first, it or the timer, counts.
    if (cell && !spent) secondary(cell);
    longPress.cancel();
    spent = touch;
    menu = true;
  });

  board.grid.addEventListener("click", (event) => {
    const cell = board.cellOf(event);
    if (cell && !spent) {
      if (!event.ctrlKey && !event.metaKey) press(cell);
      else if (!menu) secondary(cell); // Safari's Control-click fires both events
    }
    spent = menu = false;
  });

  board.grid.addEventListener("keydown", (event) => {
    spent = touch = false;
    if (
      (event.key !== "Enter" && event.key !== " ") ||
      isChord(event) ||
      (event.shiftKey && event.key === "Enter")
    )
      return;
    event.preventDefault();
    if (!event.repeat) press(board.current, event.key);
  });

  board.onKey = (event) =>
    !board.onPick &&
    (!isChord(event) || isAltLetter(event)) &&
    gestures.key(event, board.cellOf(event));
}

export interface Follower {
  move(x: number, y: number): void;
  end(event: PointerEvent): void;
}

/** Follow a pressed pointer until it lifts. A fast stroke is told in steps, so none is skipped. */
export function followPointer(down: PointerEvent, signal: AbortSignal, follower: Follower): void {
  const lifted = within(signal);
  const options = { signal: lifted.signal, capture: true };
  let [x, y] = [down.clientX, down.clientY];

  const move = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    const steps = Math.ceil(Math.hypot(dx, dy) / SLOP);
    for (let n = 1; n <= steps; n++) follower.move(x + (dx * n) / steps, y + (dy * n) / steps);
    [x, y] = [event.clientX, event.clientY];
  };
  const end = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    lifted.abort();
    follower.end(event);
  };
  window.addEventListener("pointermove", move, options);
  window.addEventListener("pointerup", end, options);
  window.addEventListener("pointercancel", end, options);
}
