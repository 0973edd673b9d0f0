/** The hint's ladder, climbed a sentence at a time: where to look, then why, then the move. */

import { render } from "preact";
import { type Remark, Remarks } from "../game/remarks";
import type { Screen } from "../game/screen";
import type { Frame, GameView } from "../game/view";
import { Button } from "../ui/buttons";
import { focusedIn, focusOn, h, reveal } from "../ui/dom";
import { Slot } from "../ui/slot";

export class Hints {
  readonly element = h("div", "sl-panel sl-hints", { hidden: true });
  readonly #remarks: Remarks;
  #ladder: Remark[][] = [];
  #rung = 0;
  #sentence = 0;
  #key = "";

  constructor(
    view: GameView<Frame>,
    play: (move: string) => void,
    private readonly onChange: (change: () => void) => void,
  ) {
    this.#remarks = new Remarks(view, { play });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  show(hint: Screen["hint"]): void {
    const key = JSON.stringify(hint) ?? "";
    if (key === this.#key) return;
    this.#key = key;
    this.#ladder = hint?.ladder ?? [];
    this.#rung = hint?.rung ?? 0;
    this.#sentence = 0;
    this.#toggle(!!hint);
  }

  close(): void {
    if (this.isOpen) this.#toggle(false);
  }

  /** Give a little more away. Returns false if there is no hint here yet. */
  climb(): boolean {
    if (this.#ladder.length === 0) return false;
    if (this.isOpen && this.#told.length < this.#remarksHere.length) this.#sentence++;
    else if (this.isOpen && this.#rung + 1 < this.#ladder.length)
      [this.#rung, this.#sentence] = [this.#rung + 1, 0];
    this.#toggle(true);
    return true;
  }

  get #remarksHere(): Remark[] {
    return this.#ladder[this.#rung] ?? [];
  }

  /** An argument is told a sentence at a time. The last rung, a list of moves, comes whole. */
  get #told(): Remark[] {
    const last = this.#rung === this.#ladder.length - 1;
    return last ? this.#remarksHere : this.#remarksHere.slice(0, this.#sentence + 1);
  }

  #toggle(open: boolean): void {
    this.onChange(() => {
      const hadFocus = focusedIn(this.element);
      this.element.hidden = !open;
      const more = this.#rung < this.#ladder.length - 1;
      render(
        <>
          <div class="sl-buttons">
            <span class="sl-caption">
              Hint {this.#rung + 1} of {this.#ladder.length}
            </span>
            {more && (
              <Button act={() => this.climb()} icon="right">
                More
              </Button>
            )}
            <Button act={() => this.close()} icon="cross" kind="bare">
              Close the hint
            </Button>
          </div>
          <Slot element={this.#remarks.element} />
          <span class="sl-unseen" role="status">
            {open && this.#told[this.#sentence]?.text}
          </span>
        </>,
        this.element,
      );
      this.#remarks.show(open ? this.#told : [], this.#sentence);
      if (open) reveal(this.element);
      if (open && hadFocus && !more)
        focusOn(
          this.#remarks.element.querySelector("button") ?? this.element.querySelector("button"),
        );
    });
  }
}
