/** Sentences about the board. Pointing at one lights the cells that it names and shows its move. */

import type { RemarkJson } from "../protocol";
import { button } from "../ui/buttons";
import { fill, h, patch, scrollWithin } from "../ui/dom";
import { definable } from "./definitions";
import type { Frame, GameView } from "./view";

export type Remark = RemarkJson;

export interface RemarkOptions {
  /** If given, a remark that has a move also has a button that plays it. */
  play?(move: string): void;
  /** Hears when a remark is lit, or when none is any more. */
  onLight?(lit: boolean): void;
}

export class Remarks {
  readonly element = h("ul", "sl-remarks");
  #remarks: Remark[] = [];
  #lit = false;

  constructor(
    private readonly view: GameView<Frame>,
    private readonly options: RemarkOptions = {},
  ) {}

  show(remarks: Remark[], lit: number | null = 0): void {
    this.#remarks = remarks;
    fill(this.element, ...remarks.map((remark, n) => this.#item(remark, n)));
    this.light(lit);
    const item = this.element.children[lit ?? 0];
    if (item) scrollWithin(this.element, item);
  }

  light(lit: number | null): void {
    const remark = lit === null ? undefined : this.#remarks[lit];
    if (!!remark !== this.#lit) this.options.onLight?.(!!remark);
    this.#lit = !!remark;
    for (const [n, item] of [...this.element.children].entries())
      patch(item, { "data-lit": n === lit });
    this.view.board.draw(remark?.drawing ?? {});
    this.view.suggest?.(remark?.move ?? null);
  }

  #item({ text, move }: Remark, n: number): HTMLElement {
    const { play } = this.options;
    const action = play && move && button("Do it", () => play(move));
    const item = h(
      "li",
      "sl-remark",
      {},
      h("span", "", { tabindex: 0 }, ...definable(text)),
      action,
    );
    for (const type of ["pointermove", "pointerdown", "focusin"]) {
      item.addEventListener(type, () => item.hasAttribute("data-lit") || this.light(n));
    }
    return item;
  }
}
