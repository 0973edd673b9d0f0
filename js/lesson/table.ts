/** Judging a draft is looking it up, in the table that `lessons/compiler.py` writes. */

import type { Marks } from "../board/board";
import type { JudgedRight, StepTable } from "../protocol";

type Feedback = StepTable["hint"];
export type Verdict = { answer: number } | JudgedRight | { reason: Feedback; slip: boolean };

/** A step that takes any good move leaves to Python those that its table does not name. */
export function verdictOn(step: StepTable, draft: string): Verdict | undefined {
  const [verb, ...parts] = draft.toLowerCase().trim().split(/\s+/);
  // Tiles named by their cells may be put down in any order.
  const key = [verb, ...(draft.includes("=") ? parts.sort() : parts)].join(" ");
  const answer = step.right.findIndex((drafts) => drafts.includes(key));
  if (answer >= 0) return { answer };
  const mistake = step.wrong.find(([pattern]) => new RegExp(`^(?:${pattern})$`).test(key));
  if (step.verb === "best" && mistake === step.wrong.at(-1)) return undefined;
  return { reason: mistake?.[1] ?? "", slip: !!mistake?.[2] };
}

/** Text alone lights the cells that it names. */
export function read(told: Feedback): [text: string, marks: Marks] {
  if (typeof told !== "string") return told;
  const cells = told.match(/\b[a-z][1-9]\d?\b/g) ?? [];
  return [told, Object.fromEntries(cells.map((cell) => [cell, "look"]))];
}
