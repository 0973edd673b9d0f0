/** The guest's end: a transport to the host's session, which outlives any one connection. */

import type { Screen } from "../game/screen";
import type { QueryCommands, SpellosionFrame } from "../protocol";
import type { Command, Incoming, Transport } from "../transports/transport";
import { tokenFor } from "./codes";
import { fieldsOf, PeerLink, PROTOCOL, type Socket } from "./peer-link";
import { is, type Shapes } from "./shapes";

export type GuestScreen = Screen<SpellosionFrame>;

const LONGEST_MESSAGE = 2_000_000; // characters: a record may carry its own word list

export const LEFT = "Your friend has left the game.";

/** Why a host may hang up for good. After any other end, it is worth calling again. */
const FAREWELLS = new Map([
  ["full", "This game is full: it has two players already."],
  ["version", "Your friend has a different version of the game. Both need the same one."],
  ["left", LEFT],
  ["replaced", "You are playing this game in another window now."],
]);
const NONSENSE =
  "Your friend's board sent something that is not part of this game, so the connection was closed.";

/** The result that each of a guest's queries has. A change has none. */
const RESULTS: Record<string, keyof Shapes> = {
  preview: "PlayPreview",
  record: "GuestRecord",
  define: "Defined",
} satisfies Partial<Record<keyof QueryCommands, keyof Shapes>>;

/** All of a screen that a host has no say in. */
const AS_GUEST = {
  private: true,
  game: "spellosion",
  screen: "play",
  mode: "online",
  opponent: "online",
  practice: false,
  thinking: false,
  fault: null,
  notice: null,
  hint: null,
  overlay: null,
  canHint: false,
  canUndo: false,
  canReview: true,
} as const;

export class Guest implements Transport<GuestScreen> {
  readonly silence = "No answer from your friend's notebook yet. It may be busy, or reconnecting.";
  /** Hears that the host has given this guest the seat. */
  onSeated: () => void = () => {};
  /** Hears that the connection has ended, with the reason if it is for good. */
  onClose: (farewell?: string) => void = () => {};

  #listener: (message: Incoming<GuestScreen>) => void = () => {};
  #link: PeerLink | undefined;
  #seated = false;
  readonly #unanswered = new Map<string, Command>();

  constructor(
    readonly code: string,
    private readonly signal: AbortSignal,
  ) {}

  listen(listener: (message: Incoming<GuestScreen>) => void): void {
    this.#listener = listener;
  }

  send(command: Command): void {
    this.#unanswered.set(command.id, command);
    if (this.#seated) this.#link?.send(command);
  }

  greet(socket: Socket, shapes: Shapes): void {
    const link = new PeerLink(socket, LONGEST_MESSAGE, this.signal);
    let farewell: string | undefined;
    this.#link = link;
    this.#seated = false;
    link.onClose = () => {
      if (this.#link !== link) return;
      this.#seated = false;
      this.onClose(farewell);
    };
    link.onText = (text) => {
      const message = fieldsOf(text);
      if (message.kind !== "closed" && this.#accept(message, shapes)) return;
      farewell = message.kind === "closed" ? FAREWELLS.get(String(message.why)) : NONSENSE;
      link.close();
    };
    link.send({ protocol: PROTOCOL, token: tokenFor(this.code) });
  }

  leave(): void {
    const link = this.#link;
    this.#link = undefined;
    link?.close("left");
  }

  /** Pass a message on to the board. Returns false if it is not one that a host should send. */
  #accept(message: Record<string, unknown>, shapes: Shapes): boolean {
    const { kind, id, ok, result, code, reason, screen: sent } = message;
    const screen = asGuest(sent, shapes);
    if (sent !== undefined && !screen) return false;
    if (kind === "screen" && screen) {
      this.#listener({ kind, screen });
      if (!this.#seated) this.#takeSeat();
      return true;
    }
    if (kind !== "reply" || typeof id !== "string") return false;
    const asked = this.#unanswered.get(id);
    if (!asked) return true; // the second answer to a command that was repeated
    const expected = RESULTS[asked.kind];
    if (!(ok === true ? !expected || is(expected, result, shapes) : is("Refused", message, shapes)))
      return false;
    this.#unanswered.delete(id);
    const outcome =
      ok === true
        ? { ok: true as const, result }
        : { ok: false as const, code: String(code), reason: String(reason) };
    this.#listener({ kind, id, screen, ...outcome });
    return true;
  }

  /** Whatever went unanswered goes again. The session plays none of it twice. */
  #takeSeat(): void {
    this.#seated = true;
    for (const command of this.#unanswered.values()) this.#link?.send(command);
    this.onSeated();
  }
}

/** Only these fields are the host's to set. */
function asGuest(sent: unknown, shapes: Shapes): GuestScreen | undefined {
  if (!is("GuestSeatScreen", sent, shapes) || !is("SpellosionFrame", sent.frame, shapes)) return;
  const frame: SpellosionFrame = sent.frame;
  const { revision, match, names, seat, turn, step, over, winner, rematch } = sent;
  const taken = { revision, match, frame, names, seat, turn, step, over, winner, rematch };
  return { ...taken, ...AS_GUEST };
}
