/** Files in Pyodide's memory that are downloaded when Python first opens them. */

/** As much of Emscripten's file system as this needs. */
export interface OnDemandDisk {
  mkdirTree(path: string): void;
  writeFile(path: string, contents: Uint8Array): void;
  lookupPath(path: string): { node: { stream_ops: object } };
  ErrnoError: new (code: number) => Error;
}

const HOST_UNREACHABLE = 23; // as Emscripten numbers its errors

/** Make an empty file that fills itself. If the download fails, Python gets an `OSError`. */
export function addOnDemand(disk: OnDemandDisk, path: string, address: string): void {
  disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  disk.writeFile(path, new Uint8Array());
  const { node } = disk.lookupPath(path);
  const usual = node.stream_ops;
  node.stream_ops = {
    ...usual,
    open() {
      const contents = downloadNow(address);
      if (!contents) throw new disk.ErrnoError(HOST_UNREACHABLE);
      node.stream_ops = usual;
      disk.writeFile(path, contents);
    },
  };
}

/** Python cannot wait for a promise in the middle of an import, and a worker may block. */
function downloadNow(address: string): Uint8Array | null {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? new Uint8Array(request.response) : null;
}
