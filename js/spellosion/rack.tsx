/** The rack, and what the tiles put down so far would score. */

import { counted } from "../core/english";
import { capitals } from "../core/letters";
import { button, buttonRow, enable } from "../ui/buttons";
import { fill, h, patch, write } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Draft } from "./draft";
import type { PlayPreview } from "./frame";
import type { Placing, PlacingHost } from "./placing";

const PLACES = 7;

export class Rack {
  readonly element: HTMLElement;
  readonly #places: HTMLElement[];
  readonly #verdict = h("div", "sl-verdict", { "aria-live": "polite" });
  readonly #recall: HTMLElement;
  readonly #play: HTMLElement;

  constructor(
    private readonly draft: Draft,
    placing: Placing,
    host: PlacingHost,
  ) {
    const changing = (change: () => void) => () => {
      change();
      host.onChange();
    };
    this.#places = Array.from({ length: PLACES }, (_, n) => {
      const place = h("button", "sl-rack-tile", { type: "button" });
      place.addEventListener("click", (event) => {
        const tile = draft.tiles[n];
        if (tile) placing.hold(tile, event.detail > 0);
      });
      place.addEventListener("pointerdown", (event) => {
        const tile = draft.tiles[n];
        if (tile) placing.startDrag(tile, event);
      });
      return place;
    });
    const shuffle = button(
      "Shuffle",
      changing(() => draft.shuffle()),
      { icon: "shuffle", kind: "bare" },
    );
    this.#recall = button(
      "Recall",
      changing(() => draft.recall()),
      { icon: "undo", kind: "bare" },
    );
    this.#play = button("Play", () => host.submit(), { kind: "primary" });
    const tiles = h(
      "div",
      "sl-rack",
      { role: "group", "aria-label": "Your rack" },
      ...this.#places,
    );
    this.element = h(
      "div",
      "sl-stack sl-racked",
      {},
      buttonRow(tiles, shuffle, this.#recall),
      buttonRow(this.#verdict, placing.composer, this.#play),
    );
  }

  show(): void {
    const { tiles, held, text } = this.draft;
    for (const [n, place] of this.#places.entries()) {
      const tile = tiles[n];
      const letter = capitals(tile?.letter ?? "");
      write(place, letter);
      patch(place, {
        hidden: !tile,
        "data-placed": !!tile?.cell,
        "aria-pressed": String(!!tile && tile === held),
        "aria-label": tile?.cell && `${letter}, on ${tile.cell}: take it back`,
      });
    }
    enable(this.#recall, !!text);
    enable(this.#play, !!text);
  }

  /** What Python makes of the draft, or with no draft, a line of `guidance`. */
  showVerdict(preview: PlayPreview | null, guidance = ""): void {
    patch(this.element, { "data-verdict": preview && (preview.valid ? "valid" : "invalid") });
    if (!preview) {
      fill(this.#verdict, guidance);
      return;
    }
    const words = preview.words.map(({ word, valid }) =>
      h(
        "span",
        "sl-formed",
        { "data-valid": valid },
        icon(valid ? "check" : "cross"),
        capitals(word),
      ),
    );
    const worth = [
      counted(preview.points, "point"),
      preview.bonus > 0 && "all 7 tiles!",
      counted(preview.gained.length, "square"),
      preview.pops.length > 0 && counted(preview.pops.length, "pop"),
    ];
    const unknown = preview.code === "unknown-word" && words.length > 0;
    if (preview.valid)
      fill(this.#verdict, ...words, h("b", "", {}, worth.filter(Boolean).join(", ")));
    else fill(this.#verdict, ...(unknown ? [...words, "Not in the word list."] : [preview.reason]));
  }
}
