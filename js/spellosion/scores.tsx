/** Both totals, each split into words, squares and any bonus, with the bag between them. */

import { counted } from "../core/english";
import { h, patch, redraw } from "../ui/dom";
import { bounce } from "../ui/motion";
import { ownerShape } from "./colours";
import type { Seat, SpellosionFrame } from "./frame";

export class Scores {
  readonly #seats = [0, 1].map((seat) => h("div", "sl-stat sl-seat", { "data-seat": seat }));
  readonly #bag = h("div", "sl-stat", { "data-stat": "bag" });
  readonly element = h("div", "sl-stats", {}, this.#seats[0], this.#bag, this.#seats[1]);

  show(frame: SpellosionFrame, names: string[], animate: boolean): void {
    for (const [n, element] of this.#seats.entries()) {
      const seat = frame.seats[n];
      if (!seat) continue;
      const name = names[n] ?? "";
      const toMove = !frame.over && frame.turn === n;
      patch(element, {
        "aria-current": toMove && "true",
        title: `${counted(seat.guesses, "guess", "guesses")} and ${counted(seat.swaps, "swap")} left`,
      });
      const changed = redraw(
        element,
        [name, seat.points, seat.squares, seat.bonus, frame.rules],
        () => [
          h("span", "sl-name", {}, ownerShape(n), h("span", "", {}, name)),
          h("b", "", {}, String(seat.total)),
          ...sumOf(seat, frame.rules).map((line) => h("small", "", {}, line)),
        ],
      );
      const total = element.querySelector("b");
      if (changed && animate && total) bounce(total);
    }
    redraw(this.#bag, frame.bag, () => [
      h("b", "", {}, String(frame.bag)),
      h("span", "sl-caption", {}, "In bag"),
    ]);
  }
}

function sumOf({ points, squares, bonus }: Seat, rules: SpellosionFrame["rules"]): string[] {
  return rules === "showdown"
    ? [`words ${points}, bonus\u00a0${bonus}`, `squares ${squares}×2`]
    : [`words ${points} + squares ${squares}`];
}
