/** How one square looks, and what a screen reader says of it. */

import type { Board, Cell } from "../board/board";
import { capitals } from "../core/letters";
import type { SpellosionSquare } from "../protocol";
import { h, patch } from "../ui/dom";
import { icon } from "../ui/icons";
import { colourMark, meaningOf } from "./colours";

/** What is true of a square just now, besides what its frame says. */
interface Facts {
  centre: boolean;
  draft?: string;
  suggested?: string;
  marked?: boolean;
  pops?: boolean;
  popped?: boolean;
}

export function drawSquare(
  board: Board,
  cell: Cell,
  square: SpellosionSquare,
  names: string[],
  facts: Facts,
): void {
  const letter = square.letter ?? facts.draft ?? facts.suggested;
  const kind = square.letter ? "played" : facts.draft ? "draft" : letter ? "suggested" : null;
  const owner = square.owner === undefined ? null : names[square.owner];
  board.show(cell, [square, facts, owner], (element) => {
    const words = [
      letter ? capitals(letter) : facts.centre ? "centre star" : "empty",
      kind !== "played" && kind,
      square.colour && meaningOf(square.colour),
      owner && `owner: ${owner}`,
      square.orbs > 0 && `${square.orbs} of ${square.slots} orbs`,
      facts.marked && "last play",
      facts.popped && "popped",
      facts.pops && "would pop",
    ];
    patch(element, {
      "data-seat": square.owner,
      "data-tile": kind,
      "data-marked": facts.marked,
      "data-pops": facts.pops,
      "data-popped": facts.popped,
    });
    return {
      spoken: words.filter(Boolean).join(", "),
      blank: !letter && !owner,
      children: [face(square, letter, facts.centre), facts.pops && icon("blast")],
    };
  });
}

function face(
  { slots, orbs, owner, colour }: SpellosionSquare,
  letter: string | undefined,
  centre: boolean,
): HTMLElement {
  const dots = Array.from({ length: Math.max(slots, orbs) }, (_, n) =>
    h("i", "", { "data-full": n < orbs }),
  );
  return h(
    "div",
    "sl-tile",
    { "data-colour": colour },
    letter ? h("span", "sl-letter", {}, capitals(letter)) : centre && icon("star"),
    owner !== undefined && h("i", "sl-owner", { "data-seat": owner }),
    colour && colourMark(colour),
    h("span", "sl-orbs", {}, ...dots),
  );
}
