/** The ways to move through a replay: buttons, keys, and a chart that is the slider. */

import { render } from "preact";
import { percent } from "../core/english";
import { Timer } from "../core/lifetime";
import { Button } from "../ui/buttons";
import { focusOn, h } from "../ui/dom";
import type { IconName } from "../ui/icons";
import { ChanceChart, ScoreChart } from "./chart";
import type { Course } from "./course";

const PACE = 900; // ms a move while playing, after its own motion

export class Timeline {
  readonly element = h("div", "sl-stack");
  readonly #timer: Timer;
  #course: Course | undefined;
  #seat = 0;
  #showsScore = false;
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

  /** Follow a course. The chart shows the chances of `seat`. */
  follow(course: Course, seat: number): void {
    [this.#first, this.#last, this.#course, this.#seat] = [course.first, course.last, course, seat];
    this.#draw();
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
    const [course, seat] = [this.#course, this.#seat];
    const steps = course?.steps.map((each) => course.at(each)) ?? [];
    const chances = steps.map(({ chance }) => (chance !== null && seat ? 1 - chance : chance));
    const score = this.#showsScore || chances.every((chance) => chance === null);
    const chance = chances[step - first] ?? null;
    const names = course?.loaded.main.recording.names ?? [];
    const aim = names.length > 1 ? `${names[seat]} wins` : "Chance to finish";
    const told = score || chance === null ? undefined : `${aim}: ${percent(chance)}`;
    const switchChart = () => {
      this.#showsScore = !this.#showsScore;
      this.#draw();
    };
    render(
      <>
        <div class="sl-chart-heading">
          <span class="sl-grow">{told ?? (score ? "Score" : "Chance of winning")}</span>
          {chances.some((each) => each !== null) && (
            <Button act={switchChart}>{score ? "Show chance" : "Show score"}</Button>
          )}
        </div>
        <div class="sl-scrubber">
          {score ? (
            <ScoreChart totals={steps.map(({ totals }) => totals)} />
          ) : (
            <ChanceChart chances={chances} seat={seat} />
          )}
          <input
            class="sl-slider"
            type="range"
            aria-label="Move"
            aria-valuetext={told && `${step}. ${told}`}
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
