/** The worker's side: it starts Python, and then takes each board's orders to its session in turn. */

import type { Command, Incoming, Revised } from "../transport";
import { Mirror } from "./mirror";
import type { WorkerEvent, WorkerRequest } from "./protocol";
import { type FileSystem, type Sessions, startPython } from "./pyodide";

type Message = Incoming<Revised & { warning?: string }>;

const tell = (event: WorkerEvent) => postMessage(event);

export async function serve(files: URL): Promise<void> {
  try {
    const { disk, sessions } = await startPython(files, (share) =>
      tell({ kind: "loading", share }),
    );
    const boards = new Boards(disk, sessions);
    let turn = Promise.resolve();
    addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
      turn = turn
        .then(() => boards.handle(data))
        .catch((error) => tell({ kind: "broken", boardKey: data.boardKey, why: lastLine(error) }));
    });
    tell({ kind: "ready" });
  } catch (error) {
    tell({ kind: "failed", why: lastLine(error) });
  }
}

class Boards {
  readonly #mirrors = new Map<string, Mirror>();
  #opened = 0;

  constructor(
    private readonly disk: FileSystem,
    private readonly sessions: Sessions,
  ) {}

  async handle(request: WorkerRequest): Promise<void> {
    const { boardKey } = request;
    if (request.kind === "open")
      this.#mirrors.set(boardKey, new Mirror(this.disk, `/saves/${++this.#opened}`, boardKey));
    const mirror = this.#mirrors.get(boardKey);
    if (!mirror) return;
    // Until it has an answer the board has no session, which is how it stays if this order throws.
    this.#mirrors.delete(boardKey);
    if (request.kind === "erase")
      return mirror.erase().then(() => tell({ kind: "erased", boardKey }));
    await mirror.load();
    const message =
      request.kind === "open"
        ? this.#open(mirror, request.snapshot)
        : this.#answer(mirror, request.command);
    // A move is kept before it is shown, so that a refresh never loses one.
    await mirror.save();
    if (mirror.trouble && "screen" in message && message.screen)
      message.screen.warning = `Nothing is being saved: ${mirror.trouble}. You can still play on.`;
    this.#mirrors.set(boardKey, mirror);
    tell({ kind: "message", boardKey, message, saved: mirror.hasSaves });
  }

  #open(mirror: Mirror, snapshot: unknown): Message {
    const screen = JSON.parse(this.sessions.open_session(mirror.folder, JSON.stringify(snapshot)));
    return { kind: "screen", screen: screen };
  }

  #answer(mirror: Mirror, command: Command): Message {
    try {
      return JSON.parse(this.sessions.answer(mirror.folder, JSON.stringify(command)));
    } catch (error) {
      const reason = `Python stopped with ${lastLine(error)}`;
      return { kind: "reply", id: command.id, ok: false, code: "fault", reason };
    }
  }
}

/** A Python error's message is its whole traceback. */
function lastLine(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.trim().split("\n").at(-1) ?? "";
}
