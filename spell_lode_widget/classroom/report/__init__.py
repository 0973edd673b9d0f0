"""The class's report, from a folder or a zip of hand-ins."""

import os
from collections.abc import Iterable
from typing import Protocol

from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.links import codes_in_links, key_of
from spell_lode_widget.classroom.notebook import code_in
from spell_lode_widget.classroom.report.contents import receive
from spell_lode_widget.classroom.report.entries import assignment_of, entry_for
from spell_lode_widget.classroom.report.folders import gather
from spell_lode_widget.classroom.report.results import Report
from spell_lode_widget.classroom.report.roster import Columns, as_roster
from spell_lode_widget.classroom.report.sheet import Sheet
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
    roster: Iterable[str] | str | os.PathLike[str] | None = None,
    roster_columns: Columns | None = None,
) -> Report:
    """Replay every hand-in in a folder or a zip. A bad file gets a row that says why.

    `assignment` is what was set: an `Assignment`, its link or code, or the notebook. Without it,
    the boards that most of the files have are taken to be the right ones. `roster` is the class's
    names, or a file of them, and the report's `missing` are those who have not handed in.
    Where a file leaves a doubt, `roster_columns` has the headers or the numbers of its names.
    """
    from tqdm.auto import tqdm

    root = as_path("folder", folder)
    yes_or_no("progress", progress)
    spec = None if assignment is None else spec_of(assignment)
    names = as_roster(() if roster is None else roster, roster_columns)
    received = receive(gather(root), lambda key: spec if spec and key == key_of(spec) else None)
    latest = assignment_of(received, spec)
    files = tqdm(received, unit="file", leave=False, disable=not progress)
    inputs = [as_path("roster", roster).absolute()] if isinstance(roster, str | os.PathLike) else []
    return Report(Sheet((entry_for(each, latest) for each in files), latest, names), inputs)


def spec_of(assignment: object) -> AssignmentSpec:
    """What `assignment=` means: an `Assignment`, its link or code, or the pupils' notebook."""
    given = getattr(assignment, "code", assignment)
    if isinstance(given, str) and is_code(code := next(iter(codes_in_links(given)), given)):
        return spec_from(code)
    if isinstance(assignment, str | os.PathLike):
        return spec_from(code_in(as_path("assignment", assignment)))
    raise TypeError(
        f"assignment must be an Assignment, its link, code or notebook, not {quoted(assignment)}."
    )
