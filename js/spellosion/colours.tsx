/** A clue's colours. Each has a mark and a meaning in words, so colour is never the only signal. */

import { capitals } from "../core/letters";
import { h } from "../ui/dom";
import { Icon, type IconName, icon } from "../ui/icons";

const MARKS: Record<string, IconName> = { G: "check", Y: "help" };

export function meaningOf(colour?: string): string {
  return colour === "G"
    ? "in the right place"
    : colour === "Y"
      ? "belongs elsewhere"
      : "does not match";
}

export function markOf(colour = ""): IconName {
  return MARKS[colour] ?? "cross";
}

export function colourMark(colour?: string): HTMLElement {
  return h("span", "sl-colour-mark", {}, icon(markOf(colour)));
}

export function inWords(word: string, colours: string): string {
  return [...capitals(word)].map((letter, n) => `${letter} ${meaningOf(colours[n])}`).join(", ");
}

/** A word as a row of small coloured tiles. */
export function ColouredTiles({ word, colours = "GGGG" }: { word: string; colours?: string }) {
  return (
    <span class="sl-coloured" role="img" aria-label={inWords(word, colours)}>
      {[...capitals(word)].map((letter, n) => (
        <span class="sl-small-tile" data-colour={colours[n]}>
          {letter}
          <span class="sl-colour-mark">
            <Icon name={markOf(colours[n])} />
          </span>
        </span>
      ))}
    </span>
  );
}
