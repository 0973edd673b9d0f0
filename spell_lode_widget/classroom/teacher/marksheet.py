"""One assignment's report, as the teacher's page draws it."""

from collections.abc import Mapping
from typing import TypedDict

from spell_lode_widget.classroom.report import rows
from spell_lode_widget.classroom.report.entries import Entry, collect, missing_from
from spell_lode_widget.classroom.report.marks import Marks
from spell_lode_widget.classroom.report.names import Roster
from spell_lode_widget.classroom.report.spreadsheet import sheet_of
from spell_lode_widget.classroom.teacher.practice import Wrong, most_missed
from spell_lode_widget.classroom.teacher.records import StoredVersion, spec_in
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.csv import as_csv


class WeekFile(TypedDict):
    key: str
    file: str
    note: str
    counted: bool


class WeekPupil(TypedDict):
    """`cells` say whether each word was found, and how it was misspelt. `rounds` are boards."""

    key: str
    name: str
    files: list[WeekFile]
    joined: bool
    unsure: bool
    score: int
    accuracy: float | None
    hints: int
    stars: int
    cells: list[tuple[bool, tuple[str, ...]]]
    rounds: list[int]


class WeekReport(TypedDict):
    """`practice` is how many words the class's practice would have."""

    words: list[str]
    pupils: list[WeekPupil]
    lessons: bool
    missing: tuple[str, ...]
    check: list[WeekFile]
    mistakes: list[tuple[str, str]]
    practice: int


class Marksheet:
    """`entries` are by their hand-in's key. One pupil's practice waits for nobody else."""

    def __init__(
        self, entries: Mapping[str, Entry], version: StoredVersion | None, roster: Roster
    ) -> None:
        self._version, self._spec = version, spec_in(version["code"]) if version else None
        self._keys = {entry.file: key for key, entry in entries.items()}
        self._entries = collect(entries.values(), roster)
        self._rows = {
            e.identity.key: e.marks for e in self._entries if e.counted and e.identity and e.marks
        }
        self._words = version["words"] if version else {}
        self._missing = missing_from(self._entries, self._spec, roster)
        if version and version["pupil"]:
            self._missing = () if self._rows else (version["pupil"],)

    def marks(self, pupil: str) -> Marks:
        if pupil not in self._rows:
            raise ValueError("That hand-in is no longer here.")
        return self._rows[pupil]

    def csv(self) -> bytes:
        return as_csv(sheet_of(self._entries, self._spec, self._missing))

    def wrong_words(self, pupil: str | None) -> tuple[str | None, list[Wrong]]:
        """A pupil's name and words, or else None and the class's."""
        if pupil is None:
            return None, most_missed(map(self._wrong, self._rows.values()))
        return self.marks(pupil).work.name, self._wrong(self.marks(pupil))

    def report(self) -> WeekReport:
        return WeekReport(
            words=[self._spec.shown(word) for word in self._words] if self._spec else [],
            pupils=[self._pupil(key, marks) for key, marks in self._rows.items()],
            lessons=bool(self._spec and self._spec.lessons),
            missing=self._missing,
            check=[
                self._file(e) for e in self._entries if e.notes and (e.counted or not e.identity)
            ],
            mistakes=[
                (f"{counted(row.pupils, 'pupil')} {row.mistake}", row.example)
                for row in rows.mistake_rows([*self._rows.values()])
            ],
            practice=len(self.wrong_words(None)[1]),
        )

    def _wrong(self, marks: Marks) -> list[Wrong]:
        """Words that were not found, or were misspelt on the way."""
        right = marks.found - marks.misspellings.keys()
        version = self._version
        return [Wrong(word, version) for word in self._words if version and word not in right]

    def _file(self, entry: Entry) -> WeekFile:
        note = " ".join(entry.notes)
        return WeekFile(
            key=self._keys[entry.file], file=entry.file, note=note, counted=entry.counted
        )

    def _pupil(self, key: str, marks: Marks) -> WeekPupil:
        own = [entry for entry in self._entries if entry.identity and entry.identity.key == key]
        row = rows.pupil_row(own[0])
        return WeekPupil(
            key=key,
            name=marks.work.name,
            files=[self._file(entry) for entry in own],
            joined=len({entry.marks.work.id for entry in own if entry.marks}) > 1,
            unsure=bool(own[0].identity and own[0].identity.unsure),
            score=marks.score,
            accuracy=row.accuracy,
            hints=row.hints or 0,
            stars=row.lesson_score or 0,
            cells=[(w in marks.found, marks.misspellings.get(w, ())) for w in self._words],
            rounds=[played.number(marks.spec) for played in marks.work.rounds],
        )
