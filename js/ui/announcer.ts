/** The line beside the board that says what each move did. It is also the live region. */

import { fill, h, patch } from "./dom";
import { shake } from "./motion";

export type Tone = "plain" | "good" | "bad" | "waiting";

const TWO_LINES = 88; // characters, beside a board

export class Announcer {
  readonly element = h("div", "sl-announcer", { role: "status", tabindex: 0 });
  #said: [text: string, tone: Tone] = ["", "plain"];
  #status: string | null = null;

  say(text: string, tone: Tone = "plain"): void {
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
    patch(this.element, { "data-tone": tone, "data-long": text.length > TWO_LINES });
    // A new node each time, so that a screen reader says the same sentence twice if need be.
    fill(this.element, h("span", "", {}, text));
  }
}
