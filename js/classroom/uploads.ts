/** Files from the teacher's computer: chosen or dropped, and sent to Python in pieces. */

import type { UploadPiece } from "../protocol";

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

/** The files and whole folders of a drop. Its items can be read only while its event lasts. */
export function droppedFiles({ items }: DataTransfer): Promise<Chosen[]> {
  return filesIn([...items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile()));
}

/** The pieces of some files, a message's worth at a time. */
export async function* messagesFor(files: Chosen[]): AsyncGenerator<UploadPiece[]> {
  const size = files.reduce((sum, { blob }) => sum + blob.size, 0);
  if (files.length > MOST_FILES || size > MOST_MB * 1e6) {
    const most = `${MOST_FILES.toLocaleString("en")} files and ${MOST_MB} MB`;
    throw new Error(`That is too much at once. The most is ${most}.`);
  }
  for (const message of messages(files)) yield await Promise.all(message.map(encoded));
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

function encoded({ name, at, blob }: Piece): Promise<UploadPiece> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, at, data: `${reader.result}`.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${name} could not be opened. Nothing was added.`));
    reader.readAsDataURL(blob);
  });
}
