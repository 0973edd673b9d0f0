/** The courses side by side, each with its lessons, its puzzles and its sandbox. */

import { capital } from "../core/english";
import { button } from "../ui/buttons";
import { choice } from "../ui/choices";
import { type Child, focusOn, h, redraw, write } from "../ui/dom";
import { icon } from "../ui/icons";
import type { LessonContext, Page } from "./context";
import type { Catalog, Extra, Lesson } from "./table";

export class Menu implements Page {
  readonly element: HTMLElement;
  readonly #status = h("p", "sl-warning", { role: "status" });
  readonly #scores = new Map<Lesson, HTMLElement>();

  constructor(private readonly context: LessonContext) {
    const games = new Set(context.catalog.lessons.map(({ game }) => game));
    const courses = [...games].map((game) => this.#course(game));
    const foot = h(
      "div",
      "sl-layout sl-menu-foot",
      {},
      difficulties(context.catalog),
      this.#status,
    );
    this.element = h("div", "sl-menu", {}, ...courses, foot);
    this.refresh();
  }

  focus(): void {
    focusOn(this.element.querySelector("button"));
  }

  status(text: string | null): void {
    write(this.#status, text ?? "");
  }

  refresh(): void {
    const { progress, catalog } = this.context;
    for (const [lesson, element] of this.#scores) {
      const stars = progress.of(lesson);
      const done = stars.filter((each) => each !== null).length;
      redraw(element, stars, (): Child[] =>
        done === stars.length
          ? [icon("star"), `${progress.score(lesson)} of ${catalog.stars * done} stars`]
          : [`${done ? `${done} of ` : ""}${stars.length} steps`],
      );
    }
  }

  #course(game: string): HTMLElement {
    const { context } = this;
    const basics = context.game(game);
    const lessons = context.catalog.lessons.filter((lesson) => lesson.game === game);
    const extras = context.catalog.extras.filter(({ name }) => name.startsWith(`${game}/`));
    return h(
      "div",
      "sl-layout",
      { "data-game": game, role: "group", "aria-label": basics.title },
      h("span", "sl-title", {}, icon(basics.icon), `Learn ${basics.title}`),
      h("div", "sl-lesson-list", {}, ...lessons.map((lesson, n) => this.#lesson(lesson, n))),
      h("span", "sl-caption", {}, "Puzzles and sandbox"),
      h("div", "sl-options", {}, ...extras.map((extra) => this.#extra(extra))),
    );
  }

  #lesson(lesson: Lesson, n: number): HTMLElement {
    const element = button(`${n + 1}. ${lesson.title}`, () => this.context.open(lesson));
    const score = h("small", "sl-muted");
    this.#scores.set(lesson, score);
    element.append(" ", score);
    return element;
  }

  #extra({ name, title, puzzle }: Extra): HTMLElement {
    const open = puzzle ? this.context.openPuzzles : this.context.openSandbox;
    return button(title, () => open(name), { icon: puzzle ? "shuffle" : "note" });
  }
}

export function difficulties(catalog: Catalog): HTMLElement {
  const options = catalog.difficulties.map((value) => ({ value, label: capital(value) }));
  return choice("Puzzle difficulty", options, catalog.difficulty, (value) => {
    catalog.difficulty = value;
  });
}
