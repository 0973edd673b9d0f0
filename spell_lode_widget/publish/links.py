"""The files beside a notebook that its page needs."""

import json
import os
import posixpath
import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

from spell_lode_widget.core import limits
from spell_lode_widget.core.json import Json
from spell_lode_widget.outputs import Files

FILE_BYTES = 200 * limits.MB

# A text in quotes, and the call or the argument before it if that reads words, a lesson or a game.
_QUOTED = re.compile(
    r"(\b(?:(?:Lexicon|Record)\.load\(|(?:Assignment|Lesson|Replay|review)\("
    r"""|(?:lexicon|theme|words)\s*=)\s*(?:Path\()?r?)?(["'])([^"'\n]{1,255})\2"""
)


def linked_files(html: str, notebook: Path, site: Path) -> Files:
    """The files that a page links to or embeds. A link that would be broken gets a warning."""
    found = {}
    for address in dict.fromkeys(_relative_addresses(html)):
        if problem := _problem_with(address, notebook.parent):
            if ".." in address or not (site / address).exists():  # another notebook's page may
                _warn(f"{notebook.name} links to {address}, which {problem}, so it was not copied.")
            continue
        try:
            found[_name_of(address, notebook.parent)] = _public_content(notebook.parent / address)
        except (ValueError, LookupError, TypeError, AttributeError):
            _warn(f"{notebook.name} links to {address}, which is damaged, so it was not copied.")
    return found


def _public_content(path: Path) -> bytes:
    content = path.read_bytes()
    return without_outputs(json.loads(content)) if path.suffix.lower() == ".ipynb" else content


def without_outputs(notebook: Json, **metadata: Json) -> bytes:
    """A notebook's file, with nothing left of any run. Outputs may hold the author's own games."""
    cells = [
        cell | {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else cell
        for cell in notebook["cells"]
    ]
    kept = {key: value for key, value in notebook["metadata"].items() if key != "widgets"}
    return json.dumps(notebook | {"cells": cells, "metadata": kept | metadata}, indent=1).encode()


def data_files(code: str, notebook: Path, linked: Files) -> Files:
    """The word lists, lessons and records that cells read.

    Any other file that a cell names may be private, so it gets a warning, unless it is `linked`.
    """
    found = {}
    for reader, _, text in _QUOTED.findall(code):
        if _problem_with(text, notebook.parent) or _name_of(text, notebook.parent) in linked:
            continue
        if reader:
            found[_name_of(text, notebook.parent)] = (notebook.parent / text).read_bytes()
        else:
            _warn(f"{notebook.name} names {text}. If readers need it, link to it in a text cell.")
    return found


def _relative_addresses(html: str) -> Iterable[str]:
    for element in BeautifulSoup(html, "html.parser").find_all():
        for attribute in ("href", "src", "data", "poster"):
            address = str(element.get(attribute, ""))
            if not re.match(r"[a-zA-Z][\w+.-]*:|/", address) and (path := urlsplit(address).path):
                yield unquote(path)


def _problem_with(address: str, folder: Path) -> str | None:
    try:
        path = (folder / address).resolve()
        if not path.is_file():
            return "is a folder" if path.is_dir() else "does not exist"
    except (OSError, ValueError):
        return "is no file's name"
    if posixpath.normpath(address).startswith("../") or not path.is_relative_to(folder.resolve()):
        return "is outside the notebook's folder"
    return f"is over {FILE_BYTES // limits.MB} MB" if path.stat().st_size > FILE_BYTES else None


def _name_of(address: str, folder: Path) -> str:
    return Path(os.path.relpath(folder / address, folder)).as_posix()


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=1)
