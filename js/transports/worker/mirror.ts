/** A folder in Pyodide's memory that mirrors one board's saves in the browser. */

import type { FileSystem } from "./pyodide";
import { type Contents, eraseSaves, readSaves, writeSaves } from "./saves";

const FOLDER = "folder";

export class Mirror {
  /** Why the saves cannot be kept, until a write succeeds. */
  trouble: string | null = null;
  /** A stamp of each path, as it was last read or written. */
  #kept = new Map<string, string>();
  #outdated = true;
  /** On which the tabs that have this board open tell each other of a write. */
  readonly #tabs: BroadcastChannel;

  constructor(
    private readonly disk: FileSystem,
    readonly folder: string,
    private readonly boardKey: string,
  ) {
    disk.mkdirTree(folder);
    this.#tabs = new BroadcastChannel(`spell-lode-widget ${boardKey}`);
    this.#tabs.onmessage = () => (this.#outdated = true);
  }

  get hasSaves(): boolean {
    return this.#kept.size > 0;
  }

  /** Take in what any tab has written, unless this one has work that it could not keep. */
  async load(): Promise<void> {
    if (!this.#outdated || this.trouble) return;
    this.#outdated = false;
    const saves = await readSaves(this.boardKey).catch(() => []);
    for (const [name, stamp] of [...this.#stamps()].reverse())
      this.disk[stamp === FOLDER ? "rmdir" : "unlink"](`${this.folder}/${name}`);
    for (const [name, contents] of saves) {
      const path = `${this.folder}/${name}`;
      this.disk.mkdirTree(contents ? path.slice(0, path.lastIndexOf("/")) : path);
      if (contents) this.disk.writeFile(path, contents);
    }
    this.#kept = this.#stamps();
  }

  /** Keep whatever Python has changed. */
  async save(): Promise<void> {
    const now = this.#stamps();
    const removed = [...this.#kept.keys()].filter((name) => !now.has(name));
    const written = [...now]
      .filter(([name, stamp]) => this.#kept.get(name) !== stamp)
      .map(([name, stamp]): [string, Contents] => [
        name,
        stamp === FOLDER ? null : this.disk.readFile(`${this.folder}/${name}`),
      ]);
    if (written.length + removed.length === 0) return;
    try {
      await writeSaves(this.boardKey, written, removed);
      this.#kept = now;
      this.trouble = null;
      this.#tabs.postMessage(null);
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = full ? "this browser's storage is full" : "this browser allows no storage";
    }
  }

  async erase(): Promise<void> {
    await eraseSaves(this.boardKey);
    this.#tabs.postMessage(null);
    this.#tabs.close();
  }

  #stamps(within = "", found = new Map<string, string>()): Map<string, string> {
    for (const entry of this.disk.readdir(`${this.folder}/${within}`)) {
      if (entry === "." || entry === "..") continue;
      const name = within + entry;
      const { mode, ino, size, mtime } = this.disk.stat(`${this.folder}/${name}`);
      const isFolder = this.disk.isDir(mode);
      found.set(name, isFolder ? FOLDER : `${ino} ${size} ${mtime.getTime()}`);
      if (isFolder) this.#stamps(`${name}/`, found);
    }
    return found;
  }
}
