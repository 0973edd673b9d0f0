"""The folder that portable boards load: Pyodide, this package, the worker and the licences."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from spell_lode_widget.core.shipped import PACKAGE, built, shipped_folder
from spell_lode_widget.files import digest
from spell_lode_widget.publish import notices
from spell_lode_widget.publish.libraries import CACHE, library, run_node
from spell_lode_widget.publish.pages import Files, write_files

_KERNEL_ONLY = ("cli", "notebooks", "publish", "static", "widgets", "wordlists")
_COMPILE = """
const python = await (await import(process.argv[1])).loadPyodide();
python.mountNodeFS("/work", ".");
python.runPython("import os; os.chdir('/work'); import bytecode; bytecode.main()");
"""


def write_runtime(folder: Path) -> None:
    """Write the folder. A file whose contents change gets a new name, so no cache goes stale."""
    pyodide = library("pyodide")
    home = f"pyodide-{json.loads((pyodide / 'package.json').read_bytes())['version']}/"
    names = {"pyodide": home}
    data = {home + n: (pyodide / n).read_bytes() for n in ("pyodide.asm.wasm", "pyodide-lock.json")}
    for part, content in _compiled(pyodide).items():
        names[part] = f"{part}-{digest(content)[:12]}.zip"
        data[names[part]] = content
    scripts = {
        f"{home}pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        f"{home}pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "worker.js": built("worker.js").encode(),
        "peer.js": built("peer.js").encode(),
        "manifest.json": json.dumps(names | {"bytes": sum(map(len, data.values()))}).encode(),
    }
    for earlier in [*folder.glob("stdlib-*.zip"), *folder.glob("package-*.zip")]:
        earlier.unlink()
    write_files(folder, data | scripts | {"licences.html": notices.page_for(folder).encode()})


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


def _compiled(pyodide: Path) -> Files:
    """The zip files "stdlib" and "package", in Pyodide's own bytecode. They are cached."""
    inputs = (pyodide / "python_stdlib.zip", Path(__file__).with_name("bytecode.py"))
    given = {"sources.zip": sources()} | {path.name: path.read_bytes() for path in inputs}
    cache, parts = CACHE / digest(b"".join(given.values())), ("stdlib", "package")
    if not all((cache / part).is_file() for part in parts):
        with TemporaryDirectory() as work:
            write_files(Path(work), given)
            command = ["node", "-e", _COMPILE, (pyodide / "pyodide.mjs").as_uri()]
            run_node(command, Path(work), "Pyodide could not compile this package.")
            write_files(cache, {part: Path(work, f"{part}.zip").read_bytes() for part in parts})
    return {part: (cache / part).read_bytes() for part in parts}
