/** The words to find on this board, ticked off, with the way to the other boards. */

import { counted } from "../core/english";
import { button, buttonRow, enable } from "../ui/buttons";
import { h, patch, redraw, write } from "../ui/dom";
import { icon } from "../ui/icons";
import type { AssignmentScreen, Target } from "./screen";

export class Checklist {
  readonly element: HTMLElement;
  readonly #place = h("span", "sl-caption sl-grow");
  readonly #list = h("ul", "sl-targets sl-scroll", { tabindex: 0, "aria-label": "Words to find" });
  readonly #buttons: Record<"again" | "back" | "on", HTMLElement>;
  #board = 1;

  constructor(goTo: (board: number) => void, tryAgain: () => void) {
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
    this.element = h("div", "sl-panel", {}, head, this.#list);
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
    patch(this.#list, { "data-defined": targets.some((target) => target.definition) });
    redraw(this.#list, targets, () => targets.map(item));
  }
}

function item({ word, definition, letters, found }: Target): HTMLElement {
  const words = [
    word && h("b", "", {}, word.toUpperCase()),
    definition && ` ${definition}`,
    !word && h("small", "sl-muted", {}, ` (${counted(letters, "letter")})`),
  ];
  const state = h("span", "sl-unseen", {}, found ? ", found" : ", to find");
  return h("li", "", { "data-found": found }, icon("check"), h("span", "", {}, ...words, state));
}
