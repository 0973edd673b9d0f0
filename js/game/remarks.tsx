/** Sentences about the board. Pointing at one lights the cells that it names and shows its move. */

import { render } from "preact";
import type { RemarkJson } from "../protocol";
import { Button } from "../ui/buttons";
import { h, scrollWithin } from "../ui/dom";
import { Definable } from "./definitions";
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
    this.light(lit);
    const item = this.element.children[lit ?? 0];
    if (item) scrollWithin(this.element, item);
  }

  light(lit: number | null): void {
    const remark = lit === null ? undefined : this.#remarks[lit];
    if (!!remark !== this.#lit) this.options.onLight?.(!!remark);
    this.#lit = !!remark;
    render(
      this.#remarks.map((each, n) => this.#item(each, n, n === lit)),
      this.element,
    );
    this.view.board.draw(remark?.drawing ?? {});
    this.view.suggest?.(remark?.move ?? null);
  }

  #item({ text, move }: Remark, n: number, lit: boolean) {
    const { play } = this.options;
    const light = () => lit || this.light(n);
    return (
      <li
        class="sl-remark"
        data-lit={lit ? "" : undefined}
        onPointerMove={light}
        onPointerDown={light}
        onFocusIn={light}
      >
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the focus lights its cells */}
        <span tabIndex={0}>
          <Definable text={text} />
        </span>
        {play && move && <Button act={() => play(move)}>Do it</Button>}
      </li>
    );
  }
}
