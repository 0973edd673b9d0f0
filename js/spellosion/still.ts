/** A position of Spellosion, with no controls. */

import { capitals } from "../core/letters";
import type { Still } from "../game/still";
import type { SpellosionFrame } from "../protocol";
import { h, patch } from "../ui/dom";
import { colourMark, inWords } from "./colours";
import { drawSquare } from "./faces";

export const spellosionStill: Still<SpellosionFrame> = {
  label: "Crossword",

  draw(board, frame, names) {
    board.resize(frame.size);
    patch(board.element, { "data-cursor": "across" });
    for (const [cell, square] of Object.entries(frame.squares))
      drawSquare(board, cell, square, names, { centre: cell === frame.centre });
  },

  facts: ({ seats, rack, clues, secret }, names) => [
    ...seats.map(({ total }, seat) =>
      h("span", "", {}, h("i", "sl-owner", { "data-seat": seat }), ` ${names[seat]}: ${total}`),
    ),
    rack && h("span", "", {}, `Rack: ${[...capitals(rack)].join(" ")}`),
    secret && h("span", "", {}, `The secret: ${capitals(secret)}`),
    ...clues.map(({ word, colours }) => colouredWord(word, colours)),
  ],
};

function colouredWord(word: string, colours: string): HTMLElement {
  const tiles = [...capitals(word)].map((letter, n) =>
    h("span", "sl-small-tile", { "data-colour": colours[n] }, letter, colourMark(colours[n])),
  );
  return h("span", "sl-coloured", { role: "img", "aria-label": inWords(word, colours) }, ...tiles);
}
