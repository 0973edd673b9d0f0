"""One assignment's report, as the teacher's page draws it."""

from collections.abc import Mapping
from typing import TypedDict

from spell_lode_widget.classroom.report import rows
from spell_lode_widget.classroom.report.entries import Entry
from spell_lode_widget.classroom.report.marks import Marks
from spell_lode_widget.classroom.report.names import Roster
from spell_lode_widget.classroom.report.sheet import Sheet
from spell_lode_widget.classroom.teacher.practice import Wrong, most_missed
from spell_lode_widget.classroom.teacher.records import StoredVersion, spec_in
from spell_lode_widget.core.sentences import counted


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


class Marksheet(Sheet):
    """`entries` are by their hand-in's key. Practice waits for the pupil whom it is for."""

    def __init__(
        self, entries: Mapping[str, Entry], version: StoredVersion | None, roster: Roster
    ) -> None:
        super().__init__(entries.values(), spec_in(version["code"]) if version else None, roster)
        self._version, self._targets = version, version["words"] if version else {}
        self._keys = {entry.file: key for key, entry in entries.items()}
        if version and version["pupil"]:
            self.missing = () if self.counted else (version["pupil"],)

    def marks(self, pupil: str) -> Marks:
        if pupil not in self.counted:
            raise ValueError("That hand-in is no longer here.")
        return self.counted[pupil]

    def wrong_words(self, pupil: str | None) -> tuple[str | None, list[Wrong]]:
        """A pupil's name and words, or else None and the class's."""
        if pupil is None:
            return None, most_missed(map(self._wrong, self.counted.values()))
        return self.marks(pupil).work.name, self._wrong(self.marks(pupil))

    def report(self) -> WeekReport:
        to_check = (e for e in self.entries if e.notes and (e.counted or not e.identity))
        return WeekReport(
            words=list(self.words.values()),
            pupils=[self._pupil(key, marks) for key, marks in self.counted.items()],
            lessons=bool(self.spec and self.spec.lessons),
            missing=self.missing,
            check=list(map(self._file, to_check)),
            mistakes=[
                (f"{counted(row.pupils, 'pupil')} {row.mistake}", row.example)
                for row in rows.mistake_rows([*self.counted.values()])
            ],
            practice=len(self.wrong_words(None)[1]),
        )

    def _wrong(self, marks: Marks) -> list[Wrong]:
        """Words that were not found, or were misspelt on the way."""
        right = marks.found - marks.misspellings.keys()
        version = self._version
        return [Wrong(word, version) for word in self._targets if version and word not in right]

    def _file(self, entry: Entry) -> WeekFile:
        note = " ".join(entry.notes)
        return WeekFile(
            key=self._keys[entry.file], file=entry.file, note=note, counted=entry.counted
        )

    def _pupil(self, key: str, marks: Marks) -> WeekPupil:
        own = [entry for entry in self.entries if entry.identity and entry.identity.key == key]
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
            cells=[(w in marks.found, marks.misspellings.get(w, ())) for w in self._targets],
            rounds=[played.number(marks.spec) for played in marks.work.rounds],
        )
