/** A file that the teacher chose, which a browser that can do so keeps current unasked. */

import { createStore, get, set } from "idb-keyval";
import type { Actions } from "./actions";

type Access = (options: { mode: "readwrite" }) => Promise<PermissionState>;
type Handle = FileSystemFileHandle & { queryPermission: Access; requestPermission: Access };

/** Only Chromium has these, and it refuses them in a frame from another site. */
const pickers = window as {
  showSaveFilePicker?(options: object): Promise<Handle>;
  showOpenFilePicker?(options: object): Promise<Handle[]>;
};
export const CAN_KEEP = !!pickers.showSaveFilePicker && window === window.top;

const WRITE = { mode: "readwrite" } as const;
const TYPES = [{ description: "Classroom", accept: { "application/x-ndjson": [".jsonl"] } }];
const handles = createStore("spell-lode-classroom", "handles");

export class KeptFile {
  /** A file is `paused` until the teacher allows this visit to write to it. */
  state: "none" | "paused" | "kept" = "none";
  #handle: Handle | undefined;
  /** When the file was last changed, as this tab left it, and the edition that it then had. */
  #left: { modified: number; edition: number } | undefined;
  #opening = false;
  #updates: Promise<void> = Promise.resolve();

  constructor(
    private readonly page: Actions,
    private readonly changed: () => void,
  ) {}

  /** Take up the file of the last visit, unless the teacher has turned to another. */
  async resume(name: string): Promise<void> {
    const handle = await get<Handle>(location.pathname, handles).catch(() => undefined);
    if (handle?.name === name && !this.#handle && !this.#opening) await this.#keep(handle);
  }

  async allow(): Promise<void> {
    await this.#handle?.requestPermission(WRITE);
    if (this.#handle) await this.#keep(this.#handle);
  }

  async create(suggestedName: string): Promise<void> {
    const handle = await pickers
      .showSaveFilePicker?.({ suggestedName, types: TYPES })
      .catch(() => {});
    if (handle) await this.#keep(handle);
  }

  /** Merge a file. If none is being kept, this one then is. */
  async open(): Promise<void> {
    const [handle] = (await pickers.showOpenFilePicker?.({ types: TYPES }).catch(() => {})) ?? [];
    this.#opening ||= !!handle;
    const files = handle && [{ name: handle.name, blob: await handle.getFile() }];
    if (files && (await this.page.send("restore", files)) && !this.#handle)
      await this.#keep(handle);
  }

  update(): Promise<void> {
    this.#updates = this.#updates
      .then(() => this.#write())
      .catch(() =>
        this.#giveUp(`${this.#handle?.name} could not be written. Save your file again.`),
      );
    return this.#updates;
  }

  async #keep(handle: Handle): Promise<void> {
    [this.#handle, this.#left] = [handle, undefined];
    this.state = (await handle.queryPermission(WRITE)) === "granted" ? "kept" : "paused";
    this.changed();
    await set(location.pathname, handle, handles).catch(() => {}); // it is then kept for this visit
    await this.update();
  }

  /** What another computer has put in the file is merged first, so that it is never overwritten. */
  async #write(): Promise<void> {
    const handle = this.#handle;
    if (!handle || this.state !== "kept") return;
    const { name } = handle;
    const blob = await handle.getFile();
    const shown = () => this.page.client.screen?.file;
    let edition = this.#left?.edition;
    if (blob.size > 0 && blob.lastModified !== this.#left?.modified) {
      if (!(await this.page.sendQuietly("merge", [{ name, blob }]))) return this.#giveUp();
      edition = shown()?.current ? shown()?.edition : undefined;
    }
    if (edition === undefined || edition !== shown()?.edition) {
      const copy = await this.page.ask("copy-file");
      if (!copy) return;
      const stream = await handle.createWritable();
      await stream.write(copy.text);
      await stream.close();
      this.#left = { modified: (await handle.getFile()).lastModified, edition: copy.edition };
      await this.page.quietly("note-file-saved", { name, edition: copy.edition });
    } else this.#left = { modified: blob.lastModified, edition };
  }

  #giveUp(why?: string): void {
    if (why) this.page.complain(why);
    [this.#handle, this.state] = [undefined, "none"];
    this.changed();
  }
}
