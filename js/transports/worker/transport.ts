/** The transport from a board on a published page to its desk in the page's Python. */

import type { Command, Incoming, Revised, Transport } from "../transport";
import type { Loading, Luggage, News } from "./protocol";
import { Python } from "./python";
import { eraseSaves, hasSaves, shelfOf } from "./saves";

/** What the page shows around a board. */
export interface Surroundings {
  /** Null unless this board is waiting for Python, or has waited in vain. */
  loading(state: Loading | null): void;
  saved(any: boolean): void;
  /** The saves are gone, and the board must start again. */
  erased(): void;
}

type Listener = (message: Incoming<Revised>) => void;

const WAITING = "Waiting for Python to start…";
const NO_PYTHON = "That needs Python, which did not start. Try again.";

/** One serves every view of a board. */
export class Link implements Transport<Revised> {
  readonly silence = null;
  readonly files: URL;

  readonly #python: Python;
  readonly #shelf: string;
  readonly #listeners = new Set<Listener>();
  readonly #surroundings = new Set<Surroundings>();
  readonly #unanswered = new Set<string>();
  #desk: "closed" | "opening" | "open" = "closed";
  #scene: Revised;
  #saved = false;

  constructor(
    private readonly luggage: Luggage,
    private readonly first: Revised,
  ) {
    this.files = new URL(luggage.files, document.baseURI);
    this.#shelf = shelfOf(luggage.board);
    this.#scene = first;
    this.#python = Python.at(this.files);
    this.#python.listen((news) => this.#hear(news));
  }

  /** Start Python now only if it has something of this reader's to show. */
  async resume(): Promise<void> {
    this.#keep(await hasSaves(this.#shelf).catch(() => false));
    const isGuest = location.hash.startsWith("#join=");
    if (this.#saved && !isGuest) this.#open();
  }

  send(command: Command): void {
    // Nothing is lost on the way to a worker, so a client's repeats are not needed.
    if (this.#unanswered.has(command.id)) return;
    this.#unanswered.add(command.id);
    this.#open();
    if (this.#desk !== "closed")
      this.#python.order({ kind: "command", shelf: this.#shelf, command });
  }

  listen(listener: Listener, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
    // The first scene has the public part too, which a lesson's later scenes leave out.
    for (const scene of new Set([this.first, this.#scene])) listener({ kind: "scene", scene });
  }

  surround(surroundings: Surroundings, signal: AbortSignal): void {
    this.#surroundings.add(surroundings);
    signal.addEventListener("abort", () => this.#surroundings.delete(surroundings));
    surroundings.saved(this.#saved);
  }

  async erase(): Promise<void> {
    // An open desk may be about to write, so its worker does the erasing, in its turn.
    if (this.#desk !== "closed") return this.#python.order({ kind: "erase", shelf: this.#shelf });
    await eraseSaves(this.#shelf);
    this.#startAgain();
  }

  #open(): void {
    if (this.#desk !== "closed") return;
    this.#desk = "opening";
    this.#tell({ kind: "status", text: WAITING });
    if (!this.#python.ready) this.#showLoading({ kind: "loading", share: 0 });
    this.#python.order({ kind: "open", shelf: this.#shelf, recipe: this.luggage.recipe });
  }

  #hear(news: News): void {
    if (this.#desk === "closed" || ("shelf" in news && news.shelf !== this.#shelf)) return;
    if (news.kind === "loading") this.#showLoading(news);
    else if (news.kind === "failed" || news.kind === "broken") this.#fail(news.why);
    else if (news.kind === "erased") this.#startAgain();
    else if (news.kind === "message") {
      this.#keep(news.saved);
      this.#receive(news.message);
    }
  }

  #receive(message: Incoming<Revised>): void {
    if (this.#desk === "opening") {
      this.#desk = "open";
      this.#showLoading(null);
      this.#tell({ kind: "status", text: null });
    }
    if (message.kind === "reply") this.#unanswered.delete(message.id);
    if (message.kind !== "status" && message.scene) this.#scene = message.scene;
    this.#tell(message);
  }

  #fail(why: string): void {
    this.#desk = "closed";
    this.#tell({ kind: "status", text: null });
    this.#showLoading({ kind: "failed", why });
    const refused = [...this.#unanswered];
    this.#unanswered.clear();
    // As stale commands, they take those that are queued behind them too.
    for (const id of refused)
      this.#tell({ kind: "reply", id, ok: false, code: "stale", reason: NO_PYTHON });
  }

  #startAgain(): void {
    this.#desk = "closed";
    this.#scene = this.first;
    this.#saved = false;
    this.#unanswered.clear();
    for (const each of [...this.#surroundings]) each.erased();
  }

  #keep(saved: boolean): void {
    if (saved === this.#saved) return;
    this.#saved = saved;
    for (const each of this.#surroundings) each.saved(saved);
  }

  #showLoading(state: Loading | null): void {
    for (const each of this.#surroundings) each.loading(state);
  }

  #tell(message: Incoming<Revised>): void {
    for (const listener of [...this.#listeners]) listener(message);
  }
}
