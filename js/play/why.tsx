/** With the odds on, a player asks why of a tile, and steps through the ways that mines can lie. */

import { render } from "preact";
import type { Board, Cell } from "../board/board";
import type { Remark } from "../game/remarks";
import { Button } from "../ui/buttons";
import { focusedIn, h } from "../ui/dom";
import { Stepper } from "../ui/stepper";

const INVITATION = "Press Why? and choose a tile, to see where its odds come from.";
const CHOOSING = "Choose a covered tile. Nothing is dug while Why? is on.";

export class Why {
  readonly element = h("div", "sl-panel sl-why");
  #asking = false;
  #remarks: Remark[] = [];
  #step = 0;
  #position: string | null = null;

  /** `ask` resolves to the steps of the answer. `onOpen` clears whatever else is being explained. */
  constructor(
    private readonly board: Board,
    private readonly ask: (cell: Cell) => Promise<Remark[]>,
    private readonly onOpen: () => void,
  ) {
    board.grid.addEventListener("keydown", ({ key }) => {
      if (key === "?" && this.#position) void this.#explain(board.current);
    });
    this.#draw();
  }

  /** An answer is about one position. With none, the odds are off and nothing can be asked. */
  show(position: string | null): void {
    if (position !== this.#position) this.close();
    this.#position = position;
  }

  close(): void {
    if (!this.#asking) return;
    if (focusedIn(this.element)) this.board.focus();
    this.#asking = false;
    this.board.onPick = null;
    this.#tell([]);
  }

  #open(): void {
    this.onOpen();
    this.#asking = true;
    this.board.onPick = (cell) => void this.#explain(cell);
    this.#draw();
  }

  async #explain(cell: Cell): Promise<void> {
    const position = this.#position;
    this.#open();
    const remarks = await this.ask(cell);
    if (this.#asking && position === this.#position) this.#tell(remarks);
  }

  #tell(remarks: Remark[], step = 0): void {
    [this.#remarks, this.#step] = [remarks, step];
    this.board.draw(remarks[step]?.drawing ?? {});
    this.#draw();
  }

  #draw(): void {
    const [remarks, step] = [this.#remarks, this.#step];
    render(
      <>
        <Button act={() => (this.#asking ? this.close() : this.#open())} pressed={this.#asking}>
          Why?
        </Button>
        {remarks.length > 0 && (
          <Stepper step={step} count={remarks.length} go={(to) => this.#tell(remarks, to)} />
        )}
        <p role="status">{remarks[step]?.text ?? (this.#asking ? CHOOSING : INVITATION)}</p>
      </>,
      this.element,
    );
  }
}
