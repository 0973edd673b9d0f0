/** The stars earned. They are kept here, and told to Python in case it is there to save them. */

import type { Client } from "../transports/client";
import type { Lesson, Screen, Stars } from "./table";

export class LessonProgress {
  warning = "";
  readonly #stars = new Map<string, Stars>();
  #erasing = 0; // until Python has heard of an erasure, its screens still have the old stars

  constructor(private readonly client: Client<Screen>) {}

  of(lesson: Lesson): Stars {
    const key = `${lesson.name} ${lesson.edition}`;
    const stars = this.#stars.get(key) ?? lesson.steps.map(() => null);
    this.#stars.set(key, stars);
    return stars;
  }

  score(lesson: Lesson): number {
    return this.of(lesson).reduce((sum: number, stars) => sum + (stars ?? 0), 0);
  }

  /** The first step that is not done, or -1. */
  next(lesson: Lesson): number {
    return this.of(lesson).indexOf(null);
  }

  hear({ stars = {}, warning }: Screen): void {
    this.warning = warning ?? "";
    if (this.#erasing) return;
    for (const [key, kept] of Object.entries(stars)) {
      const own = this.#stars.get(key);
      const merged = kept.map((each, n) => each ?? own?.[n] ?? null);
      this.#stars.set(key, merged);
    }
  }

  mark(lesson: Lesson, step: number, stars: number): void {
    this.of(lesson)[step] ??= stars;
    void this.client.query("mark", { name: lesson.name, step, stars });
  }

  async erase(lesson: Lesson): Promise<void> {
    this.of(lesson).fill(null);
    this.#erasing++;
    await this.client.query("erase", { name: lesson.name });
    this.#erasing--;
  }
}
