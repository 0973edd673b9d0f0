"""Writing a site's files without replacing any that are the author's own.

Each folder keeps a list of the files that were written there, with their checksums. A file that is
not on the list, or has changed since, belongs to the author.
"""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from spell_lode_widget import files

Files = dict[str, bytes]  # by their paths within a folder

WRITTEN = ".spell-lode-files.json"

# Version 0.1 kept no list. Its pages are known by their markup, and its other files by their names.
_PAGE_MARKUP = re.compile(
    rb'<nav class="site-bar">|<main class="site site-home">|\.jp-Cell:has\(\[data-bundle\]\)'
    rb'|href="data:,">\s+<meta http-equiv="refresh" content="0; url=([^"]+)">\s+</head>\s+<body>'
    rb'\s+<a href="\1">[^<]*</a>\s+</body>'
)
_RUNTIME_NAMES = re.compile(
    r"(stdlib|package)-\w{12}\.zip|(worker|peer)\.js|manifest\.json|licences\.html"
    r"|pyodide-[\d.]+/pyodide[.\w-]+|widgets/((require|embed-amd|anywidget)\.js|LICENSE\.txt)"
    r"|mathjax/(tex-svg-full\.js|LICENSE\.txt)"
)


@dataclass(frozen=True)
class Folder:
    """Files to write. Those from an earlier run stay, unless their names match `obsolete`."""

    path: Path
    contents: Files
    obsolete: str | None = None


def write_folders(*folders: Folder) -> None:
    """Write every file, or raise `FileExistsError` before writing any."""
    checked = [(folder, _check(folder)) for folder in folders]
    for folder, written in checked:
        _write(folder, written)


def _check(folder: Folder) -> dict[str, list[str]]:
    """The folder's list, once it is certain that none of the author's files is in the way."""
    written = _read_list(folder.path)
    for name, content in folder.contents.items():
        path = folder.path / name
        if path.exists() and _checksum_at(path) not in [*written.get(name, []), _checksum(content)]:
            why = "was edited after publishing" if name in written else "is a file of your own"
            raise FileExistsError(
                f"{path} {why}, so nothing was written. Move it, or publish to another folder."
            )
    return written


def _write(folder: Folder, written: dict[str, list[str]]) -> None:
    sums = {name: _checksum(content) for name, content in folder.contents.items()}
    changed = [name for name in sums if _checksum_at(folder.path / name) != sums[name]]
    # Until the end the list allows both versions of a file, so an interrupted run can be repeated.
    _save_list(folder.path, written | {n: [*written.get(n, []), sums[n]] for n in changed})
    for name in changed:
        files.keep(folder.path / name, folder.contents[name])
        written[name] = [sums[name]]
    for name in written.keys() - sums.keys():
        is_obsolete = folder.obsolete and re.fullmatch(folder.obsolete, name)
        if is_obsolete and _checksum_at(folder.path / name) in written.pop(name):
            (folder.path / name).unlink()
    _save_list(folder.path, written)


def _read_list(folder: Path) -> dict[str, list[str]]:
    try:
        listed = json.loads((folder / WRITTEN).read_bytes())
        return {name: list(sums) for name, sums in listed.items() if _is_within(name, folder)}
    except (OSError, ValueError, TypeError, AttributeError):  # missing, or damaged as by a merge
        return {name: [_checksum_at(folder / name)] for name in _unlisted_output(folder)}


def _unlisted_output(folder: Path) -> list[str]:
    names = [path.name for path in folder.glob("*.html") if _is_our_page(path)]
    if b'{"pyodide": "pyodide-' in (files.read(folder / "manifest.json") or b""):
        found = (p.relative_to(folder).as_posix() for n in ("*", "*/*") for p in folder.glob(n))
        names += filter(_RUNTIME_NAMES.fullmatch, found)
    return names


def _is_our_page(path: Path) -> bool:
    return path.is_file() and bool(_PAGE_MARKUP.search(path.read_bytes()))


def _is_within(name: str, folder: Path) -> bool:
    return (folder / name).resolve().is_relative_to(folder.resolve())


def _save_list(folder: Path, written: dict[str, list[str]]) -> None:
    files.keep(folder / WRITTEN, json.dumps(written, indent=0, sort_keys=True).encode())


def _checksum_at(path: Path) -> str:
    return _checksum(path.read_bytes()) if path.is_file() else ""


def _checksum(content: bytes) -> str:
    return files.digest(content.replace(b"\r\n", b"\n"))  # git may have changed the line ends
