/** Reports of stars that Python has not yet taken, held for the next board to send again. */

import type { UpdateCommands } from "../protocol";
import { readSaves, writeSaves } from "../transports/worker/saves";

export type Report = UpdateCommands["stars"]["fields"];

const FOLDER = "unsent-stars/";
const ON_THIS_PAGE = Symbol.for("spell-lode-widget unsent stars");
const page = globalThis as { [ON_THIS_PAGE]?: Map<string, Report> };

/**
 * A published board's reports wait among its saves, under `boardKey`, and so outlast a reload.
 * A notebook's wait on the page, for a cell that is run again.
 */
export class Outbox {
  readonly loaded: Promise<void>;
  readonly #reports: Map<string, Report>;

  constructor(private readonly boardKey: string | undefined) {
    page[ON_THIS_PAGE] ??= new Map();
    this.#reports = boardKey ? new Map() : page[ON_THIS_PAGE];
    this.loaded = this.#load().catch(() => {});
  }

  find(owner: string | null, version: string): Report | undefined {
    return this.#reports.get(pathOf(owner, version));
  }

  add(report: Report): void {
    const path = pathOf(report.owner, report.stars.version);
    this.#reports.set(path, report);
    this.#write([[path, new TextEncoder().encode(JSON.stringify(report))]], []);
  }

  /** Forget a report, unless a later one has taken its place. */
  remove(report: Report): void {
    const path = pathOf(report.owner, report.stars.version);
    if (this.#reports.get(path) !== report) return;
    this.#reports.delete(path);
    this.#write([], [path]);
  }

  async #load(): Promise<void> {
    for (const [path, contents] of this.boardKey ? await readSaves(this.boardKey) : [])
      if (contents && path.startsWith(FOLDER) && !this.#reports.has(path))
        this.#reports.set(path, JSON.parse(new TextDecoder().decode(contents)));
  }

  /** A browser that allows no storage is reported by Python, when it cannot save either. */
  #write(written: [string, Uint8Array][], removed: string[]): void {
    if (this.boardKey) writeSaves(this.boardKey, written, removed).catch(() => {});
  }
}

function pathOf(owner: string | null, version: string): string {
  return `${FOLDER}${owner} ${version}`;
}
