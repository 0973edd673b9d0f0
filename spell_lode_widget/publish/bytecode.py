"""Run by Pyodide, under Node, as a site is made: it compiles what a reader's Python will import.

Compiling in the browser would take longer than starting Python does.
"""

import importlib
import marshal
import sys
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The header of a .pyc that is never checked against its source.
_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def main(folder: Path) -> None:
    """Make package.zip from sources.zip, and stdlib.zip from python_stdlib.zip."""
    _copy(folder / "sources.zip", folder / "package.zip", lambda name: True)
    with ZipFile(folder / "package.zip") as package:
        package.extractall("/package")
        names = [name for name in package.namelist() if name.endswith(".pyc")]
    sys.path.insert(0, "/package")
    for name in names:
        try:
            importlib.import_module(_module_in(name))
        except ModuleNotFoundError:
            continue  # it needs a library that only a kernel has, so no board imports it
    "".encode("cp437")  # the codec of a zip file's names, which is imported only on use
    _copy(folder / "python_stdlib.zip", folder / "stdlib.zip", _is_imported)


def _module_in(name: str) -> str:
    return name.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _is_imported(name: str) -> bool:
    return _module_in(name) in sys.modules


def _copy(source: Path, target: Path, compiles: Callable[[str], bool]) -> None:
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name.endswith(".py") and compiles(name):
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = f"{name}c", _HEADER + marshal.dumps(code)
            new.writestr(ZipInfo(name), content, ZIP_DEFLATED)
