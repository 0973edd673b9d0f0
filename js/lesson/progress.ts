/** The stars earned. They are kept here, and told to Python in case it is there to save them. */

import { Timer } from "../core/lifetime";
import type { Client } from "../transports/client";
import type { Lesson, Outline, Screen, Stars } from "./table";

export const FULL_STARS = 2; // for a step that is right first time
const AFTER_HELP = 1;

const PATIENCE = 2500; // ms for which stars may be unsaved, before the pupil is told
const NO_ANSWER =
  "Python is not answering, so these stars are not saved. In a notebook, run this cell again to keep them.";

type Report = Stars & Record<string, unknown>;

/** Reports that no kernel has answered, which the next board on this page will send again. */
const page = globalThis as unknown as Record<symbol, Map<string, Report> | undefined>;
const UNSAVED = Symbol.for("spell-lode-widget unsaved stars");
const unsaved = page[UNSAVED] ?? new Map<string, Report>();
page[UNSAVED] = unsaved;

export class LessonProgress {
  /** A presenter's answers are nobody's, so none is marked and no stars are shown. */
  presenting = false;
  readonly #stars = new Map<string, Stars>();
  readonly #awaited = new Set<Report>();
  readonly #silence: Timer;
  #owner: string | null = null;
  #saveWarning = "";
  #sendWarning = "";

  /** `onWarning` is called when the warning changes with no new screen. */
  constructor(
    private readonly client: Pick<Client<Screen>, "query" | "files" | "signal">,
    private readonly onWarning: () => void,
  ) {
    this.#silence = new Timer(client.signal);
  }

  get warning(): string {
    return this.#sendWarning || this.#saveWarning;
  }

  /** What each step has earned, or null until it is done. */
  of(lesson: Outline | Lesson): Stars["stars"] {
    const { stars } = this.#kept(lesson);
    return this.presenting ? stars.map(() => null) : stars;
  }

  score(lesson: Outline): number {
    return this.of(lesson).reduce((sum: number, stars) => sum + (stars ?? 0), 0);
  }

  /** The first step that is not done, or -1. */
  next(lesson: Outline): number {
    return this.of(lesson).indexOf(null);
  }

  hear({ owner, stars = {}, warning }: Screen): void {
    if (owner === undefined) return;
    if (this.#owner && owner !== this.#owner) this.#stars.clear();
    this.#owner = owner;
    this.#saveWarning = warning ?? "";
    for (const [key, saved] of Object.entries(stars)) {
      const own = this.#stars.get(key);
      this.#stars.set(key, own ? merged(saved, own) : saved);
      const left = unsaved.get(`${owner} ${key}`);
      if (left && !this.#awaited.has(left)) void this.#send(key, { ...left });
    }
  }

  /** Note a mistake or a hint, which costs the step a star whenever it is answered. */
  noteHelp(lesson: Lesson, step: number): void {
    const kept = this.#kept(lesson);
    if (kept.stars[step] === null && !kept.helped[step])
      this.#change(lesson, { ...kept, helped: kept.helped.map((was, n) => was || n === step) });
  }

  /** A step's first answer counts. One that was `shown` earns nothing. */
  mark(lesson: Lesson, step: number, shown: boolean): void {
    const kept = this.#kept(lesson);
    const earned = kept.stars.map((_, n) => (n !== step ? null : shown ? 0 : FULL_STARS));
    if (kept.stars[step] === null) this.#change(lesson, merged(kept, { ...kept, stars: earned }));
  }

  restart(lesson: Lesson): void {
    this.#change(lesson, { ...blank(lesson.steps), restarts: this.#kept(lesson).restarts + 1 });
  }

  #kept(lesson: Outline | Lesson): Stars {
    return this.#stars.get(keyOf(lesson)) ?? blank("steps" in lesson ? lesson.steps : []);
  }

  #change(lesson: Lesson, stars: Stars): void {
    if (this.presenting) return;
    const { name, edition, fingerprints } = lesson;
    this.#stars.set(keyOf(lesson), stars);
    void this.#send(keyOf(lesson), { ...stars, name, edition, fingerprints, owner: this.#owner });
  }

  async #send(key: string, report: Report): Promise<void> {
    const place = `${this.#owner} ${key}`;
    // A published page's Python always answers in the end, and shows its own progress.
    if (this.#owner && !this.client.files) {
      unsaved.set(place, report);
      if (this.#awaited.size === 0) this.#silence.set(PATIENCE, () => this.#warn(NO_ANSWER));
    }
    this.#awaited.add(report);
    const reply = await this.client.query("stars", report);
    this.#awaited.delete(report);
    if (unsaved.get(place) === report) unsaved.delete(place);
    if (this.#awaited.size > 0) return;
    this.#silence.cancel();
    this.#warn(reply.ok || !this.#owner ? "" : `These stars are not saved. ${reply.reason}`);
  }

  #warn(text: string): void {
    if (text === this.#sendWarning) return;
    this.#sendWarning = text;
    this.onWarning();
  }
}

function keyOf({ name, edition = "" }: Outline): string {
  return `${name} ${edition}`;
}

function blank(steps: unknown[]): Stars {
  return { stars: steps.map(() => null), helped: steps.map(() => false), restarts: 0 };
}

/** As `Stars.merged` in `lessons/stars.py`. */
function merged(first: Stars, later: Stars): Stars {
  if (first.restarts !== later.restarts) return first.restarts > later.restarts ? first : later;
  const helped = first.helped.map((was, n) => was || !!later.helped[n]);
  const stars = first.stars.map((earned, n) => {
    const then = later.stars[n] ?? null;
    return earned ?? (then && Math.min(then, helped[n] ? AFTER_HELP : FULL_STARS));
  });
  return { stars, helped, restarts: first.restarts };
}
