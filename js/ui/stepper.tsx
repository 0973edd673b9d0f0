/** Buttons and a slider that go through a few steps, counted from zero. */

import { Button } from "./buttons";

export interface StepperProps {
  step: number;
  count: number;
  go(step: number): void;
}

export function Stepper({ step, count, go }: StepperProps) {
  const place = `${step + 1} of ${count}`;
  return (
    <div class="sl-buttons sl-stepper">
      <Button act={() => go(step - 1)} disabled={step === 0} icon="left" kind="bare">
        Previous step
      </Button>
      <Button act={() => go(step + 1)} disabled={step === count - 1} icon="right" kind="bare">
        Next step
      </Button>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={place}
        max={count - 1}
        value={step}
        onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{place}</span>
    </div>
  );
}
