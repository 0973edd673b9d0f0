/** A position of Spell Lode, with no controls. */

import { counted } from "../core/english";
import type { Still } from "../game/still";
import type { LodeFrame } from "../protocol";
import { h } from "../ui/dom";
import { drawTiles } from "./tiles";

export const lodeStill: Still<LodeFrame> = {
  label: "Minefield",

  draw(board, frame) {
    drawTiles(board, frame);
    board.trace(frame.words.map(({ path }) => ({ path, style: "played" })));
  },

  facts({ tiles, minesLeft, hearts, score }) {
    const known = Object.values(tiles).filter(({ look, flag }) => flag || look === "hit");
    const facts = [
      `${counted(minesLeft + known.length, "mine")} in all`,
      counted(hearts, "heart"),
      score > 0 && counted(score, "point"),
    ];
    return facts.map((fact) => fact && h("span", "", {}, fact));
  },
};
