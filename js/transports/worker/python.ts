/** The one Python that every board on a page shares. It starts at the first request. */

import { download, scriptAddress } from "../../core/modules";
import type { Loading, WorkerEvent, WorkerRequest } from "./protocol";

const OPENED_AS_FILE = "This page was opened as a file, and it needs a web server.";

export class PythonWorker {
  /** Null until Python is first needed. */
  state: Loading | null = null;
  readonly #listeners = new Set<(event: WorkerEvent) => void>();
  #worker: Worker | undefined;
  #waiting: WorkerRequest[] = [];

  private constructor(private readonly files: URL) {}

  /** Each kind of widget has a copy of this module, so they meet on the window. */
  static at(files: URL): PythonWorker {
    const page = globalThis as unknown as Record<symbol, PythonWorker | undefined>;
    const key = Symbol.for(`spell-lode-widget ${files}`);
    page[key] ??= new PythonWorker(files);
    return page[key];
  }

  get ready(): boolean {
    return this.state?.kind === "ready";
  }

  listen(listener: (event: WorkerEvent) => void): void {
    this.#listeners.add(listener);
  }

  request(request: WorkerRequest): void {
    if (this.ready) this.#worker?.postMessage(request);
    else this.#waiting.push(request);
    if (!this.state || this.state.kind === "failed") void this.#start();
  }

  async #start(): Promise<void> {
    this.#hear({ kind: "loading", share: 0 });
    try {
      // From its text: a file would need the page's origin, and a script's type from the server.
      const source = await (await download(new URL("worker.js", this.files), "no-cache")).text();
      this.#worker = new Worker(scriptAddress(source), { type: "module", name: this.files.href });
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#hear({ kind: "failed", why: event.message || "This page may not start a worker." });
      };
    } catch (error) {
      const why = location.protocol === "file:" ? OPENED_AS_FILE : (error as Error).message;
      this.#hear({ kind: "failed", why });
    }
  }

  #hear(event: WorkerEvent): void {
    if (!("boardKey" in event)) this.state = event;
    if (event.kind === "ready")
      for (const request of this.#waiting.splice(0)) this.request(request);
    if (event.kind === "failed") {
      // The next request tries again, from the start.
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#waiting = [];
    }
    for (const listener of this.#listeners) listener(event);
  }
}
