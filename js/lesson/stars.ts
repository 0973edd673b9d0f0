/** One person's stars in one lesson, by the rules of `lessons/stars.py`. */

import type { LessonTable, StarsJson } from "../protocol";

export const FULL_STARS = 2; // for a step that is right first time
export const AFTER_HELP = 1;

export function blank({ version, steps }: LessonTable, restarts = 0): StarsJson {
  const worth = steps.map(({ kind }): number => (kind === "talk" ? 0 : FULL_STARS));
  const outOf = worth.reduce((sum, stars) => sum + stars);
  return { version, earned: steps.map(() => null), worth, restarts, outOf };
}

/** A step's first answer stands, and only starting again takes stars away. */
export function merged(first: StarsJson, later: StarsJson): StarsJson {
  if (first.restarts !== later.restarts) return first.restarts > later.restarts ? first : later;
  const worth = first.worth.map((most, n) => Math.min(most, later.worth[n] ?? most));
  const earned = first.earned.map((won, n) => {
    const then = later.earned[n] ?? null;
    return won ?? (then && Math.min(then, worth[n] ?? 0));
  });
  return { ...first, earned, worth };
}
