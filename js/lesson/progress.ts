/** The stars earned. They are kept here, and told to Python in case it is there to save them. */

import { Timer } from "../core/lifetime";
import type { LessonTable, SessionScreen, StarsJson, StarsScreen } from "../protocol";
import type { Client } from "../transports/client";
import { Outbox, type Report } from "./outbox";
import { blank, FULL_STARS, merged } from "./stars";

const PATIENCE = 2500; // ms for which stars may be unsaved, before the pupil is told
const NO_ANSWER =
  "Python is not answering, so these stars are not saved. In a notebook, run this cell again to keep them.";

type Named = Pick<LessonTable, "name">;

export class LessonProgress {
  /** While presenting, no step is marked done and no stars are shown. */
  presenting = false;
  /** By each lesson's name. */
  readonly #stars = new Map<string, StarsJson>();
  readonly #awaited = new Set<Report>();
  readonly #outbox: Outbox;
  readonly #silence: Timer;
  #owner: string | null = null;
  #saveWarning = "";
  #sendWarning = "";

  /** `onChange` is called when the stars or the warning change with no new screen. */
  constructor(
    private readonly client: Pick<Client<SessionScreen>, "update" | "boardKey" | "signal">,
    private readonly onChange: () => void,
  ) {
    this.#silence = new Timer(client.signal);
    this.#outbox = new Outbox(client.boardKey);
  }

  get warning(): string {
    return this.#sendWarning || this.#saveWarning;
  }

  /** What each step has earned, or null until it is done. */
  of(lesson: Named): StarsJson["earned"] {
    return this.#find(lesson)?.earned.map((earned) => (this.presenting ? null : earned)) ?? [];
  }

  outOf(lesson: Named): number {
    return this.#find(lesson)?.outOf ?? 0;
  }

  score(lesson: Named): number {
    return this.of(lesson).reduce((sum: number, stars) => sum + (stars ?? 0), 0);
  }

  /** The first step that is not done, or -1. */
  next(lesson: Named): number {
    return this.of(lesson).indexOf(null);
  }

  hear({ owner, stars = {}, warning }: StarsScreen & Pick<SessionScreen, "warning">): void {
    if (owner === undefined) return;
    if (owner !== this.#owner) this.#stars.clear();
    this.#owner = owner;
    this.#saveWarning = warning ?? "";
    for (const [name, saved] of Object.entries(stars)) {
      if (this.#stars.get(name)?.version !== saved.version) void this.#resend(name, saved.version);
      this.#take(name, saved);
    }
  }

  /** After help, a step is worth less whenever it is answered, even if the help was presented. */
  lower(lesson: LessonTable, step: number, most: number): void {
    const kept = this.#kept(lesson);
    if (kept.earned[step] === null && most < (kept.worth[step] ?? 0))
      this.#change(lesson.name, { ...kept, worth: kept.worth.with(step, most) });
  }

  /** Give a step what it is still worth. Its first answer counts. */
  mark(lesson: LessonTable, step: number): void {
    const kept = this.#kept(lesson);
    if (kept.earned[step] === null && !this.presenting)
      this.#change(lesson.name, {
        ...kept,
        earned: kept.earned.with(step, this.worth(lesson, step)),
      });
  }

  worth(lesson: LessonTable, step: number): number {
    return this.#kept(lesson).worth[step] ?? FULL_STARS;
  }

  restart(lesson: LessonTable): void {
    this.#change(lesson.name, blank(lesson, this.#kept(lesson).restarts + 1));
  }

  /** A board has only the name of a lesson that it has not opened. */
  #find(lesson: Named | LessonTable): StarsJson | undefined {
    return "steps" in lesson ? this.#kept(lesson) : this.#stars.get(lesson.name);
  }

  #kept(lesson: LessonTable): StarsJson {
    const stars = this.#stars.get(lesson.name);
    return stars?.version === lesson.version ? stars : blank(lesson);
  }

  #take(name: string, earlier: StarsJson): StarsJson {
    const own = this.#stars.get(name);
    const stars = own?.version === earlier.version ? merged(earlier, own) : earlier;
    this.#stars.set(name, stars);
    return stars;
  }

  /** Take up what an earlier board could not save. */
  async #resend(name: string, version: string): Promise<void> {
    await this.#outbox.loaded;
    const left = this.#outbox.find(this.#owner, version);
    if (!left) return;
    this.#change(name, this.#take(name, left.stars));
    this.onChange();
  }

  #change(name: string, stars: StarsJson): void {
    this.#stars.set(name, stars);
    void this.#send({ owner: this.#owner, name, stars });
  }

  async #send(report: Report): Promise<void> {
    if (report.owner) this.#outbox.add(report);
    // A published page's Python always answers in the end, and shows its own progress.
    if (report.owner && !this.client.boardKey && this.#awaited.size === 0)
      this.#silence.set(PATIENCE, () => this.#warn(NO_ANSWER));
    this.#awaited.add(report);
    const reply = await this.client.update("stars", report);
    this.#awaited.delete(report);
    if (reply.ok) this.#outbox.remove(report);
    if (this.#awaited.size > 0) return;
    this.#silence.cancel();
    this.#warn(reply.ok || !this.#owner ? "" : `These stars are not saved. ${reply.reason}`);
  }

  #warn(text: string): void {
    if (text === this.#sendWarning) return;
    this.#sendWarning = text;
    this.onChange();
  }
}
