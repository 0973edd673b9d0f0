/** Files from the teacher's computer: chosen or dropped, and sent to Python in pieces. */

import { type ButtonStyle, button } from "../ui/buttons";
import { h, patch } from "../ui/dom";
import type { Page } from "./screen";

/** `name` is the path from the folder that was chosen. */
export interface Chosen {
  name: string;
  blob: Blob;
}

// As `classroom/teacher/uploads.py` has them. Checking here spares the teacher a long wait.
const MOST_FILES = 10_000;
const MOST_MB = 100;
const PIECE_BYTES = 900_000;
const PIECES_A_MESSAGE = 200;

type Take = (files: Chosen[]) => unknown;

export function fileButton(
  label: string,
  input: { accept?: string; multiple?: boolean; webkitdirectory?: boolean },
  take: Take,
  style?: ButtonStyle,
): HTMLElement {
  const picker = h("input", "", { type: "file", hidden: true, ...input });
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // so that the same file can be chosen again
    if (files.length)
      take(files.map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob })));
  });
  return h(
    "span",
    "",
    {},
    button(label, () => picker.click(), style),
    picker,
  );
}

/** Take files and whole folders that are dropped on an element. */
export function acceptDrops(element: HTMLElement, page: Page, take: Take): void {
  const hover = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    patch(element, { "data-dropping": event.type === "dragover" });
    return true;
  };
  element.addEventListener("dragover", hover);
  element.addEventListener("dragleave", hover);
  element.addEventListener("drop", (event) => {
    if (!hover(event)) return;
    // The items can be read only while the event lasts.
    const items = [...(event.dataTransfer?.items ?? [])];
    const dropped = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    filesIn(dropped).then(take, () => page.complain("That folder could not be opened."));
  });
}

async function filesIn(dropped: (FileSystemEntry | File | null)[]): Promise<Chosen[]> {
  const found: Chosen[] = [];
  for (const entry of dropped) {
    if (found.length > MOST_FILES) break;
    if (entry instanceof File) found.push({ name: entry.name, blob: entry });
    else if (entry?.isDirectory) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const more = () => new Promise<FileSystemEntry[]>((ok, no) => reader.readEntries(ok, no));
      for (let some = await more(); some.length; some = await more()) dropped.push(...some);
    } else if (entry) {
      const blob = await new Promise<File>((ok, no) => (entry as FileSystemFileEntry).file(ok, no));
      found.push({ name: entry.fullPath.slice(1), blob });
    }
  }
  return found;
}

const sending = new WeakMap<Page, Promise<boolean>>();

/** Send files, and then the command that uses them. One batch waits for the one before it. */
export function sendFiles(page: Page, files: Chosen[], command: string): Promise<boolean> {
  const send = async () => (await upload(page, files)) && page.act(command);
  const sent = (sending.get(page) ?? Promise.resolve(true)).then(send);
  sending.set(page, sent);
  return sent;
}

async function upload(page: Page, files: Chosen[]): Promise<boolean> {
  const size = files.reduce((sum, { blob }) => sum + blob.size, 0);
  if (files.length > MOST_FILES || size > MOST_MB * 1e6) {
    const most = `${MOST_FILES.toLocaleString("en")} files and ${MOST_MB} MB`;
    page.complain(`That is too much at once. The most is ${most}.`);
    return false;
  }
  for (const [n, message] of messages(files).entries()) {
    const pieces = await Promise.all(message.map(encoded)).catch((error) => page.complain(error));
    if (!pieces || !(await page.act("upload", { pieces, first: n === 0 }))) return false;
  }
  return true;
}

type Piece = Chosen & { at: number };

/** Small files share a message, and a large one takes several. */
function messages(files: Chosen[]): Piece[][] {
  let message: Piece[] = [];
  let size = 0;
  const all = [message];
  for (const { name, blob } of files)
    for (let at = 0; at === 0 || at < blob.size; at += PIECE_BYTES) {
      const piece = blob.slice(at, at + PIECE_BYTES);
      if (size + piece.size > PIECE_BYTES || message.length === PIECES_A_MESSAGE) {
        [message, size] = [[], 0];
        all.push(message);
      }
      message.push({ name, at, blob: piece });
      size += piece.size;
    }
  return all;
}

function encoded({ name, at, blob }: Piece): Promise<object> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, at, data: `${reader.result}`.split(",")[1] ?? "" });
    reader.onerror = () => reject(`${name} could not be opened. Nothing was added.`);
    reader.readAsDataURL(blob);
  });
}
