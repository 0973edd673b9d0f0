/** One go at one step: what has been found, how much help it took, and what to say. */

import type { Marks } from "../board/board";
import type { DrawingJson, Frame, StepTable } from "../protocol";
import type { Tone } from "../ui/announcer";
import { AFTER_HELP, FULL_STARS } from "./stars";
import { read, type Verdict } from "./table";

const MISTAKES_BEFORE_A_HINT = 2;

export class Attempt {
  /** The right answers so far, by number. */
  readonly found = new Set<number>();
  readonly refused = new Set<string>();
  help: "none" | "hint" | "shown" = "none";
  /** Where a right answer leads, if it is not one of the table's. */
  after: Frame | undefined;
  text = "";
  tone: Tone = "plain";
  #lit: Marks = {};
  #mistakes = 0;

  constructor(readonly step: StepTable) {}

  get done(): boolean {
    return !!this.after || this.found.size >= this.step.needed;
  }

  /** The most stars that this go can earn. */
  get worth(): number {
    if (this.help === "shown") return 0;
    return this.help === "hint" || this.#mistakes > 0 ? AFTER_HELP : FULL_STARS;
  }

  get drawing(): DrawingJson {
    const { kind, right, drawing, ending } = this.step;
    const own = this.done && kind !== "talk" ? ending : drawing;
    const picked = kind === "pick" ? [...this.found].map((n) => [right[n]?.[0], "good"]) : [];
    return { ...own, marks: { ...this.#lit, ...own.marks, ...Object.fromEntries(picked) } };
  }

  /** Returns whether the draft is right. */
  give(draft: string, verdict: Verdict): boolean {
    if ("after" in verdict) {
      this.after = verdict.after;
      this.#conclude(`Yes! That is about as good as ${this.step.shown[0]}.`, "good");
      return true;
    }
    if ("answer" in verdict) {
      this.found.add(verdict.answer);
      if (this.done) this.#conclude("Yes!", "good");
      else this.#tell(`Yes, ${draft}. ${this.step.needed - this.found.size} more to find.`, {});
      return true;
    }
    let [text, lit] = read(verdict.reason);
    this.refused.add(draft);
    if (!verdict.slip && ++this.#mistakes >= MISTAKES_BEFORE_A_HINT && this.help === "none") {
      const [hint, hinted] = read(this.step.hint);
      [text, lit] = [`${text} Hint: ${hint}`, { ...lit, ...hinted }];
      this.help = "hint";
    }
    const cell = draft.match(/^(?:\w+ )?([a-z]\d+)$/)?.[1];
    this.#tell(text, cell && !verdict.slip ? { ...lit, [cell]: "bad" } : lit, "bad");
    return false;
  }

  hint(): void {
    const [text, lit] = read(this.step.hint);
    this.help = "hint";
    this.#tell(`Hint: ${text}`, lit);
  }

  show(): void {
    this.help = "shown";
    this.found.clear();
    for (const n of this.step.shown.keys()) this.found.add(n);
    this.#conclude(`Answer: ${this.step.shown.join(", ").replace(/[.!?]$/, "")}.`, "plain");
  }

  #conclude(opening: string, tone: Tone): void {
    const [why, lit] = read(this.step.why);
    this.#tell(`${opening} ${why}`, lit, tone);
  }

  #tell(text: string, lit: Marks, tone: Tone = "plain"): void {
    this.text = text;
    this.#lit = lit;
    this.tone = tone;
  }
}
