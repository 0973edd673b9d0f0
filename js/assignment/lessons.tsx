/** A pupil's lessons: their list over the board, and each lesson in the board's place. */

import type { ComponentChildren } from "preact";
import { within } from "../core/lifetime";
import { gameNamed, type LessonHost, type Outline } from "../lesson/context";
import { LessonPage } from "../lesson/lesson";
import { LessonList } from "../lesson/list";
import { LargeType } from "../lesson/parts";
import { LessonProgress } from "../lesson/progress";
import { Button } from "../ui/buttons";
import { focusedIn } from "../ui/dom";
import type { Layout } from "../ui/layout";
import type { AssignmentClient, AssignmentScreen } from "./screen";

const LIST = "Your lessons";

export class Lessons {
  /** The lesson that stands in the board's place, if one does. */
  page: LessonPage | undefined;
  readonly #progress: LessonProgress;
  #outlines: Outline[] = [];
  #visit = new AbortController();

  /** `tools` makes the assignment's own buttons for a lesson's page. */
  constructor(
    private readonly root: HTMLElement,
    private readonly board: Layout,
    private readonly client: AssignmentClient,
    private readonly tools: () => ComponentChildren,
  ) {
    this.#progress = new LessonProgress(client, () => this.page?.refresh());
  }

  /** The first lesson that is not finished. */
  get next(): Outline | undefined {
    return this.#outlines.find((lesson) => this.#progress.next(lesson) >= 0);
  }

  show(screen: AssignmentScreen): void {
    this.#outlines = screen.lessons ?? this.#outlines;
    this.#progress.hear(screen);
    if (this.board.shows(LIST)) this.showList();
    this.page?.refresh();
  }

  showList(): void {
    const { board, client, next } = this;
    const number = next && this.#outlines.indexOf(next) + 1;
    const notice = client.screen?.notice;
    this.close();
    board.open(
      LIST,
      <>
        {notice && <p class="sl-warning">{notice}</p>}
        <div class="sl-buttons">
          {this.#toBoardButton(!next)}
          {next && (
            <Button act={() => this.#open(next)} kind="primary">{`Start lesson ${number}`}</Button>
          )}
        </div>
        <LessonList
          lessons={this.#outlines}
          progress={this.#progress}
          open={(lesson) => this.#open(lesson)}
        />
      </>,
    );
  }

  /** Put the board back in any lesson's place. */
  close(): void {
    this.#visit.abort();
    this.root.removeAttribute("data-large");
    this.#replacePage(undefined);
  }

  async #open({ name }: Outline): Promise<void> {
    const { client, root } = this;
    const owner = client.screen?.owner;
    const reply = await client.query("lesson", { name });
    if (!reply.ok) return (this.page?.layout ?? this.board).warn(reply.reason);
    const game = await gameNamed(reply.result.game);
    if (client.signal.aborted || client.screen?.owner !== owner) return;
    this.#visit.abort();
    this.#visit = within(client.signal);
    const host: LessonHost = {
      client,
      progress: this.#progress,
      lessons: this.#outlines,
      signal: this.#visit.signal,
      game: () => game,
      tools: () => (
        <>
          <LargeType root={root} />
          {this.tools()}
        </>
      ),
      open: (lesson) => this.#open(lesson),
      afterLast: () => this.#toBoardButton(true),
    };
    this.#replacePage(new LessonPage(host, reply.result));
    this.board.close();
  }

  #replacePage(page: LessonPage | undefined): void {
    const [before, after] = [this.page?.layout ?? this.board, page?.layout ?? this.board];
    const hadFocus = focusedIn(before.element);
    this.page = page;
    if (before === after) return;
    before.element.replaceWith(after.element);
    if (hadFocus) after.focus();
  }

  #toBoardButton(primary: boolean) {
    const toBoard = () => {
      this.close();
      this.board.close();
    };
    return (
      <Button act={toBoard} icon="pick" kind={primary ? "primary" : undefined}>
        Find your words
      </Button>
    );
  }
}
