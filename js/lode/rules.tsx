import { ruleList } from "../ui/prose";
import type { LodeFrame } from "./frame";

const TILES = 64;

/** An easy board has fewer mines, and an assignment says in `more` how its words differ. */
export const rules = (frame?: LodeFrame, more = "") => [
  ruleList([
    [
      "pick",
      "Dig.",
      `Click a tile to open it. ${minesIn(frame)} tiles hide mines. Open the other ${TILES - minesIn(frame)} to clear the board.`,
    ],
    [
      "search",
      "Read the clues.",
      "The small number counts the mines in the eight tiles around. A 0 opens all of them for you.",
    ],
    [
      "flag",
      "Flag.",
      "Right-click, Control- or Command-click, long-press or press F to mark a mine. A flag is only your note.",
    ],
    [
      "heart",
      "Hearts.",
      "You start with 3, and a mine costs 1. With none left, the round is over and keeps its score.",
    ],
    [
      "gem",
      "Spell.",
      `Drag through, tap or type a word of 4 or more letters. ${more}Each tile must touch the last, corners too, and is used once. No word twice.`,
    ],
    [
      "star",
      "Score.",
      "4 letters: 40. 5: 60. 6: 90. 7: 130. 8: 180, and on up. A word also wins 1 heart, 2 from six letters and 3 from eight.",
    ],
    ["check", "Finish.", "When the board is clear, spell what you still can, then press Finish."],
    [
      "right",
      "Keys.",
      "Arrows move. Enter or Space digs, or adds a letter. Enter again submits, Backspace steps back, Escape clears. In a typed word, Up and Down choose the path.",
    ],
  ]),
];

function minesIn(frame?: LodeFrame): number {
  if (!frame) return 16;
  const marked = Object.values(frame.tiles).filter(({ flag, look }) => flag || look === "hit");
  return frame.minesLeft + marked.length;
}
