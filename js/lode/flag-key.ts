/** F flags a covered tile, and also begins words such as FIRE. The next key tells which was meant. */

import type { Cell } from "../board/board";
import { Timer } from "../core/lifetime";

const NEXT_LETTER = 300; // ms for which a flag waits, so that a quick typist's word plays no move

/** F, or the key in its place on a keyboard that has no Latin letters. */
export function isFlagKey({ key, code }: KeyboardEvent): boolean {
  return /^f$/i.test(key) || (code === "KeyF" && /^[^\p{ASCII}\p{Script=Latin}]$/u.test(key));
}

export class FlagKey {
  readonly #timer: Timer;
  #last: { cell: Cell; letter: string; played: boolean } | undefined;
  /** The flag that was played just before the latest word was begun. */
  beforeWord: { cell: Cell; letter: string } | undefined;

  constructor(
    private readonly toggleFlag: (cell: Cell) => void,
    signal: AbortSignal,
  ) {
    this.#timer = new Timer(signal);
  }

  /** The flag waits only if a word could begin with this letter. */
  press(cell: Cell, letter: string, mayBeginWord: boolean): void {
    this.confirm();
    this.#last = { cell, letter, played: false };
    if (mayBeginWord) this.#timer.set(NEXT_LETTER, () => this.#play());
    else this.#play();
  }

  /** Something other than a letter has followed, so a flag was meant. */
  confirm(): void {
    this.#play();
    this.#last = undefined;
  }

  /** A word is begun. Returns the key's letter, unless the player has seen it become a flag. */
  beginWord(): string {
    const last = this.#last;
    this.#last = undefined;
    this.beforeWord = last?.played ? last : undefined;
    return last && !last.played ? last.letter : "";
  }

  #play(): void {
    if (!this.#last || this.#last.played) return;
    this.#last.played = true;
    this.toggleFlag(this.#last.cell);
  }
}
