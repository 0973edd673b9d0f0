/** A cell's drawing on a board, and the board's clicks to the cell. `widgets/drawn.py` is the other half. */

import type { AnyModel } from "@anywidget/types";
import type { Board, Cell } from "../board/board";
import type { CallbackError, Click, DrawingJson } from "../protocol";
import { ifKernel, linked, listenTo } from "../transports/traits";
import { isChord, patch } from "../ui/dom";

const PARTS: (keyof DrawingJson)[] = ["marks", "heat", "labels", "paths", "caption"];
const MOVE_FIRST = 60; // ms for which a click's move has the kernel and the page to itself

export function followCell(board: Board, model: AnyModel, signal: AbortSignal): void {
  const draw = () =>
    board.draw(Object.fromEntries(PARTS.map((part) => [part, model.get(part)])), "cell");
  for (const part of PARTS) listenTo(model, `change:${part}`, draw, signal);
  draw();
  followClicks(board, model, signal);
}

function followClicks(board: Board, model: AnyModel, signal: AbortSignal): void {
  const selected = linked<Cell | null>(model, "selected", signal);
  const heard = linked<boolean>(model, "_hears_clicks", signal);
  // A click that plays a move shows what it did, and needs no ring as well.
  let played: Cell | null = null;
  const show = () => {
    if (selected.get() !== played) played = null;
    board.select(played ? null : selected.get());
    patch(board.element, { "data-heard": heard.get() });
  };
  selected.listen(show);
  heard.listen(show);
  show();

  const click = (event: Event) => {
    const cell = board.cellOf(event);
    if (!cell || board.onPick) return;
    const plays = board.element.hasAttribute("data-active");
    board.warn("");
    setTimeout(
      () => {
        played = plays ? cell : null;
        selected.set(cell);
        show();
        if (heard.get()) ifKernel(() => model.send({ kind: "click", cell } satisfies Click));
      },
      plays ? MOVE_FIRST : 0,
    );
  };
  const press = (event: KeyboardEvent) => {
    if (!["Enter", " "].includes(event.key) || isChord(event) || event.shiftKey) return;
    event.preventDefault();
    click(event);
  };
  const plainClick = (event: MouseEvent) => event.ctrlKey || event.metaKey || click(event);
  board.grid.addEventListener("click", plainClick, { signal, capture: true });
  board.grid.addEventListener("keydown", press, { signal, capture: true });

  const hear = ({ kind, text }: CallbackError) => kind === "callback-error" && board.warn(text);
  listenTo(model, "msg:custom", hear, signal);
}
