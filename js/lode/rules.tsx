import { ASKING_KEYS } from "../game/asking";
import type { LodeFrame } from "../protocol";
import { Rule } from "../ui/prose";

const TILES = 64;

/** An easy board has fewer mines, and an assignment says in `more` how its words differ. */
export const rules = (frame?: LodeFrame, more = "") => (
  <ul class="sl-rules">
    <Rule icon="pick" title="Dig.">
      Click a tile to open it. {minesIn(frame)} tiles hide mines. Open the other{" "}
      {TILES - minesIn(frame)} to clear the board.
    </Rule>
    <Rule icon="search" title="Read the clues.">
      The small number counts the mines in the eight tiles around. A 0 opens all of them for you.
    </Rule>
    <Rule icon="flag" title="Flag.">
      Right-click, Control- or Command-click, long-press or press F to mark a mine. A flag is only
      your note.
    </Rule>
    <Rule icon="heart" title="Hearts.">
      You start with 3, and a mine costs 1. With none left, the round is over and keeps its score.
    </Rule>
    <Rule icon="gem" title="Spell.">
      Drag through, tap or type a word of 4 or more letters. {more}Each tile must touch the last,
      corners too, and is used once. No word twice.
    </Rule>
    <Rule icon="star" title="Score.">
      4 letters: 40. 5: 60. 6: 90. 7: 130. 8: 180, and on up. A word also wins 1 heart, 2 from six
      letters and 3 from eight.
    </Rule>
    <Rule icon="check" title="Finish.">
      When the board is clear, spell what you still can, then press Finish.
    </Rule>
    <Rule icon="right" title="Keys.">
      Arrows move. Enter or Space digs, or adds a letter. Enter again submits, Backspace steps back,
      Escape clears. In a typed word, Up and Down choose the path. {ASKING_KEYS}.
    </Rule>
  </ul>
);

function minesIn(frame?: LodeFrame): number {
  if (!frame) return 16;
  const marked = Object.values(frame.tiles).filter(({ flag, look }) => flag || look === "hit");
  return frame.minesLeft + marked.length;
}
