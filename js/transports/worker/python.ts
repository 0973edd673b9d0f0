/** The one Python that every board on a page shares. It starts when the first order is given. */

import type { Loading, WorkerEvent, WorkerRequest } from "./protocol";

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
    if (!this.#worker) this.#start();
  }

  #start(): void {
    this.#hear({ kind: "loading", share: 0 });
    const script = new URL("worker.js", this.files).href;
    // A worker's own script must be of the page's origin, and the files need not be.
    const source = `import(${JSON.stringify(script)}).catch(() => postMessage(${JSON.stringify({
      kind: "failed",
      why: unreachable(script),
    })}))`;
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    try {
      this.#worker = new Worker(address, { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#hear({ kind: "failed", why: event.message || unreachable(script) });
      };
    } catch (error) {
      this.#hear({ kind: "failed", why: `This page may not start a worker (${error}).` });
    }
  }

  #hear(event: WorkerEvent): void {
    if (!("boardKey" in event)) this.state = event;
    if (event.kind === "ready")
      for (const request of this.#waiting.splice(0)) this.request(request);
    if (event.kind === "failed") {
      // The next order tries again, from the start.
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#waiting = [];
    }
    for (const listener of this.#listeners) listener(event);
  }
}

function unreachable(script: string): string {
  return location.protocol === "file:"
    ? "This page was opened as a file, and it needs a web server."
    : `${script} could not be fetched.`;
}
