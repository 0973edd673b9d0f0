/**
 * The files of each board's store, kept in IndexedDB.
 *
 * Each file is a row of its own, and a tab writes only the files that it changed. A store is made
 * for many writers, so tabs share one as kernels share a folder.
 */

import { createStore, del, promisifyRequest } from "idb-keyval";

/** A file's bytes, or null for a folder. */
export type Contents = Uint8Array | null;

// It throws at once where storage is refused. Its callers are `async`, so that they reject instead.
const store = createStore("spell-lode-widget", "files");

/** A name for one board's saves, apart from those of every other page and board. */
export function boardKeyOf(board: string): string {
  return `${location.pathname.replace(/(\/index)?\.html$|\/$/, "")} ${board}`;
}

export async function hasSaves(boardKey: string): Promise<boolean> {
  return store(
    "readonly",
    async (files) => (await promisifyRequest(files.count(rowsOf(boardKey)))) > 0,
  );
}

export async function readSaves(boardKey: string): Promise<[string, Contents][]> {
  return store("readonly", async (files) => {
    const [keys, contents] = await Promise.all([
      promisifyRequest(files.getAllKeys(rowsOf(boardKey))),
      promisifyRequest(files.getAll(rowsOf(boardKey))),
    ]);
    return (keys as [string, string][]).map(([, path], n): [string, Contents] => [
      path,
      contents[n],
    ]);
  });
}

/** Write and remove files, all or none. */
export async function writeSaves(
  boardKey: string,
  written: [string, Contents][],
  removed: string[],
): Promise<void> {
  return store("readwrite", (files) => {
    for (const [path, contents] of written) files.put(contents, [boardKey, path]);
    for (const path of removed) files.delete([boardKey, path]);
    return promisifyRequest(files.transaction);
  });
}

export async function eraseSaves(boardKey: string): Promise<void> {
  return del(rowsOf(boardKey) as unknown as IDBValidKey, store);
}

/** IndexedDB sorts an array after any string, so this range holds every path. */
function rowsOf(boardKey: string): IDBKeyRange {
  return IDBKeyRange.bound([boardKey], [boardKey, []]);
}
