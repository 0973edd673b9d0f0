/** Playing moves in a finished game's replay: for both seats, or for one against the computer. */

import { Timer } from "../core/lifetime";
import type { Screen } from "../game/screen";
import type { Kept } from "../protocol";
import type { Client } from "../transports/client";
import type { Reply } from "../transports/transport";
import type { Place } from "./course";

const THINKING_PAUSE = 900; // ms for which a player sees their own move before the computer's

export interface ExplorerHost {
  place(): Place;
  /** The seat to move, once the last screen has been shown. Null if the game is over there. */
  turn(): Promise<number | null>;
  /** Tell the player if a change was refused or could not be saved, and say whether it was made. */
  told(reply: Reply<Kept>): boolean;
}

export class Explorer {
  /** Whether the board shows the seat to move, and what it needs to make one. */
  on = false;
  /** The player's seat, while the computer has the other. */
  seat: number | null = null;
  readonly #computer: Timer;
  #moving = Promise.resolve(true);

  constructor(
    private readonly client: Pick<Client<Screen>, "change" | "signal">,
    private readonly host: ExplorerHost,
  ) {
    this.#computer = new Timer(client.signal);
  }

  start(seat: number | null = null): void {
    [this.on, this.seat] = [true, seat];
    void this.#answerIfDue();
  }

  stop(): void {
    [this.on, this.seat] = [false, null];
    this.wait();
  }

  /** The player has stepped away, so the computer does not answer. */
  wait(): void {
    this.#computer.cancel();
  }

  /** A fast second click waits for the first, so that it follows on from it. */
  move(text: string): Promise<boolean> {
    this.#moving = this.#moving.then(async () => {
      await this.host.turn();
      return this.#played(await this.client.change("line-move", { ...this.host.place(), text }));
    });
    return this.#moving;
  }

  #played(reply: Reply<Kept>): boolean {
    if (reply.ok) void this.#answerIfDue();
    return this.host.told(reply);
  }

  async #answerIfDue(): Promise<void> {
    const turn = await this.host.turn();
    if (this.seat === null || turn === null || turn === this.seat) return;
    this.#computer.set(THINKING_PAUSE, async () =>
      this.#played(await this.client.change("line-answer", this.host.place())),
    );
  }
}
