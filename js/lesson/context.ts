/** What the menu, a lesson and the sandbox can ask of the widget around them. */

import type { Frame, Hands, Surface } from "../game/view";
import type { Client } from "../transports/client";
import type { StageLook } from "../ui/layout";
import type { Markbook } from "./progress";
import type { Book, Lesson, Scene } from "./table";

export interface LessonLook extends StageLook {
  surface(hands: Hands): Surface<Frame>;
}

export interface Screen {
  readonly element: HTMLElement;
  focus(): void;
  /** Show news of something that Python has been asked for. */
  status(text: string | null): void;
  /** Python has told of saved progress. */
  refresh?(): void;
}

export interface School {
  readonly book: Book;
  readonly client: Client<Scene>;
  readonly markbook: Markbook;
  /** Ends with the screen that was given it. */
  readonly signal: AbortSignal;
  look(game: string): LessonLook;
  /** The buttons that every screen but the menu has. */
  tools(): HTMLElement[];
  /** Ask for what only Python can give. A refusal or a silence is shown as the status. */
  ask<Result>(kind: string, fields: Record<string, unknown>): Promise<Result | undefined>;
  open(lesson: Lesson): void;
  openPuzzles(name: string): void;
  openSandbox(name: string): void;
}
