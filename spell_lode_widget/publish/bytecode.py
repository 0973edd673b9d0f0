"""Compile what a reader's Python imports. Pyodide runs this under Node, as a site is made.

Compiling in the browser would take longer than starting Python does.
"""

import lzma
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

# The header of a .pyc that is never checked against its source.
_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
# Python imports these only when it encodes or decodes text, or reports an error.
_CODECS = ("ascii", "cp437", "utf_8_sig", "utf_32_le")
_IMPORTED_LATE = {"traceback", *(f"encodings.{codec}" for codec in _CODECS)}


def main() -> None:
    """Compile each zip file of sources/ into compiled/.

    The standard library is split: stdlib.zip has what the worker imports, and stdlib-rest.zip has
    the source of all the other modules.
    """
    for source in Path("sources").iterdir():
        _write(source.name, _compile(_read(source), optimize=0))
    sys.path.insert(0, "compiled/package.zip")
    from spell_lode_widget.portable import on_demand, worker  # noqa: F401 - and all that they import

    stdlib = _read(Path("python_stdlib.zip"))
    needed = {name: stdlib.pop(name) for name in list(stdlib) if _is_needed(name)}
    _write("stdlib.zip", _compile(needed, optimize=2))  # which drops the docstrings
    _write("stdlib-rest.zip", stdlib)

    # Compressed as a whole, the package is a third smaller than with each file apart.
    package = Path("compiled/package.zip")
    _write(package.name, _read(package), ZIP_STORED)
    package.with_suffix(".xz").write_bytes(lzma.compress(package.read_bytes()))
    package.unlink()


def _is_needed(name: str) -> bool:
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return module in sys.modules or module in _IMPORTED_LATE


def _compile(contents: dict[str, bytes], optimize: int) -> dict[str, bytes]:
    compiled = {}
    for name, content in contents.items():
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
            name, content = f"{name}c", _HEADER + marshal.dumps(code)
        compiled[name] = content
    return compiled


def _read(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _write(name: str, contents: dict[str, bytes], compression: int = ZIP_DEFLATED) -> None:
    Path("compiled").mkdir(exist_ok=True)
    with ZipFile(f"compiled/{name}", "w") as archive:
        for member, content in contents.items():
            archive.writestr(ZipInfo(member), content, compression, 9)
