/** Lessons as `lessons/compiler.py` writes them. Judging a draft is looking it up. */

import type { Marks } from "../board/board";
import type { Frame } from "../game/view";
import type { Revised } from "../transports/transport";

/** Text alone lights the cells that it names. */
export type Feedback = string | [text: string, marks: Marks];

export interface Step {
  kind: "move" | "pick" | "question";
  verb: string;
  /** How many of the right answers finish the step. */
  needed: number;
  choices: string[];
  say: string;
  marks: Marks;
  hint: Feedback;
  why: Feedback;
  /** What "Show me" calls the answer. */
  shown: string[];
  /** The drafts of each right answer. */
  right: string[][];
  wrong: [pattern: string, reason: Feedback, slip: 0 | 1][];
}

/** Enough of a lesson to list it. */
export interface Outline {
  name: string;
  title: string;
  /** Which round of puzzles this is. Other lessons have none. */
  edition?: string;
}

export interface Lesson extends Outline {
  game: string;
  /** What the board calls each seat. */
  names: string[];
  /** One for each step, which changes when the step is edited. */
  fingerprints: string[];
  /** Each step's frame, then the one after each right answer, or one for them all. */
  frames: [Frame, ...Frame[]][];
  steps: Step[];
}

/** Something on the menu that Python has to make. */
export interface Extra {
  name: string;
  title: string;
  puzzle: boolean;
}

export interface Catalog<Sandbox = unknown> {
  lessons: Lesson[];
  /** Each lesson's frames, which are packed apart from its text. */
  frames: Lesson["frames"][];
  extras: Extra[];
  sandbox: Sandbox | null;
  difficulties: string[];
  difficulty: string;
  presenter: boolean;
  names: string[];
}

/** What each step has earned, and whether it has had a mistake or a hint. */
export interface Stars {
  stars: (number | null)[];
  helped: boolean[];
  restarts: number;
}

/** The public screen has the catalog, and the private one the pupil's progress. */
export interface Screen extends Revised {
  book?: string;
  /** Whose stars these are, or null if they are not kept. */
  owner?: string | null;
  stars?: Record<string, Stars>;
  warning?: string | null;
  /** Whether the sandbox has been used, and so differs from the one in the catalog. */
  sandboxed?: boolean;
}

export type Verdict = { answer: number } | { reason: Feedback; slip: boolean };

export function verdictOn(step: Step, draft: string): Verdict {
  const [verb, ...parts] = draft.toLowerCase().trim().split(/\s+/);
  // Tiles named by their cells may be put down in any order.
  const key = [verb, ...(draft.includes("=") ? parts.sort() : parts)].join(" ");
  const answer = step.right.findIndex((drafts) => drafts.includes(key));
  if (answer >= 0) return { answer };
  const mistake = step.wrong.find(([pattern]) => new RegExp(`^(?:${pattern})$`).test(key));
  return { reason: mistake?.[1] ?? "", slip: !!mistake?.[2] };
}

export function read(told: Feedback): [text: string, marks: Marks] {
  if (typeof told !== "string") return told;
  const cells = told.match(/\b[a-z][1-9]\d?\b/g) ?? [];
  return [told, Object.fromEntries(cells.map((cell) => [cell, "look"]))];
}
