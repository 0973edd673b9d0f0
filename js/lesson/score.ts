/** The card at the end of a lesson: its stars, and where to go next. */

import { button, buttonRow } from "../ui/buttons";
import { type Child, h } from "../ui/dom";
import { icon } from "../ui/icons";
import type { LessonContext } from "./context";
import { difficulties } from "./menu";
import type { Lesson } from "./table";

export function scoreCard(
  context: LessonContext,
  lesson: Lesson,
  turnTo: (step: number) => void,
): Child[] {
  const { progress, catalog } = context;
  const [score, most] = [progress.score(lesson), catalog.stars * lesson.steps.length];
  const skipped = progress.next(lesson);
  const following = lesson.edition
    ? undefined
    : catalog.lessons[catalog.lessons.indexOf(lesson) + 1];
  const primary = (label: string, act: () => void) => button(label, act, { kind: "primary" });
  const again = () => {
    void progress.erase(lesson);
    turnTo(0);
  };
  return [
    icon("star"),
    h("strong", "sl-heading", { role: "status" }, `${score} of ${most} stars`),
    h("p", "", {}, skipped >= 0 ? "You skipped some steps." : praise(score / most)),
    !!lesson.edition && difficulties(catalog),
    buttonRow(
      skipped >= 0 && primary("Finish them", () => turnTo(skipped)),
      !!following && primary(`Next: ${following.title}`, () => context.open(following)),
      lesson.edition
        ? primary("More puzzles", () => context.openPuzzles(lesson.name))
        : button("Start again", again, { icon: "undo" }),
    ),
  ];
}

function praise(share: number): string {
  if (share === 1) return "Every step right first time!";
  return share >= 0.5 ? "Well done! You worked it out." : "Now you have seen how. Have another go!";
}
