/** The host's end: it greets callers, and relays between the guest and its own referee. */

import { Timer } from "../core/lifetime";
import type { Client } from "../transports/client";
import type { Reply, Revised } from "../transports/transport";
import { DEADLINE } from "./broker";
import { fieldsOf, Line, PROTOCOL, type Wire } from "./peer-link";
import type { Presence } from "./presence";

const LONGEST_COMMAND = 4000; // characters
const MOST_CALLERS = 8; // who have yet to say who they are
const MOST_RELAYED = 32; // commands that Python has yet to answer

export class Host<Scene extends Revised> {
  #guest: { line: Line; token: string } | undefined;
  #callers = 0;
  #relayed = 0;

  constructor(
    private readonly client: Client<Scene>,
    private readonly signal: AbortSignal,
    private readonly onPresence: (presence: Presence) => void,
  ) {}

  /** Take a call. The referee decides, by the caller's token, whether the seat is theirs. */
  answer(wire: Wire): void {
    if (this.#callers >= MOST_CALLERS) {
      wire.close();
      return;
    }
    const line = new Line(wire, LONGEST_COMMAND, this.signal);
    const patience = new Timer(this.signal);
    this.#callers++;
    line.onClose = () => this.#callers--;
    patience.set(DEADLINE, () => line.close());
    line.onText = async (text) => {
      patience.cancel();
      line.onText = () => {};
      const { protocol, token } = fieldsOf(text);
      if (protocol !== PROTOCOL) return line.close("version");
      if (typeof token !== "string") return line.close("malformed");
      const scene = await this.#sceneFor(token, line);
      if (scene && line.isOpen) this.#seat(line, token, scene);
    };
  }

  /** The game has changed at this end, so the guest needs their new scene. */
  async update(): Promise<void> {
    const guest = this.#guest;
    const scene = guest && (await this.#sceneFor(guest.token, guest.line));
    if (scene) guest.line.send({ kind: "scene", scene });
  }

  leave(): void {
    this.#guest?.line.close("left");
  }

  #seat(line: Line, token: string, scene: unknown): void {
    const earlier = this.#guest;
    this.#callers--;
    this.#guest = { line, token };
    earlier?.line.close("replaced");
    let left = false;
    line.onClose = () => {
      if (this.#guest?.line !== line) return;
      this.#guest = undefined;
      this.onPresence(left ? "left" : "reconnecting");
    };
    line.onText = async (text) => {
      left = fieldsOf(text).kind === "closed";
      if (left) return line.close();
      const reply = await this.#relay(token, text, line);
      if (reply) line.send(reply);
    };
    line.send({ kind: "scene", scene });
    this.onPresence("connected");
  }

  async #sceneFor(token: string, line: Line): Promise<unknown> {
    return (await this.#relay(token, JSON.stringify({ id: "", kind: "sync" }), line))?.scene;
  }

  /** The guest's text goes to Python as it is, and nothing in it can choose a seat. */
  async #relay(token: string, text: string, line: Line): Promise<Reply | undefined> {
    if (this.#relayed >= MOST_RELAYED) {
      line.close();
      return undefined;
    }
    this.#relayed++;
    const reply = await this.client.query<Reply>("guest", { token, text });
    this.#relayed--;
    if (reply.ok) return reply.result;
    line.close(reply.code === "full" ? "full" : "left");
    return undefined;
  }
}
