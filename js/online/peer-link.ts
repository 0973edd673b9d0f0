/**
 * A line to the other player, over any data channel: whole messages, within limits, and a
 * heartbeat, since a lost network closes nothing by itself.
 */

import { Timer } from "../core/lifetime";

/** Rises whenever two releases could not understand each other. */
export const PROTOCOL = 1;

/** The part of a data channel that a line uses. */
export interface Socket {
  send(text: string): void;
  close(): void;
  listen(onData: (data: unknown) => void, onClose: () => void): void;
}

// Each piece of text on the socket starts with one of these.
const [MORE, LAST, PING, PONG] = ["+", ".", "?", "!"];
const PIECE = 12_000; // characters
const HEARTBEAT = 2000; // ms
const SILENCE = 7000; // ms after which the other side counts as gone
const BURST = 200; // pieces that may come at once, and then no more than…
const A_SECOND = 50;
export const FAREWELL = 1000; // ms for a last message to leave before the socket closes

export class PeerLink {
  onText: (text: string) => void = () => {};
  onClose: () => void = () => {};

  readonly #beat: Timer;
  #open = true;
  #heard = performance.now();
  #allowance = BURST;
  #partial = "";

  /** `longest` is the most characters that a message from the other side may have. */
  constructor(
    private readonly socket: Socket,
    private readonly longest: number,
    signal: AbortSignal,
  ) {
    this.#beat = new Timer(signal);
    socket.listen(
      (data) => this.#open && this.#hear(data),
      () => this.close(),
    );
    this.#pulse();
  }

  get isOpen(): boolean {
    return this.#open;
  }

  send(message: object): void {
    const text = JSON.stringify(message);
    for (let at = 0; at < text.length; ) {
      let end = Math.min(at + PIECE, text.length);
      if (/[\ud800-\udbff]/.test(text.charAt(end - 1))) end++; // never half a character
      this.#put((end < text.length ? MORE : LAST) + text.slice(at, end));
      at = end;
    }
  }

  /** Hang up, perhaps saying why. */
  close(why?: string): void {
    if (!this.#open) return;
    if (why) this.send({ kind: "closed", why });
    this.#open = false;
    this.#beat.set(why ? FAREWELL : 0, () => this.socket.close());
    this.onClose();
  }

  #put(piece: string): void {
    try {
      if (this.#open) this.socket.send(piece);
    } catch {
      this.close();
    }
  }

  #pulse(): void {
    if (performance.now() - this.#heard > SILENCE) this.close();
    if (!this.#open) return;
    this.#beat.set(HEARTBEAT, () => {
      this.#put(PING);
      this.#pulse();
    });
  }

  #hear(data: unknown): void {
    const now = performance.now();
    this.#allowance =
      Math.min(BURST, this.#allowance + ((now - this.#heard) / 1000) * A_SECOND) - 1;
    this.#heard = now;
    if (this.#allowance < 0) this.close("flood");
    else if (typeof data !== "string") this.close("malformed");
    else if (this.#partial.length + data.length > this.longest) this.close("oversized");
    else this.#take(data.charAt(0), data.slice(1));
  }

  #take(sort: string, text: string): void {
    // A hidden tab's timers are slowed, but it still answers.
    if (sort === PING) this.#put(PONG);
    else if (sort === MORE) this.#partial += text;
    else if (sort === LAST) {
      const whole = this.#partial + text;
      this.#partial = "";
      this.onText(whole);
    } else if (sort !== PONG) this.close("malformed");
  }
}

/** A message's fields, or none if it is not a JSON object. */
export function fieldsOf(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
