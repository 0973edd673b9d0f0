/** The worker's side: it starts Python, and then takes each board's orders to its desk in turn. */

import type { Command, Incoming, Revised } from "../transport";
import { Mirror } from "./mirror";
import type { News, Order } from "./protocol";
import { type Desks, type FileSystem, startPython } from "./pyodide";

type Message = Incoming<Revised & { warning?: string }>;

const tell = (news: News) => postMessage(news);

export async function serve(files: URL): Promise<void> {
  try {
    const { disk, desks } = await startPython(files, (share) => tell({ kind: "loading", share }));
    const office = new Office(disk, desks);
    let turn = Promise.resolve();
    addEventListener("message", ({ data }: MessageEvent<Order>) => {
      turn = turn
        .then(() => office.obey(data))
        .catch((error) => tell({ kind: "broken", shelf: data.shelf, why: lastLine(error) }));
    });
    tell({ kind: "ready" });
  } catch (error) {
    tell({ kind: "failed", why: lastLine(error) });
  }
}

class Office {
  readonly #mirrors = new Map<string, Mirror>();
  #opened = 0;

  constructor(
    private readonly disk: FileSystem,
    private readonly desks: Desks,
  ) {}

  async obey(order: Order): Promise<void> {
    const { shelf } = order;
    if (order.kind === "open")
      this.#mirrors.set(shelf, new Mirror(this.disk, `/saves/${++this.#opened}`, shelf));
    const mirror = this.#mirrors.get(shelf);
    if (!mirror) return;
    // Until it has an answer the board has no desk, which is how it stays if this order throws.
    this.#mirrors.delete(shelf);
    if (order.kind === "erase") return mirror.erase().then(() => tell({ kind: "erased", shelf }));
    await mirror.load();
    const message =
      order.kind === "open"
        ? this.#open(mirror, order.recipe)
        : this.#answer(mirror, order.command);
    // A move is kept before it is shown, so that a refresh never loses one.
    await mirror.save();
    if (mirror.trouble && "scene" in message && message.scene)
      message.scene.warning = `Nothing is being saved: ${mirror.trouble}. You can still play on.`;
    this.#mirrors.set(shelf, mirror);
    tell({ kind: "message", shelf, message, saved: mirror.hasSaves });
  }

  #open(mirror: Mirror, recipe: unknown): Message {
    const scene = JSON.parse(this.desks.open_desk(mirror.folder, JSON.stringify(recipe)));
    return { kind: "scene", scene };
  }

  #answer(mirror: Mirror, command: Command): Message {
    try {
      return JSON.parse(this.desks.answer(mirror.folder, JSON.stringify(command)));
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
