/** The ways to move through a replay: buttons, keys, and a chart of the score that is the slider. */

import { Timer } from "../core/lifetime";
import { button, buttonRow, enable } from "../ui/buttons";
import { fill, focusOn, h, patch, svg, write } from "../ui/dom";

const PACE = 900; // ms a move while playing, after its own motion

export class Timeline {
  readonly element: HTMLElement;
  readonly slider = h("input", "sl-slider", { type: "range", "aria-label": "Move" });
  readonly #chart = svg("svg", {
    class: "sl-chart",
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  readonly #counter = h("span", "sl-counter sl-grow");
  readonly #play = button("Play", () => this.#start(), { icon: "play", kind: "bare" });
  readonly #pause = button("Pause", () => this.stop(), { icon: "pause", kind: "bare" });
  readonly #earlier: HTMLElement[];
  readonly #later: HTMLElement[];
  readonly #timer: Timer;
  #first = 0;
  #last = 0;
  #step = 0;

  constructor(
    private readonly go: (step: number) => void,
    signal: AbortSignal,
  ) {
    this.#timer = new Timer(signal);
    const jump = (label: string, icon: "first" | "left" | "right" | "last", key: string) =>
      button(label, () => this.key(key), { icon, kind: "bare" });
    this.#earlier = [jump("First", "first", "Home"), jump("Back", "left", "ArrowLeft")];
    this.#later = [jump("Forward", "right", "ArrowRight"), jump("Last", "last", "End")];
    this.#pause.hidden = true;
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    const buttons = buttonRow(
      ...this.#earlier,
      this.#play,
      this.#pause,
      ...this.#later,
      this.#counter,
    );
    this.element = h(
      "div",
      "sl-stack",
      {},
      h("div", "sl-scrubber", {}, this.#chart, this.slider),
      buttons,
    );
  }

  /** `totals` has each seat's score at each step, from `first` on. */
  load(first: number, totals: number[][]): void {
    this.stop();
    this.#first = first;
    this.#last = first + totals.length - 1;
    patch(this.slider, { min: first, max: this.#last });
    const top = Math.max(1, ...totals.flat());
    patch(this.#chart, { viewBox: `0 0 ${Math.max(1, totals.length - 1)} ${top}` });
    const line = (seat: number) =>
      totals.map((row, n) => `${n},${top - (row[seat] ?? 0)}`).join(" ");
    fill(
      this.#chart,
      ...(totals[0] ?? []).map((_, seat) =>
        svg("polyline", { points: line(seat), "data-seat": seat }),
      ),
    );
  }

  /** Show the step reached. If playing, go on once `motion` milliseconds have passed. */
  show(step: number, motion: number): void {
    this.#step = step;
    this.slider.value = String(step);
    write(this.#counter, `Move ${step} of ${this.#last}`);
    for (const control of this.#earlier) enable(control, step > this.#first);
    for (const control of this.#later) enable(control, step < this.#last);
    enable(this.#play, this.#last > this.#first);
    if (step === this.#last) this.stop();
    else if (this.#play.hidden) this.#timer.set(motion + PACE, () => this.go(step + 1));
  }

  /** Returns whether the key is one that steps. */
  key(key: string): boolean {
    const step = {
      ArrowLeft: this.#step - 1,
      ArrowRight: this.#step + 1,
      Home: this.#first,
      End: this.#last,
    }[key];
    if (step !== undefined) this.jump(step);
    return step !== undefined;
  }

  jump(step: number): void {
    this.stop();
    this.go(Math.max(this.#first, Math.min(this.#last, step)));
  }

  stop(): void {
    this.#timer.cancel();
    swap(this.#pause, this.#play);
  }

  #start(): void {
    swap(this.#play, this.#pause);
    this.go(this.#step === this.#last ? this.#first : this.#step + 1);
  }
}

function swap(leaving: HTMLElement, coming: HTMLElement): void {
  coming.hidden = false;
  if (leaving.matches(":focus")) focusOn(coming);
  leaving.hidden = true;
}
