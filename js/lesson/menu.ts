/** The courses side by side, each with its lessons, its puzzles and its sandbox. */

import { capital } from "../core/english";
import { button } from "../ui/buttons";
import { choice } from "../ui/choices";
import { type Child, focusOn, h, redraw, write } from "../ui/dom";
import { icon } from "../ui/icons";
import type { School, Screen } from "./context";
import type { Book, Extra, Lesson } from "./table";

export class Menu implements Screen {
  readonly element: HTMLElement;
  readonly #status = h("p", "sl-warning", { role: "status" });
  readonly #scores = new Map<Lesson, HTMLElement>();

  constructor(private readonly school: School) {
    const games = new Set(school.book.lessons.map(({ game }) => game));
    const courses = [...games].map((game) => this.#course(game));
    const foot = h("div", "sl-stage sl-menu-foot", {}, difficulties(school.book), this.#status);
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
    const { markbook, book } = this.school;
    for (const [lesson, element] of this.#scores) {
      const stars = markbook.of(lesson);
      const done = stars.filter((each) => each !== null).length;
      redraw(element, stars, (): Child[] =>
        done === stars.length
          ? [icon("star"), `${markbook.score(lesson)} of ${book.stars * done} stars`]
          : [`${done ? `${done} of ` : ""}${stars.length} steps`],
      );
    }
  }

  #course(game: string): HTMLElement {
    const { school } = this;
    const look = school.look(game);
    const lessons = school.book.lessons.filter((lesson) => lesson.game === game);
    const extras = school.book.extras.filter(({ name }) => name.startsWith(`${game}/`));
    return h(
      "div",
      "sl-stage",
      { "data-game": game, role: "group", "aria-label": look.title },
      h("span", "sl-title", {}, icon(look.icon), `Learn ${look.title}`),
      h("div", "sl-shelf", {}, ...lessons.map((lesson, n) => this.#lesson(lesson, n))),
      h("span", "sl-caption", {}, "Puzzles and sandbox"),
      h("div", "sl-options", {}, ...extras.map((extra) => this.#extra(extra))),
    );
  }

  #lesson(lesson: Lesson, n: number): HTMLElement {
    const element = button(`${n + 1}. ${lesson.title}`, () => this.school.open(lesson));
    const score = h("small", "sl-muted");
    this.#scores.set(lesson, score);
    element.append(" ", score);
    return element;
  }

  #extra({ name, title, puzzle }: Extra): HTMLElement {
    const open = puzzle ? this.school.openPuzzles : this.school.openSandbox;
    return button(title, () => open(name), { icon: puzzle ? "shuffle" : "note" });
  }
}

export function difficulties(book: Book): HTMLElement {
  const options = book.difficulties.map((value) => ({ value, label: capital(value) }));
  return choice("Puzzle difficulty", options, book.difficulty, (value) => {
    book.difficulty = value;
  });
}
