/** A clue's colours. Each has a mark and a meaning in words, so colour is never the only signal. */

import { capitals } from "../core/letters";
import { h } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";
import type { Colour } from "./frame";

const MARKS: Record<Colour, IconName> = { G: "check", Y: "help", "-": "cross" };

export const MEANINGS: Record<Colour, string> = {
  G: "in the right place",
  Y: "belongs elsewhere",
  "-": "does not match",
};

export function colourMark(colour: Colour): HTMLElement {
  return h("span", "sl-colour-mark", {}, icon(MARKS[colour]));
}

/** A word as a row of small coloured tiles. */
export function colouredWord(word: string, colours: string): HTMLElement {
  const letters = [...capitals(word)].map((letter, n) => [letter, colours[n] as Colour] as const);
  const label = letters.map(([letter, colour]) => `${letter} ${MEANINGS[colour]}`).join(", ");
  const tiles = letters.map(([letter, colour]) =>
    h("span", "sl-small-tile", { "data-colour": colour }, letter, colourMark(colour)),
  );
  return h("span", "sl-coloured", { role: "img", "aria-label": label }, ...tiles);
}

/** An owner's shape, which goes with their tint. */
export function ownerShape(seat: number): HTMLElement {
  return h("i", "sl-owner", { "data-seat": seat });
}
