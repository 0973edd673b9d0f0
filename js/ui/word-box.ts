/** A text box for one word, in any alphabet. */

import { isComposing } from "../core/letters";
import { h } from "./dom";

const LONGEST = 80; // characters: the longest target, with its spaces

/** `onKey` hears every key but those of an input method, and returns whether it used one. */
export function wordBox(
  label: string,
  placeholder: string,
  onKey: (event: KeyboardEvent) => boolean,
): HTMLInputElement {
  const box = h("input", "sl-input sl-word", {
    type: "text",
    "aria-label": label,
    placeholder,
    maxlength: LONGEST,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  box.addEventListener("keydown", (event) => {
    if (isComposing(event)) event.stopPropagation();
    else if (onKey(event)) event.preventDefault();
  });
  box.addEventListener("input", () => setWord(box));
  return box;
}

/** The box shows capitals, unless a browser would draw the one tile ß as SS. */
export function setWord(box: HTMLInputElement, word = box.value): void {
  if (box.value !== word) box.value = word;
  box.style.textTransform = word.includes("ß") ? "none" : "";
}
