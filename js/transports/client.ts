/**
 * Sends a board's commands to its session, and passes on the screens that come back.
 *
 * Changes queue up and go one at a time, each stamped with the revision of the reply before it.
 * So fast clicks land in order, and a command that is repeated or stale never plays.
 */

import { Timer } from "../core/lifetime";
import type { ChangeCommands, QueryCommands, UpdateCommands } from "../protocol";
import type { Command, Incoming, Reply, Revised, Transport } from "./transport";

type Signature = { fields: object; result: unknown };
/** A command's fields, which may be left out if none is required. */
export type FieldsOf<C extends Signature> =
  Record<never, never> extends C["fields"] ? [fields?: C["fields"]] : [fields: C["fields"]];
type Fields = object;

const PATIENCE = 2500; // ms without any answer, before the player is told
const FIRST_REPEAT = 5000; // ms until a change is sent again, in case it or its reply was lost

/** Whatever shows a client's screens. */
export interface Display<Screen> {
  show(screen: Screen): void;
  /** Show trouble with the connection to Python, or with null, stop showing it. */
  status(text: string | null): void;
}

export class Client<Screen extends Revised> {
  screen: Screen | undefined;

  // Every view of a widget hears every reply, so each view's ids start differently.
  readonly #prefix = Math.random().toString(36).slice(2);
  #sent = 0;
  readonly #awaited = new Map<string, (reply: Reply<never, Screen>) => void>();
  #queue: { command: Command; settle: (reply: Reply<never, Screen>) => void }[] = [];
  #latest: { busy: boolean; next?: () => void } = { busy: false };
  #silent = false;
  #display: Display<Screen> | undefined;
  readonly #silence: Timer;
  readonly #repeat: Timer;

  constructor(
    private readonly transport: Transport<Screen>,
    readonly signal: AbortSignal,
  ) {
    this.#silence = new Timer(signal);
    this.#repeat = new Timer(signal);
  }

  /** On a published page, the folder that holds the front end's other files. */
  get files(): URL | undefined {
    return this.transport.files;
  }

  /** On a published page, the name of this board's saves in the browser. */
  get boardKey(): string | undefined {
    return this.transport.boardKey;
  }

  start(display: Display<Screen>): void {
    this.#display = display;
    this.transport.listen((message) => this.#hear(message), this.signal);
  }

  /** Ask for a change. The promise settles after the new screen has been shown. */
  change<Kind extends keyof ChangeCommands>(
    kind: Kind,
    ...[fields]: FieldsOf<ChangeCommands[Kind]>
  ): Promise<Reply<ChangeCommands[Kind]["result"], Screen>> {
    return new Promise((settle) => {
      const waiting = this.#queue.push({ command: this.#command(kind, fields), settle });
      if (waiting === 1) this.#sendNext(this.screen?.revision);
    });
  }

  /** Ask for something that changes nothing. It waits for no queue. */
  query<Kind extends keyof QueryCommands>(
    kind: Kind,
    ...[fields]: FieldsOf<QueryCommands[Kind]>
  ): Promise<Reply<QueryCommands[Kind]["result"], Screen>> {
    return new Promise((settle) => this.#send(this.#command(kind, fields), settle));
  }

  /** Ask for what does no harm by arriving twice or late. It waits for no queue either. */
  update<Kind extends keyof UpdateCommands>(
    kind: Kind,
    ...[fields]: FieldsOf<UpdateCommands[Kind]>
  ): Promise<Reply<UpdateCommands[Kind]["result"], Screen>> {
    return new Promise((settle) => this.#send(this.#command(kind, fields), settle));
  }

  /** A query of which only the latest counts: earlier ones are never sent, or go unheard. */
  latest<Kind extends keyof QueryCommands>(
    kind: Kind,
    fields: QueryCommands[Kind]["fields"],
    hear: (result: QueryCommands[Kind]["result"]) => void,
  ): void {
    const ask = async () => {
      this.#latest = { busy: true };
      const reply = await new Promise<Reply<never, Screen>>((settle) =>
        this.#send(this.#command(kind, fields), settle),
      );
      const { next } = this.#latest;
      this.#latest = { busy: false };
      if (next) next();
      else if (reply.ok) hear(reply.result);
    };
    if (this.#latest.busy) this.#latest.next = ask;
    else void ask();
  }

  #command(kind: string, fields?: Fields): Command {
    return { ...fields, kind, id: `${this.#prefix}-${++this.#sent}` };
  }

  #sendNext(revision: number | undefined): void {
    const first = this.#queue[0];
    if (!first) return;
    const command = { ...first.command, revision };
    const repeatAfter = (delay: number) =>
      this.#repeat.set(delay, () => {
        this.transport.send(command);
        repeatAfter(delay * 2);
      });
    repeatAfter(FIRST_REPEAT);
    this.#send(command, (reply) => {
      this.#repeat.cancel();
      // Whatever waits behind a stale command was meant for the same old board.
      const stale = !reply.ok && reply.code === "stale";
      const settled = this.#queue.splice(0, stale ? this.#queue.length : 1);
      this.#sendNext(reply.screen?.revision ?? revision);
      for (const { settle } of settled) settle(reply);
    });
  }

  #send(command: Command, settle: (reply: Reply<never, Screen>) => void): void {
    if (this.#awaited.size === 0) this.#expectAnswer();
    this.#awaited.set(command.id, settle);
    this.transport.send(command);
  }

  #expectAnswer(): void {
    const { silence } = this.transport;
    if (!silence) return;
    this.#silence.set(PATIENCE, () => {
      this.#silent = true;
      this.#display?.status(silence);
    });
  }

  #hear(message: Incoming<Screen>): void {
    if (message.kind === "status") this.#display?.status(message.text);
    else if (message.screen) this.#accept(message.screen);
    if (message.kind !== "reply") return;
    const settle = this.#awaited.get(message.id);
    if (!settle) return;
    this.#awaited.delete(message.id);
    this.#silence.cancel();
    if (this.#silent) this.#display?.status(null);
    this.#silent = false;
    if (this.#awaited.size > 0) this.#expectAnswer();
    settle(message as Reply<never, Screen>);
  }

  #accept(screen: Screen): void {
    const known = this.screen?.revision ?? -1;
    if (screen.revision < known || (screen.revision === known && !screen.private)) return;
    this.screen = screen;
    this.#display?.show(screen);
    if (!screen.private) void this.query("sync");
  }
}
