"""The pupils' notebook. It needs this package and no other file."""

import json
import re
import textwrap
from contextlib import suppress
from pathlib import Path

from spell_lode_widget import files
from spell_lode_widget.classroom.formats import code_of
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.outputs import Kind
from spell_lode_widget.records.text import as_text

_CODE = re.compile(r'from_code\(\s*"""(SLW[\w\s]+)"""')
_WRITTEN = "spell_lode_cells"  # in a notebook's metadata: a fingerprint of its cells as written
_RUN_ALL = "To start, open the **Run** menu and choose **Run All Cells**. "
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_PROSE: Json = {"cell_type": "markdown", "metadata": {}}
_HIDDEN_CODE: Json = {
    "cell_type": "code",
    "execution_count": None,
    "metadata": {"jupyter": {"source_hidden": True}},
    "outputs": [],
}


def pupil_notebook(spec: AssignmentSpec, folder: str | None) -> bytes:
    board = _board_cell(spec, folder)
    cells = [_PROSE | {"source": _instructions(spec)}, _HIDDEN_CODE | {"source": board}]
    mark = {_WRITTEN: _fingerprint(cells)}
    notebook = {
        "cells": [cell | {"id": f"cell-{n}"} for n, cell in enumerate(cells, start=1)],
        "metadata": {"kernelspec": _KERNEL, "language_info": {"name": "python"}} | mark,
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return (json.dumps(notebook, indent=1) + "\n").encode("ascii")


def code_in(notebook: Path) -> str:
    """The assignment's code in a pupils' notebook, even one that has been run and saved."""
    try:
        cells = json.loads(as_text(files.read_limited(notebook)))["cells"]
        found = _CODE.search("\n".join(map(_source, cells)))
    except (ValueError, LookupError, TypeError, RecursionError):
        found = None
    if found is None:
        raise RecordError(f"{notebook} is not a notebook that Assignment.write_notebook wrote.")
    return found[1]


def _is_as_written(content: bytes) -> bool:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        data = json.loads(as_text(content))
        return bool(data["metadata"][_WRITTEN] == _fingerprint(data["cells"]))
    return False


PUPILS_NOTEBOOK = Kind("a pupils' notebook with its cells as they were written", _is_as_written)


def for_a_web_page(prose: str) -> str:
    """A cell's text, without what a pupils' notebook says of controls that a page lacks."""
    return prose.replace(_RUN_ALL, "")


def _instructions(spec: AssignmentSpec) -> str:
    words, boards = counted(len(spec.words), "word"), counted(len(spec.boards), "board")
    return (
        f"# {_as_markdown(spec.title)}\n\n"
        f"{_RUN_ALL}Type your name, and your work is saved after every move.\n\n"
        f"Find {words} on {boards}: dig up the letters, then spell each word. You never need to "
        "guess. When you have finished, or when time is up, press **Hand in**."
    )


def _source(cell: Json) -> str:
    return "".join(cell["source"])


def _fingerprint(cells: list[Json]) -> str:
    """Running the last cell adds an empty one, which changes nothing here."""
    return files.digest("".join(map(_source, cells)))


def _board_cell(spec: AssignmentSpec, folder: str | None) -> str:
    code = "\n".join(textwrap.wrap(code_of(spec), 88))
    hand_in = "" if folder is None else f", hand_in={folder!r}"
    return (
        "from spell_lode_widget import Assignment\n\n"
        f'assignment = Assignment.from_code("""{code}"""{hand_in})\nassignment'
    )


def _as_markdown(text: str) -> str:
    """Character references show as themselves, and are no markup or mathematics."""
    return re.sub(r"[!-/:-@\[-`{-~]", lambda mark: f"&#{ord(mark[0])};", text)
