/** What every part of the teacher's page is given: the screen, and ways to ask Python. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type * as protocol from "../protocol";
import type { ChangeCommands, QueryCommands } from "../protocol";
import type { Client, FieldsOf } from "../transports/client";
import { type Chosen, messagesFor } from "./uploads";

export type Screen = protocol.SessionScreen &
  protocol.NavigationScreen &
  protocol.EditorScreen &
  protocol.SharingScreen &
  protocol.MarkingScreen &
  protocol.PupilsScreen &
  protocol.FileScreen &
  protocol.InnerBoardScreen;

/** The draft as it is being typed, and how to change it. */
export interface Editing {
  draft: protocol.ListDraft;
  edit(changes: Partial<protocol.ListDraft>): void;
}

export type Purpose = ChangeCommands["use-upload"]["fields"]["purpose"];

/** Sends commands, and holds what the page shows of them: a refusal, and that one is awaited. */
export class Actions {
  refusal = "";
  awaited = 0;
  #uploads: Promise<unknown> = Promise.resolve();

  constructor(
    readonly client: Client<Screen>,
    private readonly redraw: () => void,
  ) {}

  /** Ask for a change, and say whether it was made. */
  act<Kind extends keyof ChangeCommands>(kind: Kind, ...fields: FieldsOf<ChangeCommands[Kind]>) {
    return this.#awaiting(() => this.quietly(kind, ...fields));
  }

  /** A change that the teacher did not ask for, which leaves their last refusal on show. */
  async quietly<Kind extends keyof ChangeCommands>(
    kind: Kind,
    ...fields: FieldsOf<ChangeCommands[Kind]>
  ): Promise<boolean> {
    const reply = await this.client.change(kind, ...fields);
    if (!reply.ok && reply.code !== "stale") this.complain(reply.reason);
    return reply.ok;
  }

  async ask<Kind extends keyof QueryCommands>(
    kind: Kind,
    ...fields: FieldsOf<QueryCommands[Kind]>
  ): Promise<QueryCommands[Kind]["result"] | undefined> {
    const reply = await this.client.query(kind, ...fields);
    if (reply.ok) return reply.result;
    return void this.complain(reply.reason);
  }

  send(purpose: Purpose, files: Chosen[]): Promise<boolean> {
    return this.#awaiting(() => this.sendQuietly(purpose, files));
  }

  /** One batch of files waits for the one before it. */
  sendQuietly(purpose: Purpose, files: Chosen[]): Promise<boolean> {
    const upload = async () => {
      let first = true;
      for await (const pieces of messagesFor(files)) {
        if (!(await this.quietly("upload", { pieces, first }))) return false;
        first = false;
      }
      return this.quietly("use-upload", { purpose });
    };
    const sent = this.#uploads.then(upload).catch((error: Error) => {
      this.complain(error.message);
      return false;
    });
    this.#uploads = sent;
    return sent;
  }

  complain(text: string): void {
    this.refusal = text;
    this.redraw();
  }

  async #awaiting(ask: () => Promise<boolean>): Promise<boolean> {
    this.awaited++;
    this.complain("");
    const done = await ask();
    this.awaited--;
    this.redraw();
    return done;
  }
}

export const PageContext = createContext<{ screen: Screen; page: Actions }>(undefined as never);

export const usePage = () => useContext(PageContext);
