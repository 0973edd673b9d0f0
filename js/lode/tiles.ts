/** Drawing the tiles of a round, and the motion and sound that confirm each move. */

import { type Board, type Cell, distance } from "../board/board";
import { counted } from "../core/english";
import { capitals } from "../core/letters";
import { h, patch, redraw } from "../ui/dom";
import { icon } from "../ui/icons";
import { bounce, burst, flourish, rise, shake } from "../ui/motion";
import { dig, mine, sound, word } from "../ui/sounds";
import type { LodeFrame, Odds, Tile } from "./frame";

const RIPPLE = 55; // ms from one ring of a flood to the next

export function drawTiles(board: Board, frame: LodeFrame, odds: Odds | undefined): void {
  for (const [cell, element] of board.cells) {
    const tile = frame.tiles[cell];
    if (!tile) continue;
    const chance = tile.look === "covered" ? odds?.[cell] : undefined;
    redraw(element, [tile, chance], () => {
      patch(element, {
        "data-look": tile.look,
        "data-once": tile.look === "covered",
        "aria-label": `${cell}, ${described(tile, chance)}`,
      });
      return [face(tile, chance)];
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

function face({ look, letter, clue, flag }: Tile, chance: number | undefined): HTMLElement {
  const element = h(
    "div",
    "sl-tile",
    { "data-flag": flag, "data-odds": chance === undefined ? null : certainty(chance) },
    letter && h("span", "sl-letter", {}, capitals(letter)),
    " ", // or the letter and its clue are one word to speech software
    clue !== undefined && h("span", "sl-clue", { "data-clue": clue }, String(clue)),
    (look === "hit" || look === "mine") && icon("mine"),
    flag && icon("flag"),
    chance !== undefined && h("span", "sl-odds", {}, percent(chance)),
  );
  if (chance !== undefined) element.style.setProperty("--sl-risk", percent(chance));
  return element;
}

function certainty(chance: number): string {
  return chance === 0 ? "safe" : chance === 1 ? "mine" : "unsure";
}

/** Only a certainty is ever 0% or 100%. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${certainty(chance) === "unsure" ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

function described(
  { look, letter = "", clue = 0, flag }: Tile,
  chance: number | undefined,
): string {
  const open = `${capitals(letter)}, ${counted(clue, "mine")} around`;
  const words = {
    covered: "covered",
    open,
    used: `used, ${open}`,
    hit: "a mine that you hit",
    mine: "a mine",
    buried: `never dug, ${capitals(letter)}`,
  };
  const odds = chance === undefined ? "" : `, ${percent(chance)} chance of a mine`;
  return `${words[look]}${flag ? ", flagged" : ""}${odds}`;
}
