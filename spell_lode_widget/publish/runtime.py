"""The folder that portable boards load: Pyodide, this package, the worker and the licences.

`js/transports/worker/pyodide.ts` reads its manifest.json. What the games need comes in the first
download. The rest of the standard library, the third-party libraries and large data files come when
they are first used.
"""

import io
import json
import re
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from spell_lode_widget import files
from spell_lode_widget.core.shipped import PACKAGE, built
from spell_lode_widget.online.peer_module import peer_script
from spell_lode_widget.outputs import Files, Folder
from spell_lode_widget.publish import notices
from spell_lode_widget.publish.archives import LIBRARIES, library_files, package_files, zipped
from spell_lode_widget.publish.libraries import CACHE, library, run_node

# Data files of this package that are fetched only when they are opened.
ON_DEMAND = ("static/peer.js", "wordlists/definitions/*")

_KERNEL_ONLY = ("cli/*", "envs/*", "publish/*", "static/*", "widgets/*")
_VERSIONED = re.compile(r"[\w-]+-[0-9a-f]{12}\.\w+|pyodide-[\d.]+/.*")
_COMPILE = """
const python = await (await import(process.argv[1])).loadPyodide({
  env: { PYTHONNODEBUGRANGES: "1" }, // bytecode without column numbers is a tenth smaller
});
python.mountNodeFS("/work", ".");
python.runPython("import os; os.chdir('/work'); import bytecode; bytecode.main()");
"""


def runtime_folder(path: Path, scripts: Files | None = None) -> Folder:
    """The folder, with any other `scripts` that its pages need."""
    pyodide, package = library("pyodide"), package_files()
    home = f"pyodide-{json.loads((pyodide / 'package.json').read_bytes())['version']}/"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    archives = _compiled(pyodide, worker_sources(package))
    on_demand = archives | {name: package[name] for name in package if _matches(name, ON_DEMAND)}
    names = {name: _versioned(name, content) for name, content in on_demand.items()}
    first = {names[name]: on_demand.pop(name) for name in ("stdlib.zip", "package.xz")} | {
        f"{home}pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        f"{home}pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        f"{home}pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        f"{home}pyodide-lock.json": json.dumps(lock).encode(),
    }
    manifest = {
        "pyodide": home,
        "stdlib": names["stdlib.zip"],
        "package": names["package.xz"],
        "bytes": sum(map(len, first.values())),
        "later": {name: names[name] for name in on_demand},
        "modules": {name: _modules_in(archives[name]) for name in on_demand if name in archives},
    }
    others = {
        "manifest.json": json.dumps(manifest).encode(),
        "worker.js": built("worker.js").encode(),
        "peer.js": peer_script().encode(),
        "licences.html": notices.page().encode(),
    }
    later = {names[name]: content for name, content in on_demand.items()}
    return Folder(path, first | later | others | (scripts or {}), _VERSIONED.fullmatch)


def worker_sources(package: Files) -> Files:
    """The part of this package that is in a worker's first download."""
    return {name: package[name] for name in package if not _matches(name, _KERNEL_ONLY + ON_DEMAND)}


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, f"{PACKAGE.name}/{pattern}") for pattern in patterns)


def _versioned(name: str, content: bytes) -> str:
    """A file name that changes with the content, so that no cache goes stale."""
    return f"{Path(name).stem}-{files.digest(content)[:12]}{Path(name).suffix}"


def _modules_in(archive: bytes) -> list[str]:
    """An archive's modules, but for those that Python finds through a package that it also has."""
    with ZipFile(io.BytesIO(archive)) as opened:
        paths = [name for name in opened.namelist() if name.endswith((".py", ".pyc"))]
    found = {path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".") for path in paths}
    return sorted(module for module in found if module.rpartition(".")[0] not in found)


def _compiled(pyodide: Path, sources: Files) -> Files:
    """The zip files that `bytecode.py` makes. They are cached."""
    inputs = (pyodide / "python_stdlib.zip", Path(__file__).with_name("bytecode.py"))
    given = {path.name: path.read_bytes() for path in inputs}
    given["sources/package.zip"] = zipped(sources)
    given |= {f"sources/{name}.zip": zipped(library_files(name)) for name in LIBRARIES}
    cached = CACHE / f"compiled-{files.digest(b''.join([_COMPILE.encode(), *given.values()]))}.zip"
    if not cached.is_file():
        with TemporaryDirectory() as work:
            for name, content in given.items():
                files.keep(Path(work, name), content)
            command = ["node", "-e", _COMPILE, (pyodide / "pyodide.mjs").as_uri()]
            run_node(command, Path(work), "Pyodide could not compile this package.")
            made = Path(work, "compiled").iterdir()
            files.keep(cached, zipped({path.name: path.read_bytes() for path in made}))
    with ZipFile(cached) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
