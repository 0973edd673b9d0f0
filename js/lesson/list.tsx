/** Lessons as numbered buttons, each with how far it has got. */

import { button } from "../ui/buttons";
import { type Child, h, redraw } from "../ui/dom";
import { icon } from "../ui/icons";
import { FULL_STARS, type LessonProgress } from "./progress";
import type { Outline } from "./table";

export class LessonList {
  readonly element = h("div", "sl-lesson-list");
  readonly #scores = new Map<Outline, HTMLElement>();

  constructor(
    lessons: Outline[],
    private readonly progress: LessonProgress,
    open: (lesson: Outline) => void,
  ) {
    for (const [n, lesson] of lessons.entries()) {
      const element = button(`${n + 1}. ${lesson.title}`, () => open(lesson));
      const score = h("small", "sl-muted");
      this.#scores.set(lesson, score);
      element.append(" ", score);
      this.element.append(element);
    }
    this.refresh();
  }

  refresh(): void {
    for (const [lesson, element] of this.#scores) {
      const stars = this.progress.of(lesson);
      const done = stars.filter((each) => each !== null).length;
      redraw(element, stars, (): Child[] =>
        done === stars.length
          ? [icon("star"), `${this.progress.score(lesson)} of ${FULL_STARS * done} stars`]
          : [`${done ? `${done} of ` : ""}${stars.length} steps`],
      );
    }
  }
}
