/** Whatever a board starts hangs on its signal, and ends when the board goes. */

/** A lifetime that ends with `signal`, or sooner. */
export function within(signal: AbortSignal): AbortController {
  const inner = new AbortController();
  if (signal.aborted) inner.abort();
  else signal.addEventListener("abort", () => inner.abort(), { signal: inner.signal });
  return inner;
}

/** One delayed action at a time. An idle timer is no listener, so it costs nothing to drop. */
export class Timer {
  #id: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly signal: AbortSignal) {}

  set(delay: number, action: () => void): void {
    this.cancel();
    if (this.signal.aborted) return;
    this.signal.addEventListener("abort", this.cancel);
    this.#id = setTimeout(() => {
      this.cancel();
      action();
    }, delay);
  }

  readonly cancel = (): void => {
    clearTimeout(this.#id);
    this.signal.removeEventListener("abort", this.cancel);
  };
}
