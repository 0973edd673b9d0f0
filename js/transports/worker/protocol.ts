/** What a page and its worker say to each other. A `boardKey` names a board and its saves. */

import type { Command, Incoming, Revised } from "../transport";

/** The `_portable` trait. `widgets/payload.py` writes it. */
export interface PortablePayload {
  board: string;
  /** The address of the folder of Python's files, which may be relative to the page. */
  files: string;
  snapshot: unknown;
  /** Where the reader's first screen differs from the `view` trait. */
  screen: object;
  /** Set where the page is known to have no kernel. */
  published?: boolean;
}

export type WorkerRequest =
  | { kind: "open"; boardKey: string; snapshot: unknown }
  | { kind: "command"; boardKey: string; command: Command }
  | { kind: "erase"; boardKey: string };

/** How far Python has got. `share` is of its download, and null once that is done. */
export type Loading =
  { kind: "loading"; share: number | null } | { kind: "ready" } | { kind: "failed"; why: string };

export type BoardEvent =
  | { kind: "message"; boardKey: string; message: Incoming<Revised>; saved: boolean }
  | { kind: "erased"; boardKey: string }
  /** The board's session could not be made. */
  | { kind: "broken"; boardKey: string; why: string };

export type WorkerEvent = Loading | BoardEvent;
