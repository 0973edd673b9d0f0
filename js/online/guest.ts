/** The guest's end: a transport to the host's referee, which outlives any one connection. */

import type { Scene } from "../game/screen";
import type { SpellosionFrame } from "../spellosion/frame";
import type { Command, Incoming, Transport } from "../transports/transport";
import { tokenFor } from "./codes";
import { fieldsOf, Line, PROTOCOL, type Wire } from "./peer-link";
import { isRefusal, isScene, RESULTS } from "./shapes";

export type GuestScene = Scene<SpellosionFrame>;

const LONGEST_MESSAGE = 2_000_000; // characters: a record may carry its own word list

/** Why a host may hang up for good. After any other end, it is worth calling again. */
const FAREWELLS = new Map([
  ["full", "This game is full: it has two players already."],
  ["version", "Your friend has a different version of the game. Both need the same one."],
  ["left", "Your friend has left the game."],
  ["replaced", "You are playing this game in another window now."],
]);
const NONSENSE =
  "Your friend's board sent something that is not part of this game, so the connection was closed.";

/** All of a scene that a host has no say in. */
const AS_GUEST = {
  private: true,
  screen: "play",
  mode: "online",
  opponent: "online",
  practice: false,
  thinking: false,
  fault: null,
  notice: null,
  replay: null,
  choices: {},
  chosen: {},
  allow: { hints: false, undo: false, deal: false, review: true, back: false, online: true },
} as const;

export class Guest implements Transport<GuestScene> {
  readonly silence = "No answer from your friend's notebook yet. It may be busy, or reconnecting.";
  /** Hears that the host has given this guest the seat. */
  onSeated: () => void = () => {};
  /** Hears that the connection has ended, with the reason if it is for good. */
  onClose: (farewell?: string) => void = () => {};

  #listener: (message: Incoming<GuestScene>) => void = () => {};
  #line: Line | undefined;
  #seated = false;
  readonly #unanswered = new Map<string, Command>();

  constructor(
    readonly code: string,
    private readonly signal: AbortSignal,
  ) {}

  listen(listener: (message: Incoming<GuestScene>) => void): void {
    this.#listener = listener;
  }

  send(command: Command): void {
    this.#unanswered.set(command.id, command);
    if (this.#seated) this.#line?.send(command);
  }

  greet(wire: Wire): void {
    const line = new Line(wire, LONGEST_MESSAGE, this.signal);
    let farewell: string | undefined;
    this.#line = line;
    this.#seated = false;
    line.onClose = () => {
      if (this.#line !== line) return;
      this.#seated = false;
      this.onClose(farewell);
    };
    line.onText = (text) => {
      const message = fieldsOf(text);
      if (message.kind !== "closed" && this.#accept(message)) return;
      farewell = message.kind === "closed" ? FAREWELLS.get(String(message.why)) : NONSENSE;
      line.close();
    };
    line.send({ protocol: PROTOCOL, token: tokenFor(this.code) });
  }

  leave(): void {
    const line = this.#line;
    this.#line = undefined;
    line?.close("left");
  }

  /** Pass a message on to the board. Returns false if it is not one that a host should send. */
  #accept(message: Record<string, unknown>): boolean {
    const { kind, id, ok, result, code, reason } = message;
    if (message.scene !== undefined && !isScene(message.scene)) return false;
    const scene = message.scene === undefined ? undefined : asGuest(message.scene as GuestScene);
    if (kind === "scene" && scene) {
      this.#listener({ kind, scene });
      if (!this.#seated) this.#takeSeat();
      return true;
    }
    if (kind !== "reply" || typeof id !== "string") return false;
    const asked = this.#unanswered.get(id);
    if (!asked) return true; // the second answer to a command that was repeated
    if (!(ok === true ? (RESULTS[asked.kind]?.(result) ?? true) : isRefusal(message))) return false;
    this.#unanswered.delete(id);
    const outcome =
      ok === true
        ? { ok: true as const, result }
        : { ok: false as const, code: String(code), reason: String(reason) };
    this.#listener({ kind, id, scene, ...outcome });
    return true;
  }

  /** Whatever went unanswered goes again. The referee plays none of it twice. */
  #takeSeat(): void {
    this.#seated = true;
    for (const command of this.#unanswered.values()) this.#line?.send(command);
    this.onSeated();
  }
}

/** Only these fields are the host's to set. */
function asGuest(sent: GuestScene): GuestScene {
  const { revision, match, frame, names, seat, turn, step, over, winner, rematch } = sent;
  const taken = { revision, match, frame, names, seat, turn, step, over, winner, rematch };
  return { ...taken, ...AS_GUEST };
}
