/** The words to find on this board, ticked off, with the way to the other boards. */

import { counted } from "../core/english";
import { capitals } from "../core/letters";
import { button, buttonRow, enable } from "../ui/buttons";
import { type Child, h, patch, redraw, write } from "../ui/dom";
import { icon } from "../ui/icons";
import type { AssignmentScreen, Target } from "./screen";
import { Speaker } from "./speech";

export class Checklist {
  readonly element: HTMLElement;
  readonly #place = h("span", "sl-caption sl-grow");
  readonly #list = h("ul", "sl-targets sl-scroll", { tabindex: 0, "aria-label": "Words to find" });
  readonly #speaker: Speaker;
  readonly #buttons: Record<"again" | "back" | "on", HTMLElement>;
  #board = 1;

  constructor(goTo: (board: number) => void, tryAgain: () => void, signal: AbortSignal) {
    this.#speaker = new Speaker(signal);
    const step = (label: string, by: number) =>
      button(label, () => goTo(this.#board + by), {
        icon: by < 0 ? "left" : "right",
        kind: "bare",
      });
    this.#buttons = {
      again: button("Start this board again", tryAgain, { icon: "shuffle", kind: "bare" }),
      back: step("Previous board", -1),
      on: step("Following board", 1),
    };
    const head = buttonRow(this.#place, ...Object.values(this.#buttons));
    this.element = h("div", "sl-panel", {}, head, this.#speaker.trouble, this.#list);
  }

  show(screen: AssignmentScreen): void {
    const { board, boards, targets } = screen.assignment;
    const found = targets.filter((target) => target.found).length;
    const { again, back, on } = this.#buttons;
    this.#board = board;
    write(this.#place, `Board ${board} of ${boards} · found ${found} of ${targets.length}`);
    enable(again, screen.step > 0);
    enable(back, board > 1);
    enable(on, board < boards);
    back.hidden = on.hidden = boards === 1;
    const { speech } = screen;
    const defined = targets.some((target) => target.definition);
    patch(this.#list, { "data-defined": defined, "data-spoken": !!speech });
    if (speech) this.#speaker.prepare(speech.language);
    redraw(this.#list, [targets, speech], () =>
      targets.map((target, n) => item(target, this.#hearButton(speech?.texts[n], n + 1))),
    );
  }

  /** With no voice, a teacher reads the words out by these numbers, which the answer key has. */
  #hearButton(text: string | undefined, number: number): Child {
    if (!text) return null;
    const hear = button(String(number), () => this.#speaker.say(text), { icon: "sound" });
    patch(hear, { "aria-label": `Hear word ${number}` });
    return hear;
  }
}

function item({ word, definition, letters, found }: Target, hear: Child): HTMLElement {
  const words = [
    word && h("b", "", {}, capitals(word)),
    definition && ` ${definition}`,
    !word && h("small", "sl-muted", {}, ` (${counted(letters, "letter")})`),
  ];
  const state = h("span", "sl-unseen", {}, found ? ", found" : ", to find");
  return h(
    "li",
    "",
    { "data-found": found },
    icon("check"),
    hear,
    h("span", "", {}, ...words, state),
  );
}
