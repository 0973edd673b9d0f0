/** Reading, setting and following a widget's traits. */

import type { AnyModel } from "@anywidget/types";

export function listenTo(
  model: AnyModel,
  event: string,
  listener: (...heard: never[]) => void,
  signal: AbortSignal,
): void {
  model.on(event, listener as () => void);
  signal.addEventListener("abort", () => model.off(event, listener as () => void));
}

/** Tell the kernel, if there is one. A published page has none, and some hosts throw there. */
export function ifKernel(tell: () => void): void {
  try {
    tell();
  } catch {
    // The board has done its own part already.
  }
}

/** A trait that other widgets can follow and set. */
export interface Linked<T> {
  get(): T;
  set(value: T): void;
  listen(listener: () => void): void;
}

export function linked<T>(model: AnyModel, name: string, signal: AbortSignal): Linked<T> {
  return {
    get: () => model.get(name),
    set(value) {
      model.set(name, value);
      ifKernel(() => model.save_changes());
    },
    listen: (listener) => listenTo(model, `change:${name}`, listener, signal),
  };
}
