/** The small parts of a lesson's page. */

import type { StepTable } from "../protocol";
import { Button } from "../ui/buttons";
import { Formatted } from "../ui/markup";
import type { Attempt } from "./attempt";
import { FULL_STARS } from "./stars";

interface DotsProps {
  steps: StepTable[];
  stars: (number | null)[];
  at: number;
}

/** A dot for each step, filled by its stars. */
export function Dots({ steps, stars, at }: DotsProps) {
  const fill = (earned: number, n: number) =>
    earned === FULL_STARS || steps[n]?.kind === "talk" ? "full" : "part";
  const done = stars.filter((each) => each !== null).length;
  return (
    <span class="sl-dots" role="img" aria-label={`${done} of ${stars.length} steps done`}>
      {stars.map((each, n) => (
        <i
          key={n}
          data-done={each === null ? undefined : fill(each, n)}
          data-at={n === at || undefined}
        />
      ))}
    </span>
  );
}

/** A question's choices. A link in one is only its words, since a press must answer. */
export function Answers({ attempt, give }: { attempt: Attempt; give(draft: string): void }) {
  const { step, found, refused, done } = attempt;
  const chosen = step.right[[...found][0] ?? -1]?.[0];
  return (
    <fieldset class="sl-options sl-answers" aria-label="Answers">
      {step.choices.map((text, n) => (
        <Button
          key={text}
          act={() => give(`${n}`)}
          pressed={chosen === `${n}` || undefined}
          disabled={chosen !== `${n}` && (done || refused.has(`${n}`))}
        >
          <Formatted text={text.replace(/\[([^[\]]+)\]\(https?:\S+\)/g, "$1")} />
        </Button>
      ))}
    </fieldset>
  );
}

/** Enlarges the lessons of a widget, and puts them back. */
export function LargeType({ root }: { root: HTMLElement }) {
  return (
    <Button act={() => root.toggleAttribute("data-large")} icon="search" kind="bare">
      Large type
    </Button>
  );
}
