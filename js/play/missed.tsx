/** The best words that a finished game missed. The one that is lit is traced on the board. */

import { type Remark, Remarks } from "../game/remarks";
import type { Frame, GameView } from "../game/view";
import { h } from "../ui/dom";

export class Missed {
  readonly element = h("div", "sl-panel sl-missed", { hidden: true });
  readonly #remarks: Remarks;
  #key = "[]";

  constructor(view: GameView<Frame>) {
    this.#remarks = new Remarks(view);
    this.element.append(h("span", "sl-caption", {}, "Best words missed"), this.#remarks.element);
  }

  show(missed: Remark[] = []): void {
    const key = JSON.stringify(missed);
    if (key === this.#key) return;
    this.#key = key;
    this.element.hidden = missed.length === 0;
    this.#remarks.show(missed);
  }
}
