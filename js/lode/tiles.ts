/** Drawing the tiles of a round, and the motion and sound that confirm each move. */

import { type Board, type Cell, distance, placeOf } from "../board/board";
import { counted } from "../core/english";
import { capitals } from "../core/letters";
import type { LodeFrame, LodeTile } from "../protocol";
import { h, patch } from "../ui/dom";
import { icon } from "../ui/icons";
import { bounce, burst, flourish, rise, shake } from "../ui/motion";
import { dig, mine, sound, word } from "../ui/sounds";

const RIPPLE = 55; // ms from one ring of a flood to the next

export function drawTiles(board: Board, { tiles }: Pick<LodeFrame, "tiles">): void {
  const places = Object.keys(tiles).map(placeOf);
  const count = (axis: 0 | 1) => 1 + Math.max(...places.map((place) => place[axis]));
  board.resize(count(0), count(1));
  for (const [cell, tile] of Object.entries(tiles)) {
    board.show(cell, tile, (element) => {
      const covered = tile.look === "covered";
      patch(element, { "data-look": tile.look, "data-once": covered });
      return { spoken: described(tile), blank: covered && !tile.flag, children: [face(tile)] };
    });
  }
}

export function animateMove(board: Board, { last, words }: LodeFrame): void {
  const start = last?.cells[0];
  if (!last || !start) return;
  const faceAt = (cell: Cell) => board.at(cell)?.firstElementChild;
  for (const [n, cell] of last.cells.entries()) {
    const tile = faceAt(cell);
    if (!tile) continue;
    if (last.kind === "open") {
      const crumble = { opacity: [1, 0], scale: [1, 0.5], rotate: ["0deg", "14deg"] };
      const delay = distance(start, cell) * RIPPLE;
      flourish(tile, h("span", "sl-cover"), crumble, { duration: 200, delay });
    } else if (last.kind !== "unflag") {
      bounce(tile, n * RIPPLE);
    }
  }
  const end = board.at(last.cells.at(-1) ?? start);
  if (!end) return;
  if (last.kind === "open") {
    sound(end, dig(1 + Math.max(...last.cells.map((cell) => distance(start, cell)))));
  } else if (last.kind === "word") {
    sound(end, word(last.cells.length));
    rise(end, `+${words.at(-1)?.points}`);
  } else if (last.kind === "mine") {
    sound(end, mine());
    burst(end, 14, 70);
    shake(board.element);
  }
}

function face({ look, letter, clue, flag }: LodeTile): HTMLElement {
  return h(
    "div",
    "sl-tile",
    { "data-flag": flag },
    letter && h("span", "sl-letter", {}, capitals(letter)),
    " ", // or the letter and its clue are one word to speech software
    clue !== undefined && h("span", "sl-clue", { "data-clue": clue }, String(clue)),
    (look === "hit" || look === "mine") && icon("mine"),
    flag && icon("flag"),
  );
}

function described({ look, letter = "", clue = 0, flag }: LodeTile): string {
  const open = `${letter && `${capitals(letter)}, `}${counted(clue, "mine")} around`;
  const words = {
    covered: "covered",
    open,
    used: `used, ${open}`,
    hit: "a mine that you hit",
    mine: "a mine",
    buried: `never dug, ${capitals(letter)}`,
  };
  return `${words[look]}${flag ? ", flagged" : ""}`;
}
