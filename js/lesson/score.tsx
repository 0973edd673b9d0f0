/** The card at the end of a lesson: its stars, and where to go next. */

import { counted } from "../core/english";
import type { LessonTable } from "../protocol";
import { Button } from "../ui/buttons";
import { Icon } from "../ui/icons";
import type { Layout } from "../ui/layout";
import { type LessonHost, neighbour } from "./context";

interface Props {
  host: LessonHost;
  lesson: LessonTable;
  layout: Layout;
  turnTo(step: number): void;
}

export function ScoreCard({ host, lesson, layout, turnTo }: Props) {
  const { progress } = host;
  const [score, most] = [progress.score(lesson), progress.outOf(lesson)];
  const scored = !progress.presenting && most > 0;
  const [skipped, following] = [progress.next(lesson), neighbour(host, lesson, 1)];
  const restart = () => {
    progress.restart(lesson);
    turnTo(0);
  };
  const again = () => {
    const detail = `That erases your ${counted(score, "star")} in this lesson, so that you can win them again.`;
    if (score === 0) restart();
    else layout.ask("Start this lesson again?", detail, "Erase and start again", restart);
  };
  return (
    <div class="sl-card">
      {scored && <Icon name="star" />}
      <strong class="sl-heading">
        {scored ? `${score} of ${most} stars` : `The end of ${lesson.title}`}
      </strong>
      {scored && <p>{skipped >= 0 ? "You skipped some steps." : praise(score / most)}</p>}
      <div class="sl-buttons">
        {scored && skipped >= 0 && (
          <Button act={() => turnTo(skipped)} kind="primary">
            Finish them
          </Button>
        )}
        {following ? (
          <Button act={() => host.open(following)} kind="primary">
            Next: {following.title}
          </Button>
        ) : (
          host.afterLast(lesson)
        )}
        {scored && !lesson.edition && (
          <Button act={again} icon="undo">
            Start again
          </Button>
        )}
      </div>
    </div>
  );
}

function praise(share: number): string {
  if (share === 1) return "Every step right first time!";
  return share >= 0.5 ? "Well done! You worked it out." : "Now you have seen how. Have another go!";
}
