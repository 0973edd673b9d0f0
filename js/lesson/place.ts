/** The traits that say which lesson is open, and at which step. */

import type { AnyModel } from "@anywidget/types";
import { ifKernel, listenTo } from "../transports/traits";

export class Place {
  #setting = false;

  constructor(
    private readonly model: AnyModel,
    private readonly signal: AbortSignal,
  ) {}

  get name(): string {
    return this.model.get("_open");
  }

  /** From 1, or 0 for the menu. */
  get step(): number {
    return this.model.get("step");
  }

  set(name: string, step: number): void {
    if (name === this.name && step === this.step) return;
    this.#setting = true;
    this.model.set("_open", name);
    this.model.set("step", step);
    this.#setting = false;
    ifKernel(() => this.model.save_changes());
  }

  /** Hear of a change from a cell, a link or another view, once both traits have it. */
  onChange(follow: () => void): void {
    const hear = () => this.#setting || queueMicrotask(follow);
    for (const name of ["_open", "step"]) listenTo(this.model, `change:${name}`, hear, this.signal);
  }
}
