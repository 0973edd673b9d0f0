/** What a lesson, the menu and the sandbox can ask of the widget around them. */

import type { GameBasics } from "../game/view";
import type { Client } from "../transports/client";
import type { LessonProgress } from "./progress";
import type { Catalog, Lesson, Outline, Screen } from "./table";

export interface Page {
  readonly element: HTMLElement;
  focus(): void;
  /** Show how a request to Python stands. */
  status(text: string | null): void;
  /** The progress has changed. */
  refresh?(): void;
}

/** What a lesson needs, which a `Lesson` widget and an assignment both give. */
export interface LessonHost {
  readonly client: Pick<Client<Screen>, "latest" | "query" | "screen">;
  readonly progress: LessonProgress;
  readonly lessons: Outline[];
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  game(name: string): GameBasics;
  /** The buttons that every page but the menu has. */
  tools(): HTMLElement[];
  /** Open a lesson where it was left, or at its last step. */
  open(lesson: Outline, at?: "last"): void;
  /** Where to go from the end of a lesson that no other follows. */
  afterLast(lesson: Lesson): HTMLElement[];
}

export interface LessonContext extends LessonHost {
  readonly catalog: Catalog;
  /** Ask for what only Python can give. A refusal or a silence is shown as the status. */
  ask<Result>(kind: string, fields: Record<string, unknown>): Promise<Result | undefined>;
  openPuzzles(name: string): void;
  openSandbox(name: string): void;
}

/** The lesson before or after this one. A round of puzzles has neither. */
export function neighbour(host: LessonHost, lesson: Lesson, by: 1 | -1): Outline | undefined {
  const place = host.lessons.findIndex(({ name }) => name === lesson.name);
  return lesson.edition ? undefined : host.lessons[place + by];
}

/** esbuild bundles every file that this import could name, so a new game needs no line here. */
export async function gameNamed(name: string): Promise<GameBasics> {
  return (await import(`../${name}/basics.ts`)).default;
}
