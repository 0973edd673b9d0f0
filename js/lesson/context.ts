/** What the menu, a lesson and the sandbox can ask of the widget around them. */

import type { GameBasics } from "../game/view";
import type { Client } from "../transports/client";
import type { LessonProgress } from "./progress";
import type { Catalog, Lesson, Screen } from "./table";

export interface Page {
  readonly element: HTMLElement;
  focus(): void;
  /** Show how a request to Python stands. */
  status(text: string | null): void;
  /** Python has sent the saved progress. */
  refresh?(): void;
}

export interface LessonContext {
  readonly catalog: Catalog;
  readonly client: Client<Screen>;
  readonly progress: LessonProgress;
  /** Aborts when the page is left. */
  readonly signal: AbortSignal;
  game(name: string): GameBasics;
  /** The buttons that every page but the menu has. */
  tools(): HTMLElement[];
  /** Ask for what only Python can give. A refusal or a silence is shown as the status. */
  ask<Result>(kind: string, fields: Record<string, unknown>): Promise<Result | undefined>;
  open(lesson: Lesson): void;
  openPuzzles(name: string): void;
  openSandbox(name: string): void;
}
