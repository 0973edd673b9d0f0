"""The folder that portable boards load: Pyodide, this package, the worker and the licences."""

import io
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from spell_lode_widget import files
from spell_lode_widget.core.shipped import PACKAGE, built, shipped_folder
from spell_lode_widget.publish import notices
from spell_lode_widget.publish.libraries import PYODIDE, cache_folder, run_node

_KERNEL_ONLY = ("cli", "notebooks", "publish", "static", "widgets", "wordlists")
_COMPILER = Path(__file__).with_name("bytecode.py")
_IN_NODE = """
import { loadPyodide } from "./pyodide.mjs";
import { readFileSync, writeFileSync } from "node:fs";
const python = await loadPyodide();
for (const name of ["bytecode.py", "sources.zip", "python_stdlib.zip"])
  python.FS.writeFile(name, readFileSync(name));
python.runPython("import bytecode, pathlib; bytecode.main(pathlib.Path.cwd())");
for (const name of ["package.zip", "stdlib.zip"]) writeFileSync(name, python.FS.readFile(name));
"""


def write_runtime(folder: Path) -> None:
    """Write the folder. A file whose contents change gets a new name, so no cache goes stale."""
    pyodide = PYODIDE.read("pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "*.zip")
    stdlib, package = _compiled(pyodide)
    names = {
        "pyodide": f"pyodide-{PYODIDE.version}/",
        "stdlib": f"stdlib-{files.digest(stdlib)[:12]}.zip",
        "package": f"package-{files.digest(package)[:12]}.zip",
    }
    fetched = {
        names["stdlib"]: stdlib,
        names["package"]: package,
        **{names["pyodide"] + n: pyodide[n] for n in ("pyodide.asm.wasm", "pyodide-lock.json")},
    }
    scripts = {
        f"{names['pyodide']}pyodide.js": pyodide["pyodide.mjs"],
        f"{names['pyodide']}pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "worker.js": built("worker.js").encode("utf-8"),
        "peer.js": built("peer.js").encode("utf-8"),
    }
    for earlier in [*folder.glob("stdlib-*.zip"), *folder.glob("package-*.zip")]:
        earlier.unlink()
    manifest = names | {"bytes": sum(map(len, fetched.values()))}
    write_files(folder, fetched | scripts | {"manifest.json": json.dumps(manifest).encode()})
    files.keep(folder / "licences.html", notices.page_for(folder).encode("utf-8"))


def write_files(folder: Path, contents: Mapping[str, bytes]) -> None:
    for name, content in contents.items():
        files.keep(folder / name, content)


def sources() -> bytes:
    """All of this package that runs under Pyodide, as a zip file, laid out as in a wheel."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, path in sorted(_source_files()):
            archive.writestr(ZipInfo(f"{PACKAGE.name}/{name}"), path.read_bytes())
    return buffer.getvalue()


def _source_files() -> Iterator[tuple[str, Path]]:
    for path in PACKAGE.rglob("*"):
        within = path.relative_to(PACKAGE)
        left_out = within.parts[0] in _KERNEL_ONLY or "__pycache__" in within.parts
        if within.as_posix() == "static/peer.js" or (path.is_file() and not left_out):
            yield within.as_posix(), path
    lists = shipped_folder("wordlists")
    for path in [*lists.glob("*.txt"), *lists.glob("themes/*.txt")]:
        yield f"wordlists/{path.relative_to(lists).as_posix()}", path


def _compiled(pyodide: Mapping[str, bytes]) -> tuple[bytes, bytes]:
    """The standard library and this package, in Pyodide's own bytecode."""
    given = {"sources.zip": sources(), "bytecode.py": _COMPILER.read_bytes()}
    key = files.digest(b"".join([str(PYODIDE).encode(), *given.values()]))
    stdlib, package = (cache_folder() / key / name for name in ("stdlib.zip", "package.zip"))
    if not (stdlib.is_file() and package.is_file()):
        with TemporaryDirectory() as name:
            work = Path(name)
            write_files(work, {**pyodide, **given, "compile.mjs": _IN_NODE.encode()})
            if trouble := run_node("node", ["compile.mjs"], work):
                raise OSError(f"Pyodide could not compile this package.\n{trouble}")
            for kept in (stdlib, package):
                files.keep(kept, (work / kept.name).read_bytes())
    return stdlib.read_bytes(), package.read_bytes()
