/** Starting Pyodide with this package in it, inside a worker. */

import { download, importSource } from "../../core/modules";
import { addOnDemand, type OnDemandDisk } from "./on-demand";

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
  open_session(folder: string, snapshot: string): string;
  answer(folder: string, command: string): string;
}

interface Pyodide {
  FS: FileSystem & OnDemandDisk;
  runPython(code: string): void;
  pyimport<Module>(name: string): Module;
}

type Loader = { loadPyodide(options: object): Promise<Pyodide> };

/** `publish/runtime.py` writes it. */
interface Manifest {
  pyodide: string;
  stdlib: string;
  package: string;
  /** The size of the first download. */
  bytes: number;
  /** The files that are left out of it: each one's name on the server, by its path for Python. */
  later: Record<string, string>;
  /** The modules in those of them that are archives. */
  modules: Record<string, string[]>;
}

const HOME = "/home/pyodide"; // Python's working folder, where the package is unpacked
const UNPACK = `import io, lzma, zipfile
zipfile.ZipFile(io.BytesIO(lzma.open("package.xz").read())).extractall()`;

/** `progress` hears the share downloaded, and then null. */
export async function startPython(files: URL, progress: (share: number | null) => void) {
  if (typeof WebAssembly !== "object")
    throw new Error("WebAssembly is turned off in this browser.");
  const at = (name: string) => new URL(name, files).href;
  const manifest: Manifest = await (await download(at("manifest.json"), "no-cache")).json();
  const trouble = watchDownloads(manifest.bytes, progress);
  const indexURL = at(manifest.pyodide);
  const script = async <Module>(name: string) =>
    importSource<Module>(await (await fetch(indexURL + name)).text());
  const load = async () => {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      script<Loader>("pyodide.js"),
      script<{ default: unknown }>("pyodide.asm.js"),
    ]);
    return loadPyodide({ indexURL, stdLibURL: at(manifest.stdlib), createPyodideModule });
  };
  const archive = fetch(at(manifest.package)).then((response) => response.arrayBuffer());
  const [pyodide, bytes] = await Promise.race([Promise.all([load(), archive]), trouble]);
  pyodide.FS.writeFile(`${HOME}/package.xz`, new Uint8Array(bytes));
  pyodide.runPython(UNPACK);
  for (const [path, name] of Object.entries(manifest.later))
    addOnDemand(pyodide.FS, `${HOME}/${path}`, at(name));
  pyodide
    .pyimport<{ install(modules: string): void }>("spell_lode_widget.portable.on_demand")
    .install(JSON.stringify(manifest.modules));
  const sessions = pyodide.pyimport<Sessions>("spell_lode_widget.portable.worker");
  return { disk: pyodide.FS, sessions };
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
      const response = await download(String(address)).catch(never);
      count(response.clone()).catch(() => fail(new Error(`${address} arrived only in part.`)));
      return String(address).endsWith(".wasm") ? asWasm(response) : response;
    };
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch(never);
  });
}

/** A browser compiles a download only if the server named its type, and not every server does. */
function asWasm(response: Response): Response {
  const type = "application/wasm";
  if (response.headers.get("content-type") === type) return response;
  return new Response(response.body, { headers: { "content-type": type } });
}
