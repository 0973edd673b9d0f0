"""The class's report, from a folder of hand-ins."""

import os
from typing import Protocol

from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.notebook import code_in
from spell_lode_widget.classroom.report.collecting import collect, hand_in_paths, mark_file
from spell_lode_widget.classroom.report.results import Report
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.core.arguments import as_path, yes_or_no
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.records.codes import is_code

__all__ = ["Report", "report"]


class Coded(Protocol):
    """An `Assignment`."""

    @property
    def code(self) -> str: ...


def report(
    folder: str | os.PathLike[str],
    *,
    assignment: Coded | str | os.PathLike[str] | None = None,
    progress: bool = True,
) -> Report:
    """Replay every hand-in in a folder and its subfolders. A bad file gets a row that says why.

    `assignment` is what was set: an `Assignment`, its code or the pupils' notebook. Without it,
    the boards that most of the files have are taken to be the right ones.
    """
    from tqdm.auto import tqdm

    root = as_path("folder", folder)
    yes_or_no("progress", progress)
    spec = None if assignment is None else _homework_of(assignment)
    paths = tqdm(hand_in_paths(root), unit="file", leave=False, disable=not progress)
    return Report(*collect([mark_file(path, root) for path in paths], spec))


def _homework_of(assignment: object) -> AssignmentSpec:
    code = getattr(assignment, "code", assignment)
    if isinstance(code, str) and is_code(code):
        return spec_from(code)
    if isinstance(assignment, str | os.PathLike):
        return spec_from(code_in(as_path("assignment", assignment)))
    raise TypeError(
        f"assignment must be an Assignment, its code or a notebook, not {quoted(assignment)}."
    )
