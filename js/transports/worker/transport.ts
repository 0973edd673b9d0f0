/** The transport from a board on a published page to its session in the page's Python. */

import type { Command, Incoming, Revised, Transport } from "../transport";
import type { Loading, PortablePayload, WorkerEvent } from "./protocol";
import { PythonWorker } from "./python";
import { boardKeyOf, eraseSaves, hasSaves } from "./saves";

/** Why a board wants Python: in case the reader plays, for a saved game, or for a waiting move. */
export type Purpose = "ahead" | "saves" | "move";

/** What the page shows around a board. */
export interface PublishedStatus {
  /** Null unless this board is waiting for Python, or has waited in vain. */
  loading(state: Loading | null, purpose: Purpose): void;
  saved(any: boolean): void;
  /** The saves are gone, and the board must start again. */
  erased(): void;
}

type Listener = (message: Incoming<Revised>) => void;

const NO_PYTHON = "That needs Python, which did not start. Try again.";

/** One serves every view of a board. */
export class WorkerTransport implements Transport<Revised> {
  readonly silence = null;
  readonly files: URL;
  readonly boardKey: string;

  readonly #python: PythonWorker;
  readonly #listeners = new Set<Listener>();
  readonly #statuses = new Set<PublishedStatus>();
  readonly #unanswered = new Set<string>();
  #session: "closed" | "opening" | "open" = "closed";
  #screen: Revised;
  #saved = false;
  #purpose: Purpose = "ahead";

  constructor(
    private readonly payload: PortablePayload,
    private readonly first: Revised,
  ) {
    this.files = new URL(payload.files, document.baseURI);
    this.boardKey = boardKeyOf(payload.board);
    this.#screen = first;
    this.#python = PythonWorker.at(this.files);
    this.#python.listen((event) => this.#hear(event));
  }

  /** Start Python now only if it has something of this reader's to show. */
  async resume(): Promise<void> {
    this.#keep(await hasSaves(this.boardKey).catch(() => false));
    if (this.#saved && !isGuest()) this.#open("saves");
  }

  /** Start Python before the first move needs it, unless the reader is saving data. */
  prepare(): void {
    const { connection } = navigator as { connection?: { saveData?: boolean } };
    const hasFailed = this.#python.state?.kind === "failed";
    if (this.#session === "closed" && !connection?.saveData && !isGuest() && !hasFailed)
      this.#open("ahead");
  }

  send(command: Command): void {
    // Nothing is lost on the way to a worker, so a client's repeats are not needed.
    if (this.#unanswered.has(command.id)) return;
    this.#unanswered.add(command.id);
    this.#open("move");
    if (this.#session !== "closed")
      this.#python.request({ kind: "command", boardKey: this.boardKey, command });
  }

  listen(listener: Listener, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
    // The first screen has the public part too, which a lesson's later screens leave out.
    for (const screen of new Set([this.first, this.#screen]))
      listener({ kind: "screen", screen: screen });
  }

  showPublishedStatus(status: PublishedStatus, signal: AbortSignal): void {
    this.#statuses.add(status);
    signal.addEventListener("abort", () => this.#statuses.delete(status));
    status.saved(this.#saved);
  }

  async erase(): Promise<void> {
    // An open session may be about to write, so its worker does the erasing, in its turn.
    if (this.#session !== "closed")
      return this.#python.request({ kind: "erase", boardKey: this.boardKey });
    await eraseSaves(this.boardKey);
    this.#startAgain();
  }

  #open(purpose: Purpose): void {
    if (this.#session === "open") return;
    if (this.#session === "closed" || this.#purpose !== "saves") this.#purpose = purpose;
    const { state } = this.#python;
    if (!this.#python.ready)
      this.#showLoading(state?.kind === "loading" ? state : { kind: "loading", share: 0 });
    if (this.#session === "opening") return;
    this.#session = "opening";
    this.#python.request({
      kind: "open",
      boardKey: this.boardKey,
      snapshot: this.payload.snapshot,
    });
  }

  #hear(event: WorkerEvent): void {
    if (this.#session === "closed" || ("boardKey" in event && event.boardKey !== this.boardKey))
      return;
    if (event.kind === "loading") this.#showLoading(event);
    else if (event.kind === "failed" || event.kind === "broken") this.#fail(event.why);
    else if (event.kind === "erased") this.#startAgain();
    else if (event.kind === "message") {
      this.#keep(event.saved);
      this.#receive(event.message);
    }
  }

  #receive(message: Incoming<Revised>): void {
    if (this.#session === "opening") {
      this.#session = "open";
      this.#showLoading(null);
    }
    if (message.kind === "reply") this.#unanswered.delete(message.id);
    if (message.kind !== "status" && message.screen) this.#screen = message.screen;
    this.#tell(message);
  }

  #fail(why: string): void {
    this.#session = "closed";
    // A reader who has not tried to play is not told. Their first move tries again.
    this.#showLoading(this.#purpose === "ahead" ? null : { kind: "failed", why });
    const refused = [...this.#unanswered];
    this.#unanswered.clear();
    // As stale commands, they take those that are queued behind them too.
    for (const id of refused)
      this.#tell({ kind: "reply", id, ok: false, code: "stale", reason: NO_PYTHON });
  }

  #startAgain(): void {
    this.#session = "closed";
    this.#screen = this.first;
    this.#saved = false;
    this.#unanswered.clear();
    for (const each of [...this.#statuses]) each.erased();
  }

  #keep(saved: boolean): void {
    if (saved === this.#saved) return;
    this.#saved = saved;
    for (const each of this.#statuses) each.saved(saved);
  }

  #showLoading(state: Loading | null): void {
    for (const each of this.#statuses) each.loading(state, this.#purpose);
  }

  #tell(message: Incoming<Revised>): void {
    for (const listener of [...this.#listeners]) listener(message);
  }
}

/** Whether the page was opened to join a friend's game, which runs in the friend's Python. */
function isGuest(): boolean {
  return location.hash.startsWith("#join=");
}
