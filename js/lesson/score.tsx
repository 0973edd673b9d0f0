/** The card at the end of a lesson: its stars, and where to go next. */

import { counted } from "../core/english";
import { button, buttonRow } from "../ui/buttons";
import { type Child, h } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Layout } from "../ui/layout";
import { type LessonHost, neighbour } from "./context";
import { FULL_STARS } from "./progress";
import type { Lesson } from "./table";

export function scoreCard(
  host: LessonHost,
  lesson: Lesson,
  layout: Layout,
  turnTo: (step: number) => void,
): Child[] {
  const { progress } = host;
  const primary = (label: string, act: () => void) => button(label, act, { kind: "primary" });
  const heading = (text: string) => h("strong", "sl-heading", { role: "status" }, text);
  const following = neighbour(host, lesson, 1);
  const onward = following
    ? [primary(`Next: ${following.title}`, () => host.open(following))]
    : host.afterLast(lesson);
  if (progress.presenting) return [heading(`The end of ${lesson.title}`), buttonRow(...onward)];

  const [score, most] = [progress.score(lesson), FULL_STARS * lesson.steps.length];
  const skipped = progress.next(lesson);
  const restart = () => {
    progress.restart(lesson);
    turnTo(0);
  };
  const again = () => {
    const detail = `That erases your ${counted(score, "star")} in this lesson, so that you can win them again.`;
    if (score === 0) restart();
    else layout.ask("Start this lesson again?", detail, "Erase and start again", restart);
  };
  return [
    icon("star"),
    heading(`${score} of ${most} stars`),
    h("p", "", {}, skipped >= 0 ? "You skipped some steps." : praise(score / most)),
    buttonRow(
      skipped >= 0 && primary("Finish them", () => turnTo(skipped)),
      ...onward,
      !lesson.edition && button("Start again", again, { icon: "undo" }),
    ),
  ];
}

function praise(share: number): string {
  if (share === 1) return "Every step right first time!";
  return share >= 0.5 ? "Well done! You worked it out." : "Now you have seen how. Have another go!";
}
