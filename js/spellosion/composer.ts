/** A box whose letters go on the board, since an input method works only in a text box. */

import type { Board } from "../board/board";
import { patch } from "../ui/dom";
import { wordBox } from "../ui/word-box";

/** `onKey` hears the keys that edit, turn or send a word. */
export function composerBox(
  board: Board,
  type: (letters: string) => void,
  onKey: (key: string) => void,
): HTMLInputElement {
  const box = wordBox("Letters to put on the board", "Type", ({ key, shiftKey }) => {
    if (key.startsWith("Arrow")) board.focus();
    else if (/^(Enter|Backspace|Escape| )$/.test(key) && !shiftKey) onKey(key);
    else return false;
    return true;
  });
  const finish = () => {
    const letters = box.value;
    box.value = "";
    type(letters);
  };
  box.classList.add("sl-composer");
  box.addEventListener("input", (event) => (event as InputEvent).isComposing || finish());
  box.addEventListener("compositionend", finish);
  box.addEventListener("focus", () => patch(board.element, { "data-composing": true }));
  box.addEventListener("blur", () => patch(board.element, { "data-composing": false }));
  return box;
}
