"""Python code for a reader's browser, taken from what is installed here."""

import io
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from spell_lode_widget.core.shipped import PACKAGE, shipped_folder
from spell_lode_widget.outputs import Files

# The third-party libraries that a session may import. Each is pure Python, or can run as such.
LIBRARIES = ("chardet", "et_xmlfile", "openpyxl")


def package_files() -> Files:
    """This package with its word lists, laid out as in a wheel."""
    lists = shipped_folder("wordlists")
    paths = {
        path.relative_to(PACKAGE).as_posix(): path
        for path in PACKAGE.rglob("*")
        if path.relative_to(PACKAGE).parts[0] not in ("notebooks", "wordlists")
    } | {
        f"wordlists/{path.relative_to(lists).as_posix()}": path
        for path in lists.rglob("*")
        if path.suffix not in (".md", ".py") and "sources" not in path.relative_to(lists).parts
    }
    return _read({f"{PACKAGE.name}/{name}": path for name, path in paths.items()})


def library_files(name: str) -> Files:
    """An installed library with its metadata, but none of its machine code or data folders."""
    paths = distribution(name).files or []
    kept = [path for path in paths if path.suffix not in (".so", ".pyd") and ".." not in path.parts]
    return _read({path.as_posix(): Path(path.locate()) for path in kept})


def zipped(contents: Files) -> bytes:
    """A zip file. The same contents always give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(contents):
            archive.writestr(ZipInfo(name), contents[name], ZIP_DEFLATED)
    return buffer.getvalue()


def _read(paths: dict[str, Path]) -> Files:
    # These say where a library was installed from, and to.
    private = ("/direct_url.json", "/RECORD")
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and "__pycache__" not in name and not name.endswith(private)
    }
