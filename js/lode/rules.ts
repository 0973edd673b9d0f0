import { ruleList } from "../ui/prose";

export const rules = () => [
  ruleList([
    [
      "pick",
      "Dig.",
      "Click a tile to open it. 48 tiles hide letters and 16 hide mines. Open all 48 to clear the board.",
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
      "Drag through, tap or type a word of 4 or more letters. Each tile must touch the last, corners too, and is used once. No word twice.",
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
