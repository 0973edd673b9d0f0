/**
 * The widget of a `Board`, and of a solver's reasoning step by step. It never needs Python.
 * A notebook saves this code with every `Board`, so it does without the view library.
 */

import type { AnyModel, RenderProps } from "@anywidget/types";
import { Board } from "../board/board";
import { within } from "../core/lifetime";
import { unpacked } from "../core/packed";
import type { Packed, SlidesJson } from "../protocol";
import { linked } from "../transports/traits";
import { fill, h, patch } from "../ui/dom";
import type { StepperProps } from "../ui/stepper";
import { followCell } from "./drawn";
import { saveNotebook } from "./notebook-save";
import { createRoot } from "./root";
import { STILLS } from "./stills";

type DrawStepper = (props: StepperProps, place: HTMLElement) => void;

export function slidesWidget(drawStepper?: DrawStepper) {
  return {
    async render({ model, el }: RenderProps) {
      const life = new AbortController();
      const slides = new Slides(model, life.signal, drawStepper);
      void saveNotebook(model);
      await slides.load();
      createRoot(el, life.signal).append(slides.element);
      return () => life.abort();
    },
  };
}

class Slides {
  readonly element = h("div", "sl-layout sl-slides", { role: "group", tabindex: -1 });
  readonly #stepper = h("div");
  readonly #facts = h("div", "sl-facts");
  readonly #packed;
  readonly #step;
  #data: SlidesJson | undefined;
  #shown: { label: string; board: Board; life: AbortController } | undefined;

  constructor(
    private readonly model: AnyModel,
    private readonly signal: AbortSignal,
    private readonly drawStepper?: DrawStepper,
  ) {
    this.#packed = linked<Packed<SlidesJson>>(model, "_slides", signal);
    this.#step = linked<number | undefined>(model, "step", signal);
    this.#packed.listen(() => void this.load());
    this.#step.listen(() => this.#draw());
  }

  async load(): Promise<void> {
    const wanted = this.#packed.get();
    const data = await unpacked(wanted);
    if (wanted !== this.#packed.get()) return; // a slider has moved on meanwhile
    this.#data = data;
    this.#draw();
  }

  #draw(): void {
    if (!this.#data) return;
    const { game, title, names, slides } = this.#data;
    const step = Math.max(0, Math.min(slides.length - 1, this.#step.get() ?? 0));
    const [slide, still] = [slides[step], STILLS[game]];
    if (!slide || !still) return;
    const board = this.#boardFor(still.label);
    patch(this.element, { "data-game": game, "aria-label": title });
    still.draw(board, slide.frame, names);
    board.draw(slide.drawing);
    fill(this.#facts, ...still.facts(slide.frame, names));
    this.drawStepper?.({ step, count: slides.length, go: this.#step.set }, this.#stepper);
  }

  /** A board is kept for as long as positions of the same game come and go. */
  #boardFor(label: string): Board {
    if (this.#shown?.label !== label) {
      this.#shown?.life.abort();
      const [board, life] = [new Board(label), within(this.signal)];
      this.#shown = { label, board, life };
      followCell(board, this.model, life.signal);
      fill(this.element, this.drawStepper && this.#stepper, this.#facts, board.element);
    }
    return this.#shown.board;
  }
}
