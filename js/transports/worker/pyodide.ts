/** Starting Pyodide with this package in it, inside a worker. */

/** As much of Emscripten's file system as is used here. */
export interface FileSystem {
  readdir(path: string): string[];
  stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, contents: Uint8Array): void;
}

/** The functions of `portable/worker.py`. */
export interface Sessions {
  open_session(folder: string, recipe: string): string;
  answer(folder: string, command: string): string;
}

interface Pyodide {
  FS: FileSystem;
  unpackArchive(archive: ArrayBuffer, format: string): void;
  pyimport(name: string): Sessions;
}

/** `publish/runtime.py` writes it. */
interface Manifest {
  pyodide: string;
  stdlib: string;
  package: string;
  bytes: number;
}

const plainFetch = fetch.bind(globalThis);

/** `progress` hears the share downloaded, and then null. */
export async function startPython(files: URL, progress: (share: number | null) => void) {
  if (typeof WebAssembly !== "object")
    throw new Error("WebAssembly is turned off in this browser.");
  const at = (name: string) => new URL(name, files).href;
  const manifest: Manifest = await (await fetched(at("manifest.json"), "no-cache")).json();
  const trouble = watchDownloads(manifest.bytes, progress);
  const load = async () => {
    const indexURL = at(manifest.pyodide);
    const { loadPyodide } = await import(`${indexURL}pyodide.js`);
    // Under these names a server sends them as scripts, even if it has never heard of ".mjs".
    const { default: createPyodideModule } = await import(`${indexURL}pyodide.asm.js`);
    return loadPyodide({ indexURL, stdLibURL: at(manifest.stdlib), createPyodideModule });
  };
  const archive = fetch(at(manifest.package)).then((response) => response.arrayBuffer());
  const both = Promise.all([load() as Promise<Pyodide>, archive]);
  const [pyodide, bytes] = await Promise.race([both, trouble]);
  pyodide.unpackArchive(bytes, "zip");
  return { disk: pyodide.FS, sessions: pyodide.pyimport("spell_lode_widget.portable.worker") };
}

/**
 * Count what is fetched. The promise rejects if a download fails or will not compile.
 * Pyodide tells only the console of those, and then waits for ever.
 */
function watchDownloads(total: number, progress: (share: number | null) => void): Promise<never> {
  let arrived = 0;
  let told = 0;
  const count = async (response: Response) => {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      arrived += part.value.length;
      if (arrived < total && arrived - told < total / 50) continue;
      told = arrived;
      progress(arrived < total ? arrived / total : null);
    }
  };
  return new Promise((_, fail) => {
    const never = (error: unknown) => new Promise<never>(() => fail(error));
    globalThis.fetch = async (address) => {
      const response = await fetched(String(address)).catch(never);
      count(response.clone()).catch(() => fail(new Error(`${address} arrived only in part.`)));
      return String(address).endsWith(".wasm") ? asWasm(response) : response;
    };
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch(never);
  });
}

async function fetched(address: string, cache: RequestCache = "default"): Promise<Response> {
  const response = await plainFetch(address, { cache }).catch(() => null);
  if (response?.ok) return response;
  const status = response ? ` (error ${response.status})` : "";
  throw new Error(`${address} could not be fetched${status}.`);
}

/** A browser compiles a download only if the server named its type, and not every server does. */
function asWasm(response: Response): Response {
  const type = "application/wasm";
  if (response.headers.get("content-type") === type) return response;
  return new Response(response.body, { headers: { "content-type": type } });
}
