/**
 * The files of each board's store, kept in IndexedDB.
 *
 * Each file is a row of its own, and a tab writes only the files that it changed. A store is made
 * for many writers, so tabs share one as kernels share a folder.
 */

/** A file's bytes, or null for a folder. */
export type Contents = Uint8Array | null;

const FILES = "files";
let opening: Promise<IDBDatabase> | undefined;

/** A name for one board's saves, apart from those of every other page and board. */
export function boardKeyOf(board: string): string {
  return `${location.pathname.replace(/(\/index)?\.html$|\/$/, "")} ${board}`;
}

export async function hasSaves(boardKey: string): Promise<boolean> {
  return (await transact("readonly", (files) => files.count(rowsOf(boardKey)))).result > 0;
}

export async function readSaves(boardKey: string): Promise<[string, Contents][]> {
  const [keys, contents] = await transact("readonly", (files) => [
    files.getAllKeys(rowsOf(boardKey)),
    files.getAll(rowsOf(boardKey)),
  ]);
  const rows = keys?.result as [boardKey: string, path: string][];
  return rows.map(([, path], index) => [path, contents?.result[index]]);
}

/** Write and remove files, all or none. */
export function writeSaves(
  boardKey: string,
  written: [string, Contents][],
  removed: string[],
): Promise<void> {
  return transact("readwrite", (files) => {
    for (const [path, contents] of written) files.put(contents, [boardKey, path]);
    for (const path of removed) files.delete([boardKey, path]);
  });
}

export function eraseSaves(boardKey: string): Promise<void> {
  return transact("readwrite", (files) => void files.delete(rowsOf(boardKey)));
}

/** As keys go, an array comes after any text. */
function rowsOf(boardKey: string): IDBKeyRange {
  return IDBKeyRange.bound([boardKey], [boardKey, []]);
}

async function transact<T>(mode: IDBTransactionMode, act: (files: IDBObjectStore) => T) {
  opening ??= open();
  const transaction = (await opening).transaction(FILES, mode, { durability: "relaxed" });
  const result = act(transaction.objectStore(FILES));
  return new Promise<T>((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("spell-lode-widget", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
