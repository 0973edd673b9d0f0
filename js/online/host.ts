/** The host's end: it greets callers, and relays between the guest and its own session. */

import { Timer } from "../core/lifetime";
import type { GameClient } from "../game/screen";
import { DEADLINE } from "./broker";
import { fieldsOf, PeerLink, PROTOCOL, type Socket } from "./peer-link";
import type { Presence } from "./presence";

const LONGEST_COMMAND = 4000; // characters
const MOST_CALLERS = 8; // who have yet to say who they are
const MOST_RELAYED = 32; // commands that Python has yet to answer

export class Host {
  #guest: { link: PeerLink; token: string } | undefined;
  #callers = 0;
  #relayed = 0;

  constructor(
    private readonly client: GameClient,
    private readonly signal: AbortSignal,
    private readonly onPresence: (presence: Presence) => void,
  ) {}

  /** Take a call. The session decides, by the caller's token, whether the seat is theirs. */
  answer(socket: Socket): void {
    if (this.#callers >= MOST_CALLERS) {
      socket.close();
      return;
    }
    const link = new PeerLink(socket, LONGEST_COMMAND, this.signal);
    const patience = new Timer(this.signal);
    this.#callers++;
    link.onClose = () => this.#callers--;
    patience.set(DEADLINE, () => link.close());
    link.onText = async (text) => {
      patience.cancel();
      link.onText = () => {};
      const { protocol, token } = fieldsOf(text);
      if (protocol !== PROTOCOL) return link.close("version");
      if (typeof token !== "string") return link.close("malformed");
      const screen = await this.#screenFor(token, link);
      if (screen && link.isOpen) this.#seat(link, token, screen);
    };
  }

  /** The game has changed at this end, so the guest needs their new screen. */
  async update(): Promise<void> {
    const guest = this.#guest;
    const screen = guest && (await this.#screenFor(guest.token, guest.link));
    if (screen) guest.link.send({ kind: "screen", screen });
  }

  leave(): void {
    this.#guest?.link.close("left");
  }

  #seat(link: PeerLink, token: string, screen: unknown): void {
    const earlier = this.#guest;
    this.#callers--;
    this.#guest = { link, token };
    earlier?.link.close("replaced");
    let left = false;
    link.onClose = () => {
      if (this.#guest?.link !== link) return;
      this.#guest = undefined;
      this.onPresence(left ? "left" : "reconnecting");
    };
    link.onText = async (text) => {
      left = fieldsOf(text).kind === "closed";
      if (left) return link.close();
      const reply = await this.#relay(token, text, link);
      if (reply) link.send(reply);
    };
    link.send({ kind: "screen", screen });
    this.onPresence("connected");
  }

  async #screenFor(token: string, link: PeerLink): Promise<unknown> {
    return (await this.#relay(token, JSON.stringify({ id: "", kind: "sync" }), link))?.screen;
  }

  /** The guest's text goes to Python as it is, and nothing in it can choose a seat. */
  async #relay(token: string, text: string, link: PeerLink) {
    if (this.#relayed >= MOST_RELAYED) {
      link.close();
      return undefined;
    }
    this.#relayed++;
    const reply = await this.client.update("guest", { token, text });
    this.#relayed--;
    if (reply.ok) return reply.result;
    link.close(reply.code === "full" ? "full" : "left");
    return undefined;
  }
}
