/** Learning from your own mistakes: its buttons, and its lesson in the game's place. */

import { counted } from "../core/english";
import { within } from "../core/lifetime";
import type { Screen } from "../game/screen";
import type { PracticeParts } from "../game/ui";
import type { Frame, GameBasics } from "../game/view";
import type { LessonHost } from "../lesson/context";
import { LessonPage } from "../lesson/lesson";
import { LessonProgress } from "../lesson/progress";
import type { LessonTable, StarsScreen } from "../protocol";
import type { Client } from "../transports/client";
import { Button } from "../ui/buttons";
import { focusedIn, focusOn, patch } from "../ui/dom";
import type { Layout } from "../ui/layout";
import { AccuracyTrend } from "./trend";

export class Practice<F extends Frame> implements PracticeParts {
  readonly #progress: LessonProgress;
  #page: LessonPage | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly client: Client<Screen<F>>,
    private readonly game: GameBasics,
  ) {
    this.#progress = new LessonProgress(client, () => this.#page?.refresh());
  }

  show(screen: StarsScreen): void {
    this.#progress.hear(screen);
    this.#page?.refresh();
  }

  forReview(layout: Layout) {
    const count = this.client.screen?.poorMoves;
    return !!count && this.#button(layout, false, `Practise ${counted(count, "poor move")}`);
  }

  forGames(layout: Layout, anyFinished: boolean) {
    const button = this.#button(layout, true, "Practise your mistakes");
    return <AccuracyTrend client={this.client} practise={button} expected={anyFinished} />;
  }

  #button(layout: Layout, saved: boolean, label: string) {
    const ask = async () => {
      const reply = await this.client.update("practise", { saved });
      if (!reply.ok) layout.refuse("Nothing to practise", reply.reason);
      else if (!this.#page) this.#open(reply.result);
    };
    return (
      <Button act={ask} icon="star">
        {label}
      </Button>
    );
  }

  /** The game's own page waits, hidden, just as it was. */
  #open(lesson: LessonTable): void {
    const { root, client } = this;
    const [visit, opener] = [within(client.signal), focusedIn(root)];
    const close = () => {
      visit.abort();
      this.#page?.element.remove();
      this.#page = undefined;
      patch(root, { "data-practising": false });
      focusOn(opener as HTMLElement | null);
      void client.update("stop-practising");
    };
    const host: LessonHost = {
      client,
      progress: this.#progress,
      lessons: [],
      signal: visit.signal,
      game: () => this.game,
      tools: () => (
        <Button act={close} icon="back">
          Leave practice
        </Button>
      ),
      open() {},
      afterLast: () => (
        <Button act={close} kind="primary">
          Done
        </Button>
      ),
    };
    this.#page = new LessonPage(host, lesson);
    root.prepend(this.#page.element);
    patch(root, { "data-practising": true });
    if (opener) this.#page.focus();
  }
}
