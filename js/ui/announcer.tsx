/** The line beside the board that says what each move did. It is also the live region. */

import { type ComponentChildren, render } from "preact";
import { h, patch } from "./dom";
import { shake } from "./motion";

export type Tone = "plain" | "good" | "bad" | "waiting";

const TWO_LINES = 88; // characters, beside a board

export class Announcer {
  // If it were atomic, a screen reader that lags would skip a move and say the reply to it twice.
  readonly #live = h("span", "", { role: "status", "aria-atomic": "false" });
  readonly element = h("div", "sl-announcer", { tabindex: 0 }, h("span", "", {}, this.#live));
  #said: [text: string, tone: Tone] = ["", "plain"];
  #earlier = "";
  #status: string | null = null;

  /** `nodesOf` lets a lesson show its author's markup. */
  constructor(private readonly nodesOf: (text: string) => ComponentChildren = (text) => text) {}

  /** `earlier` stays in sight above it. A screen reader has heard that already. */
  say(text: string, tone: Tone = "plain", earlier = ""): void {
    this.#earlier = earlier;
    this.#said = [text, tone];
    this.#show();
    if (tone === "bad") shake(this.element);
  }

  /** Trouble with the link to Python comes before anything else, for as long as it lasts. */
  status(text: string | null): void {
    if (text === this.#status) return;
    this.#status = text;
    this.#show();
  }

  #show(): void {
    const [text, tone] = this.#status ? [this.#status, "waiting"] : this.#said;
    const earlier = this.#status ? "" : this.#earlier;
    patch(this.element, { "data-tone": tone, "data-long": (earlier + text).length > TWO_LINES });
    this.#live.previousSibling?.remove();
    if (earlier) this.#live.before(h("span", "sl-muted", {}, `${earlier} `));
    // A new node each time, so that a screen reader says the same sentence twice if need be.
    const saying = h("span");
    render(this.nodesOf(text), saying);
    this.#live.replaceChildren(saying);
  }
}
