/** Hearts, score and counts, and the list of words found. */

import { counted } from "../core/english";
import { capitals } from "../core/letters";
import { definable } from "../game/definitions";
import { h, patch, redraw, write } from "../ui/dom";
import { icon } from "../ui/icons";
import { bounce, flourish } from "../ui/motion";
import type { LodeFrame } from "./frame";

const MOST_HEARTS_DRAWN = 4;

export class Stats {
  readonly element: HTMLElement;
  readonly words = h("div", "sl-panel sl-scroll", {
    tabindex: 0,
    role: "group",
    "aria-label": "Words found",
  });
  readonly #hearts = h("b", "sl-hearts", { role: "img" });
  readonly #score = h("b");
  readonly #safe = h("b");
  readonly #mines = h("b");
  #before: LodeFrame | undefined;

  constructor() {
    const stat = (name: string, value: HTMLElement, label: string) =>
      h("div", "sl-stat", { "data-stat": name }, value, h("span", "sl-caption", {}, label));
    this.element = h(
      "div",
      "sl-stats",
      {},
      stat("hearts", this.#hearts, "Hearts"),
      stat("score", this.#score, "Score"),
      stat("safe", this.#safe, "Safe left"),
      stat("mines", this.#mines, "Mines left"),
    );
  }

  show(frame: LodeFrame, animate: boolean): void {
    const { hearts, words } = frame;
    redraw(this.#hearts, hearts, () =>
      hearts > 0 && hearts <= MOST_HEARTS_DRAWN
        ? Array.from({ length: hearts }, () => icon("heart"))
        : [icon("heart"), String(hearts)],
    );
    patch(this.#hearts, { "aria-label": counted(hearts, "heart"), "data-none": hearts === 0 });
    write(this.#score, frame.score);
    write(this.#safe, frame.safeLeft);
    write(this.#mines, Math.abs(frame.minesLeft));
    const caption = this.#mines.nextElementSibling;
    if (caption) write(caption, frame.minesLeft < 0 ? "Extra flags" : "Mines left");
    redraw(this.words, words, () => [
      h("span", "sl-caption", {}, `Words found: ${words.length}`),
      words.length > 0
        ? h("ul", "sl-chips", {}, ...words.map(({ word, points }) => chip(word, points)))
        : h(
            "p",
            "sl-muted",
            {},
            "Join open tiles that touch to spell a word. Words win points and hearts.",
          ),
    ]);
    if (animate && this.#before) this.#animate(this.#before, frame);
    this.#before = frame;
  }

  #animate(before: LodeFrame, after: LodeFrame): void {
    if (after.score > before.score) bounce(this.#score);
    if (after.hearts > before.hearts) bounce(this.#hearts);
    if (after.hearts >= before.hearts) return;
    for (const side of [-1, 1]) {
      const half = h("span", "sl-broken", { "data-side": side }, icon("heart"));
      const fall = {
        translate: ["0 0", `${side * 16}px 34px`],
        rotate: ["0deg", `${side * 50}deg`],
        opacity: [1, 1, 0],
      };
      flourish(this.#hearts, half, fall, { duration: 900, easing: "ease-in" });
    }
  }
}

function chip(word: string, points: number): HTMLElement {
  return h("li", "sl-chip", {}, h("b", "", {}, ...definable(capitals(word))), ` ${points}`);
}
