/** What a lesson can ask of the widget around it. */

import type { ComponentChildren } from "preact";
import type { GameBasics } from "../game/view";
import type { LessonTable, SessionScreen } from "../protocol";
import type { Client } from "../transports/client";
import type { LessonProgress } from "./progress";

/** Enough of a lesson to list it. */
export type Outline = Pick<LessonTable, "name" | "title">;

export interface Page {
  readonly element: HTMLElement;
  focus(): void;
  /** Show how a request to Python stands. */
  status(text: string | null): void;
  /** Draw again, since the screen or the progress has changed. */
  refresh(): void;
}

/** What a lesson needs, which a `Lesson` widget and an assignment both give. */
export interface LessonHost {
  readonly client: Pick<Client<SessionScreen>, "latest" | "query">;
  readonly progress: LessonProgress;
  readonly lessons: Outline[];
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  game(name: string): GameBasics;
  /** The buttons that every page but the menu has. */
  tools(): ComponentChildren;
  /** Open a lesson where it was left, or at a step. -1 is its last. */
  open(lesson: Outline, at?: number): void;
  /** Hears which step is shown, counting from 0. */
  onTurn?(lesson: Outline, step: number): void;
  /** Where to go from the end of a lesson that no other follows. */
  afterLast(lesson: LessonTable): ComponentChildren;
}

/** The lesson before or after this one. A round of puzzles has neither. */
export function neighbour(host: LessonHost, lesson: LessonTable, by: 1 | -1): Outline | undefined {
  const place = host.lessons.findIndex(({ name }) => name === lesson.name);
  return lesson.edition ? undefined : host.lessons[place + by];
}

/** esbuild bundles every file that this import could name, so a new game needs no line here. */
export async function gameNamed(name: string): Promise<GameBasics> {
  return (await import(`../${name}/basics.ts`)).default;
}
