/** The review in words: the verdict on one move, and the summary of them all. */

import { counted } from "../core/english";
import type { Recording, ReplayData, Review, Verdict } from "../game/replay-data";
import { button } from "../ui/buttons";
import { type Child, h } from "../ui/dom";
import { gradeMark } from "./moves";

const NO_MOVES =
  "This replay has no moves. Running a notebook again deals its games afresh, so a game played by hand is gone from the cell. To keep one, press Review when it ends, then Copy as cell.";

export function verdictLines({ verdict, grade, best, cost, luck }: Verdict): Child[] {
  const facts = [
    grade !== "good" && best && `Better: ${best}`,
    cost > 0 && `Cost: ${counted(cost, "point")}`,
    luck !== 0 && `Luck: ${signed(luck)}`,
  ].filter(Boolean);
  return [
    h("p", "sl-judged", {}, gradeMark(grade), h("b", "", {}, verdict)),
    facts.length > 0 && h("p", "sl-muted", {}, facts.join(" · ")),
  ];
}

export function summary(
  replay: ReplayData,
  recording: Recording,
  review: Review | undefined,
  jump: (step: number) => void,
): Child[] {
  const [value, max] = replay.progress;
  if (replay.last === 0) return [h("p", "", {}, NO_MOVES)];
  if (max === 0)
    return [
      h(
        "p",
        "sl-muted",
        {},
        replay.finished
          ? "No moves to review here."
          : "The review comes when the game is over, since it would give secrets away.",
      ),
    ];
  if (!review)
    return [
      h(
        "label",
        "sl-stack",
        {},
        `Reviewing move ${value} of ${max}…`,
        h("progress", "", { value, max }),
      ),
    ];
  const players = review.players.map(({ name, accuracy, luck }) =>
    h(
      "p",
      "",
      {},
      h("b", "", {}, name),
      `: accuracy ${accuracy === null ? "–" : `${Math.round(accuracy * 100)}%`}, luck ${signed(luck)}`,
    ),
  );
  const moments = review.moments.map((step) => {
    const move = recording.moves[step - replay.first - 1]?.text;
    const entry = button(`${step}. ${review.moves[step]?.verdict}`, () => jump(step));
    entry.title = move ?? "";
    return entry;
  });
  return [
    ...players,
    moments.length > 0 && h("span", "sl-caption", {}, "Moments that mattered"),
    ...moments,
  ];
}

function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}
