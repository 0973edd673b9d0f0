/** The review in words: the verdict on one move, and the summary of them all. */

import { counted, percent } from "../core/english";
import type { Verdict } from "../protocol";
import { Button } from "../ui/buttons";
import { Icon } from "../ui/icons";
import type { Loaded } from "./course";

const GRADES = { good: "check", fair: "help", poor: "cross" } as const;

export function GradeMark({ grade }: { grade?: Verdict["grade"] }) {
  return (
    grade && (
      <span class="sl-grade" data-grade={grade} role="img" aria-label={grade}>
        <Icon name={GRADES[grade]} />
      </span>
    )
  );
}

export function Judged({ verdict, grade, best, lost, cost, luck }: Verdict) {
  const facts = [
    grade !== "good" && best && `Better: ${best}`,
    grade !== "good" && lost > 0 && `Chance lost: ${percent(lost)}`,
    cost > 0 && `Cost: ${counted(cost, "point")}`,
    luck !== 0 && `Luck: ${signed(luck)}`,
  ].filter(Boolean);
  return (
    <>
      <p class="sl-judged">
        <GradeMark grade={grade} />
        <b>{verdict}</b>
      </p>
      {facts.length > 0 && <p class="sl-muted">{facts.join(" · ")}</p>}
    </>
  );
}

export function Summary({
  replay,
  main: { recording, review },
  jump,
}: Loaded & { jump(step: number): void }) {
  const [value, max] = replay.progress;
  if (replay.last === 0)
    return (
      <p>
        This replay has no moves. Running a notebook again deals its games afresh, so a game played
        by hand is gone from the cell. To keep one, press Review when it ends, then Copy as cell.
      </p>
    );
  if (max === 0)
    return (
      <p class="sl-muted">
        {replay.finished
          ? "No moves to review here."
          : "The review comes when the game is over, since it would give secrets away."}
      </p>
    );
  const { summary } = replay;
  if (!summary)
    return (
      <label class="sl-stack">
        Reviewing move {value} of {max}…<progress value={value} max={max} />
      </label>
    );
  return (
    <>
      {summary.players.map(({ name, accuracy, luck }) => (
        <p>
          <b>{name}</b>: accuracy {accuracy === null ? "–" : `${Math.round(accuracy * 100)}%`}, luck{" "}
          {signed(luck)}
        </p>
      ))}
      {summary.moments.length > 0 && <span class="sl-caption">Moments that mattered</span>}
      {summary.moments.map((step) => (
        <Button act={() => jump(step)} title={recording.moves[step - replay.first - 1]?.text}>
          {step}. {review.moves[step]?.verdict}
        </Button>
      ))}
    </>
  );
}

function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}
