/** How a board reaches its session. A board cannot tell one transport from another. */

/** The least that every screen has. A `private` one is for the person at this board alone. */
export interface Revised {
  revision: number;
  private?: boolean;
}

export interface Command {
  id: string;
  kind: string;
  revision?: number;
  [field: string]: unknown;
}

export type Reply<Result = unknown, Screen = Revised> = {
  kind: "reply";
  id: string;
  screen?: Screen;
} & ({ ok: true; result: Result } | { ok: false; code: string; reason: string });

export type Incoming<Screen> =
  | Reply<unknown, Screen>
  | { kind: "screen"; screen: Screen }
  /** How the link stands, for the player to read. Null means that all is well. */
  | { kind: "status"; text: string | null };

export interface Transport<Screen> {
  /** What to tell the player when a command goes unanswered, unless `status` messages say it. */
  readonly silence: string | null;
  /** On a published page, the folder that holds the front end's other files. */
  readonly files?: URL;
  /** On a published page, the name of this board's saves in the browser. */
  readonly boardKey?: string;
  send(command: Command): void;
  /** Hear the current screen at once if there is one, and then all that comes, until `signal`. */
  listen(listener: (message: Incoming<Screen>) => void, signal: AbortSignal): void;
}
