"""Compile what a reader's Python imports. Pyodide runs this under Node, as a site is made.

Compiling in the browser would take longer than starting Python does.
"""

import marshal
import sys
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The header of a .pyc that is never checked against its source.
_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def main() -> None:
    """Make package.zip from sources.zip, and stdlib.zip from python_stdlib.zip."""
    _copy("sources.zip", "package.zip", lambda name: True)
    sys.path.insert(0, "package.zip")
    import spell_lode_widget.portable.worker  # noqa: F401 - it imports what the boards need

    _copy("python_stdlib.zip", "stdlib.zip", _is_imported)


def _is_imported(name: str) -> bool:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in sys.modules


def _copy(source: str, target: str, should_compile: Callable[[str], bool]) -> None:
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name.endswith(".py") and should_compile(name):
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = f"{name}c", _HEADER + marshal.dumps(code)
            new.writestr(ZipInfo(name), content, ZIP_DEFLATED)
