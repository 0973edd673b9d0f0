"""The report as CSV that a spreadsheet opens in the right encoding, with no text a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, fields

from spell_lode_widget.classroom.report.collecting import Entry
from spell_lode_widget.classroom.report.rows import Pupil, grid_cell, pupil_row
from spell_lode_widget.classroom.spec import AssignmentSpec

# Where the list separator is a semicolon, Excel starts a new cell after each one, quoted or not.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-+=@\uff0b\uff0d\uff1d\uff20])')


def sheet_of(
    entries: Sequence[Entry], spec: AssignmentSpec | None, missing: Iterable[str]
) -> Iterator[list[object]]:
    """A header, each file's row with its lessons and words, and a row for each missing pupil."""
    words = {word: spec.shown(word) for word in spec.words} if spec else {}
    counted = (entry.marks for entry in entries if entry.marks and entry.counted)
    lessons = sorted({name for marks in counted for name in marks.lessons})
    yield [*(field.name for field in fields(Pupil)), *lessons, *words.values()]
    blanks: list[object] = [None] * (len(lessons) + len(words))
    for entry in entries:
        more = blanks
        if entry.counted and (marks := entry.marks):
            more = [marks.lessons[n].score if n in marks.lessons else None for n in lessons]
            more += [grid_cell(marks, word) for word in words]
        yield [*asdict(pupil_row(entry)).values(), *more]
    for name in missing:
        yield [*asdict(Pupil(name, note="Not handed in.")).values(), *blanks]


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel would take it for a code page.

    >>> as_csv([["=1+1", -1, None, "Zoë"]]).decode("utf-8-sig").rstrip()
    "'=1+1,-1,,Zoë"
    """
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(value: object) -> object:
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
