"""The report as the rows of a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, fields

from spell_lode_widget.classroom.report.entries import Entry
from spell_lode_widget.classroom.report.rows import Pupil, grid_cell, pupil_row
from spell_lode_widget.classroom.spec import AssignmentSpec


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
