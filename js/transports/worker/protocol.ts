/** What a page and its worker say to each other. A `shelf` names a board and its saves. */

import type { Command, Incoming, Revised } from "../transport";

/** The `_portable` trait. `widgets/portable.py` writes it. */
export interface Luggage {
  board: string;
  /** The address of the folder of Python's files, which may be relative to the page. */
  files: string;
  recipe: unknown;
  /** Where the reader's first scene differs from the `view` trait. */
  scene: object;
  /** Set where the page is known to have no kernel. */
  published?: boolean;
}

export type Order =
  | { kind: "open"; shelf: string; recipe: unknown }
  | { kind: "command"; shelf: string; command: Command }
  | { kind: "erase"; shelf: string };

/** How far Python has got. `share` is of its download, and null once that is done. */
export type Loading =
  { kind: "loading"; share: number | null } | { kind: "ready" } | { kind: "failed"; why: string };

export type BoardNews =
  | { kind: "message"; shelf: string; message: Incoming<Revised>; saved: boolean }
  | { kind: "erased"; shelf: string }
  /** The board's desk could not be made. */
  | { kind: "broken"; shelf: string; why: string };

export type News = Loading | BoardNews;
