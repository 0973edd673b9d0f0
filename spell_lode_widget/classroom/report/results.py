"""What `report` returns: the class's table, and the tables that go with it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import overload

from spell_lode_widget.classroom.report import display, rows
from spell_lode_widget.classroom.report.display import Grid
from spell_lode_widget.classroom.report.folders import CSV_NAME
from spell_lode_widget.classroom.report.rows import LessonRow, Mistake, Pupil, Word
from spell_lode_widget.classroom.report.sheet import Sheet
from spell_lode_widget.core.arguments import path_ending
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.table import Table, WholeTable
from spell_lode_widget.outputs import Folder, Kind, NamedFile, write_outputs
from spell_lode_widget.records.record import Record

REPORT_CSV = Kind("a class's report", re.compile(rb"\W*pupil,words,score,").match)


class Report(Sequence[Pupil]):
    """A row for each file. It and each of its tables go into `pandas.DataFrame` as they are.

    The other tables leave out unreadable files, wrong deals and a pupil's earlier hand-ins.
    """

    def __init__(self, sheet: Sheet, inputs: Sequence[Path]) -> None:
        self._sheet, self._spec, self._inputs = sheet, sheet.spec, inputs
        self._rows = tuple(map(rows.pupil_row, sheet.entries))
        self._counted = list(sheet.counted.values())

    @property
    def missing(self) -> tuple[str, ...]:
        """The names on the roster that have no hand-in which counts."""
        return self._sheet.missing

    @property
    def grid(self) -> Grid:
        """Pupils by words: "yes" or "no", with any misspellings. The words are in capitals."""
        return Grid(
            {"pupil": marks.work.name}
            | {shown: rows.grid_cell(marks, word) for word, shown in self._sheet.words.items()}
            for marks in self._counted
        )

    @property
    def words(self) -> Table[Word]:
        """Each word, the most misspelt first."""
        return WholeTable(rows.word_rows(self._spec, self._counted) if self._spec else ())

    @property
    def mistakes(self) -> Table[Mistake]:
        """The mistakes in play that most pupils made."""
        return WholeTable(rows.mistake_rows(self._counted))

    @property
    def lessons(self) -> Table[LessonRow]:
        """A row for each lesson that a pupil began."""
        return WholeTable(rows.lesson_rows(self._counted))

    def records(self, pupil: str) -> tuple[Record, ...]:
        """A pupil's rounds in the order begun, for `Replay`. A row's `file` also names one."""
        for entry in sorted(self._sheet.entries, key=lambda entry: not entry.counted):
            if entry.marks and pupil in (entry.marks.work.name, entry.file):
                return entry.marks.records
        raise ValueError(f"No readable hand-in has the name {quoted(pupil)}.")

    def write_csv(self, path: str | os.PathLike[str]) -> Path:
        """Write one sheet: each file's row, its score in each lesson, and its line of the grid.

        A row follows for each pupil who is missing.
        """
        target = path_ending(path, ".csv")
        self._write(NamedFile(target, self._sheet.csv(), REPORT_CSV), target)
        return target

    def _write(self, output: NamedFile | Folder, path: Path) -> None:
        try:
            write_outputs(output, inputs=self._inputs)
        except PermissionError as error:
            cure = "If it is open in a spreadsheet, close it."
            raise OSError(f"Cannot write {path}: {error.strerror}. {cure}") from None

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Pupil: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Pupil, ...]: ...
    def __getitem__(self, index: int | slice) -> Pupil | tuple[Pupil, ...]:
        return self._rows[index]

    def __repr__(self) -> str:
        return display.as_text(self._heading(), self._sections())

    def _repr_html_(self) -> str:
        return display.as_html(self._heading(), self._sections())

    def _heading(self) -> str:
        if self._spec is None:
            return "No readable hand-ins." if self else "No hand-ins yet."
        pupils = counted(len(self._counted), "pupil")
        return f"{self._spec.title}: {pupils}, {counted(len(self._sheet.words), 'word')}"

    def _sections(self) -> display.Sections:
        return {
            "The class": WholeTable(display.line_of(row) for row in self if row.pupil),
            "Not handed in": WholeTable(map(display.Absent, self._sheet.missing)),
            "To check": WholeTable(display.Flag(row.file, row.note) for row in self if row.note),
            "Pupils by words": self.grid,
            "Misspellings": WholeTable(word for word in self.words if word.misspelt),
            "Commonest mistakes": self.mistakes,
        }


def write_usual_csv(report: Report, place: Path) -> Path:
    """Write a report's sheet in its folder of hand-ins, or beside its zip."""
    path = place / CSV_NAME if place.is_dir() else place.with_name(f"{place.stem}-{CSV_NAME}")
    report._write(Folder(path.parent, {path.name: report._sheet.csv()}), path)
    return path
