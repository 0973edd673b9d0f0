/** The ways to move through a replay: buttons, keys, and a chart of the score that is the slider. */

import { render } from "preact";
import { Timer } from "../core/lifetime";
import { Button } from "../ui/buttons";
import { focusOn, h } from "../ui/dom";
import type { IconName } from "../ui/icons";

const PACE = 900; // ms a move while playing, after its own motion

export class Timeline {
  readonly element = h("div", "sl-stack");
  readonly #timer: Timer;
  #totals: number[][] = [];
  #first = 0;
  #last = 0;
  #step = 0;
  #playing = false;

  constructor(
    private readonly go: (step: number) => void,
    signal: AbortSignal,
  ) {
    this.#timer = new Timer(signal);
    this.#draw();
  }

  /** `totals` has each seat's score at each step, from `first` on. */
  load(first: number, totals: number[][]): void {
    [this.#first, this.#last, this.#totals] = [first, first + totals.length - 1, totals];
    this.stop();
  }

  /** Show the step reached. If playing, go on once `motion` milliseconds have passed. */
  show(step: number, motion: number): void {
    this.#step = step;
    this.#playing &&= step < this.#last;
    if (this.#playing) this.#timer.set(motion + PACE, () => this.go(step + 1));
    this.#draw();
  }

  focus(): void {
    focusOn(this.element.querySelector("input"));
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
    this.#timer.cancel();
    this.#playing = false;
    this.go(Math.max(this.#first, Math.min(this.#last, step)));
  }

  stop(): void {
    this.#timer.cancel();
    this.#playing = false;
    this.#draw();
  }

  #start(): void {
    this.#playing = true;
    this.go(this.#step === this.#last ? this.#first : this.#step + 1);
  }

  #draw(): void {
    const [first, last, step, playing] = [this.#first, this.#last, this.#step, this.#playing];
    const jump = (label: string, icon: IconName, to: number, end: number) => (
      <Button act={() => this.jump(to)} icon={icon} kind="bare" disabled={step === end}>
        {label}
      </Button>
    );
    render(
      <>
        <div class="sl-scrubber">
          <Chart totals={this.#totals} />
          <input
            class="sl-slider"
            type="range"
            aria-label="Move"
            min={first}
            max={last}
            value={step}
            onInput={({ currentTarget }) => this.jump(currentTarget.valueAsNumber)}
          />
        </div>
        <div class="sl-buttons">
          {jump("First", "first", first, first)}
          {jump("Back", "left", step - 1, first)}
          <Button
            act={() => (playing ? this.stop() : this.#start())}
            icon={playing ? "pause" : "play"}
            kind="bare"
            disabled={first === last}
          >
            {playing ? "Pause" : "Play"}
          </Button>
          {jump("Forward", "right", step + 1, last)}
          {jump("Last", "last", last, last)}
          <span class="sl-counter sl-grow">
            Move {step} of {last}
          </span>
        </div>
      </>,
      this.element,
    );
  }
}

function Chart({ totals }: { totals: number[][] }) {
  const top = Math.max(1, ...totals.flat());
  const line = (seat: number) => totals.map((row, n) => `${n},${top - (row[seat] ?? 0)}`).join(" ");
  return (
    <svg
      class="sl-chart"
      viewBox={`0 0 ${Math.max(1, totals.length - 1)} ${top}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {totals[0]?.map((_, seat) => (
        <polyline points={line(seat)} data-seat={seat} />
      ))}
    </svg>
  );
}
