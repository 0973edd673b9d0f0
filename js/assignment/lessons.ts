/** A pupil's lessons: their list over the board, and each lesson in the board's place. */

import { within } from "../core/lifetime";
import { gameNamed, type LessonHost } from "../lesson/context";
import { LessonPage, largeTypeButton } from "../lesson/lesson";
import { LessonList } from "../lesson/list";
import { LessonProgress } from "../lesson/progress";
import type { Lesson, Outline } from "../lesson/table";
import { button, buttonRow } from "../ui/buttons";
import { focusedIn, h } from "../ui/dom";
import type { Layout } from "../ui/layout";
import type { AssignmentClient, AssignmentScreen } from "./screen";

export class Lessons {
  /** The lesson that stands in the board's place, if one does. */
  page: LessonPage | undefined;
  readonly #progress: LessonProgress;
  #outlines: Outline[] = [];
  #list: LessonList | undefined;
  #visit = new AbortController();

  /** `tools` makes the assignment's own buttons for a lesson's page. */
  constructor(
    private readonly root: HTMLElement,
    private readonly board: Layout,
    private readonly client: AssignmentClient,
    private readonly tools: () => HTMLElement[],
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
    this.#list?.refresh();
    this.page?.refresh();
  }

  showList(): void {
    const { board, client, next } = this;
    const number = next && this.#outlines.indexOf(next) + 1;
    const notice = client.screen?.notice;
    this.close();
    this.#list = new LessonList(this.#outlines, this.#progress, (lesson) => this.#open(lesson));
    board.open("Your lessons", [
      !!notice && h("p", "sl-warning", {}, notice),
      buttonRow(
        this.#toBoardButton(!next),
        !!next && button(`Start lesson ${number}`, () => this.#open(next), { kind: "primary" }),
      ),
      this.#list.element,
    ]);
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
    const reply = await client.query<Lesson>("lesson", { name });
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
      tools: () => [largeTypeButton(root), ...this.tools()],
      open: (lesson) => this.#open(lesson),
      afterLast: () => [this.#toBoardButton(true)],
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

  #toBoardButton(primary: boolean): HTMLElement {
    const toBoard = () => {
      this.close();
      this.board.close();
    };
    return button("Find your words", toBoard, {
      icon: "pick",
      kind: primary ? "primary" : undefined,
    });
  }
}
