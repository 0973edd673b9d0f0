"""One assignment's marked files, joined by pupil: what a report and the teacher's page show."""

from collections.abc import Iterable
from dataclasses import astuple, fields

from spell_lode_widget.classroom.report.entries import Entry, collect
from spell_lode_widget.classroom.report.names import Roster
from spell_lode_widget.classroom.report.rows import Pupil, grid_cell, pupil_row
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.display.csv import as_csv


class Sheet:
    """`counted` has each pupil's marks by their key, and `words` has each target as it is shown.

    `missing` are the names with no hand-in that counts. One pupil's practice waits for nobody else.
    """

    def __init__(self, files: Iterable[Entry], spec: AssignmentSpec | None, roster: Roster) -> None:
        self.spec, self.entries = spec, collect(files, roster)
        rows = [(e.identity, e.marks) for e in self.entries if e.counted and e.identity and e.marks]
        self.counted = {who.key: marks for who, marks in rows}
        self.words = {word: spec.shown(word) for word in spec.words} if spec else {}
        present = (who.name for who, _ in rows if who.on_roster)
        self.missing = () if spec and spec.practice else roster.missing(present)

    def csv(self) -> bytes:
        """A header, each file's row with its lessons and words, and each missing pupil's row."""
        lessons = sorted({name for marks in self.counted.values() for name in marks.lessons})
        header = [*(field.name for field in fields(Pupil)), *lessons, *self.words.values()]
        blanks: list[object] = [None] * (len(lessons) + len(self.words))
        rows = []
        for entry in self.entries:
            more = blanks
            if entry.counted and (marks := entry.marks):
                more = [marks.lessons[n].score if n in marks.lessons else None for n in lessons]
                more += [grid_cell(marks, word) for word in self.words]
            rows.append([*astuple(pupil_row(entry)), *more])
        absent = ([*astuple(Pupil(name, note="Not handed in.")), *blanks] for name in self.missing)
        return as_csv([header, *rows, *absent])
