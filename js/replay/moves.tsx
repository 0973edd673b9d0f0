/** The list of moves to click, each with its grade. */

import type { Note, Recording, Review, Verdict } from "../game/replay-data";
import { fill, focusedIn, h, patch, reveal, scrollWithin } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";

const GRADES: Record<string, IconName> = { good: "check", fair: "help", poor: "cross" };

export function gradeMark(grade: Verdict["grade"] | undefined): HTMLElement | undefined {
  const name = GRADES[grade ?? ""];
  return (
    name &&
    h("span", "sl-grade", { "data-grade": grade, role: "img", "aria-label": grade }, icon(name))
  );
}

export class MoveList {
  readonly element = h("ol", "sl-panel sl-scroll sl-moves", { "aria-label": "Moves" });
  #buttons = new Map<number, HTMLElement>();
  #current: HTMLElement | undefined;

  constructor(
    private readonly jump: (step: number) => void,
    private readonly brief: (move: string, step: number) => string,
  ) {}

  load(first: number, recording: Recording, review: Review | undefined, notes: Note[]): void {
    const noted = new Set(notes.map((note) => note.step));
    const entries = [{ text: "start", seat: undefined }, ...recording.moves].map(
      ({ text, seat }, n) => {
        const step = first + n;
        const parts = [
          h("small", "", {}, `${step} `),
          h("span", "sl-grow", {}, n > 0 ? this.brief(text, step) : text),
        ];
        const marks = [noted.has(step) && icon("note"), gradeMark(review?.moves[step]?.grade)];
        const entry = h(
          "button",
          "",
          { type: "button", tabindex: -1, "data-seat": seat, title: text },
          ...parts,
          ...marks,
        );
        entry.addEventListener("click", () => {
          this.jump(step);
          reveal(entry.closest(".sl-review") as Element);
        });
        return [step, entry] as const;
      },
    );
    this.#buttons = new Map(entries);
    fill(this.element, ...entries.map(([, entry]) => h("li", "", {}, entry)));
  }

  show(step: number): void {
    if (this.#current) patch(this.#current, { "aria-current": null, tabindex: -1 });
    this.#current = this.#buttons.get(step);
    if (!this.#current) return;
    patch(this.#current, { "aria-current": "step", tabindex: 0 });
    scrollWithin(this.element, this.#current);
    if (focusedIn(this.element)) this.#current.focus({ preventScroll: true });
  }
}
