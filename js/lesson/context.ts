/** What the menu, a lesson and the sandbox can ask of the widget around them. */

import type { Frame, GameActions, GameView } from "../game/view";
import type { Client } from "../transports/client";
import type { LayoutTitle } from "../ui/layout";
import type { LessonProgress } from "./progress";
import type { Catalog, Lesson, Screen } from "./table";

export interface LessonLook extends LayoutTitle {
  view(actions: GameActions): GameView<Frame>;
}

export interface Page {
  readonly element: HTMLElement;
  focus(): void;
  /** Show news of something that Python has been asked for. */
  status(text: string | null): void;
  /** Python has told of saved progress. */
  refresh?(): void;
}

export interface LessonContext {
  readonly catalog: Catalog;
  readonly client: Client<Screen>;
  readonly progress: LessonProgress;
  /** Ends with the screen that was given it. */
  readonly signal: AbortSignal;
  ui(game: string): LessonLook;
  /** The buttons that every screen but the menu has. */
  tools(): HTMLElement[];
  /** Ask for what only Python can give. A refusal or a silence is shown as the status. */
  ask<Result>(kind: string, fields: Record<string, unknown>): Promise<Result | undefined>;
  open(lesson: Lesson): void;
  openPuzzles(name: string): void;
  openSandbox(name: string): void;
}
