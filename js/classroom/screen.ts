/** What `classroom/teacher/session.py` sends, and what each step of the page is given. */

import type { Client } from "../transports/client";
import type { Revised } from "../transports/transport";

export type StepName = "words" | "share" | "mark";

export interface Row {
  word: string;
  definition: string;
}

export interface Draft {
  rows: Row[];
  skipped: { text: string; reason: string }[];
  title: string;
  seed: number;
  show: "words" | "definitions" | "spoken";
  language: string;
  difficulty: "normal" | "easy";
  lessons: string[];
  own_lessons: { title?: string }[];
  hints: boolean;
  undo: boolean;
  reveal: boolean;
}

export interface Earlier {
  id: string;
  title: string;
  date: string;
  words: number;
  show: Draft["show"];
}

export interface Shared {
  title: string;
  /** From the site's folder. */
  link: string;
  words: string[];
  boards: number;
  leftOut: [text: string, reason: string][];
}

export interface Pupil {
  pupil: string;
  file: string;
  note: string;
  words: number;
  score: number;
  accuracy: number | null;
  hints: number;
  lesson_score: number;
  cells: { found: boolean; tries: string[] }[];
  /** The board of each round. */
  rounds: number[];
  missed: number;
}

export interface Report {
  words: { word: string; found: number; missed: number; misspellings: string[] }[];
  pupils: Pupil[];
  lessons: boolean;
  missing: string[];
  check: { file: string; note: string; counted: boolean }[];
  mistakes: { mistake: string; pupils: number; example: string }[];
  /** How many words the class's practice would have. */
  practice: number;
}

export interface Marking {
  /** Of the assignment that is open. */
  id: string;
  progress: [marked: number, files: number];
  notice: string | null;
  roster: string[];
  /** Null until every file is marked. */
  report: Report | null;
}

export type OpenBoard = { number: number } & (
  | { kind: "preview" }
  | { kind: "replay"; pupil: number; round: number }
);

/** The public screen has only a revision, and is never drawn. */
export interface Screen extends Revised {
  warning: string | null;
  step: StepName;
  draft: Draft;
  /** The words of the draft that may be misspelt. */
  doubts: string[];
  question: { about: string; choices: (string | number)[] } | null;
  /** Where links lead. It may be relative to this page. */
  site: string | null;
  earlier: Earlier[];
  shared: Shared | null;
  marking: Marking | null;
  board: OpenBoard | null;
}

export interface Page {
  readonly client: Client<Screen>;
  /** Ask for a change, and say whether it was made. A refusal is shown to the teacher. */
  act(kind: string, fields?: Record<string, unknown>): Promise<boolean>;
  complain(text: string): void;
}

export interface Step {
  readonly element: HTMLElement;
  show(screen: Screen): void;
}
