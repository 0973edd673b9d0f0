/** The courses side by side, each with its lessons, its puzzles and its sandbox. */

import { capital } from "../core/english";
import { button } from "../ui/buttons";
import { choice } from "../ui/choices";
import { focusOn, h, write } from "../ui/dom";
import { icon } from "../ui/icons";
import type { LessonContext, Page } from "./context";
import { LessonList } from "./list";
import type { Catalog, Extra } from "./table";

export class Menu implements Page {
  readonly element: HTMLElement;
  readonly #status = h("p", "sl-warning", { role: "status" });
  readonly #lists: LessonList[] = [];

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
  }

  focus(): void {
    focusOn(this.element.querySelector("button"));
  }

  status(text: string | null): void {
    write(this.#status, text ?? "");
  }

  refresh(): void {
    for (const list of this.#lists) list.refresh();
  }

  #course(game: string): HTMLElement {
    const { context } = this;
    const basics = context.game(game);
    const lessons = context.catalog.lessons.filter((lesson) => lesson.game === game);
    const extras = context.catalog.extras.filter(({ name }) => name.startsWith(`${game}/`));
    const list = new LessonList(lessons, context.progress, context.open);
    this.#lists.push(list);
    return h(
      "div",
      "sl-layout",
      { "data-game": game, role: "group", "aria-label": basics.title },
      h("span", "sl-title", {}, icon(basics.icon), `Learn ${basics.title}`),
      list.element,
      h("span", "sl-caption", {}, "Puzzles and sandbox"),
      h("div", "sl-options", {}, ...extras.map((extra) => this.#extra(extra))),
    );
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
