"""The report as the teacher's page draws it, and practice on the words that were missed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace

from spell_lode_widget.classroom.report import rows
from spell_lode_widget.classroom.report.entries import Entry, collect, missing_from
from spell_lode_widget.classroom.report.marks import Marks
from spell_lode_widget.classroom.report.names import Roster
from spell_lode_widget.classroom.report.spreadsheet import sheet_of
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.teacher.draft import Draft
from spell_lode_widget.core import limits
from spell_lode_widget.core.json import Json
from spell_lode_widget.display.csv import as_csv

_CLASS_PRACTICE = 10  # words; between them, thirty pupils miss nearly every one


class Marksheet:
    """A pupil is named by their place among the hand-ins that count."""

    def __init__(self, entries: Iterable[Entry], roster: Roster) -> None:
        self._entries, self._spec = collect(entries, None, roster if roster.names else None)
        self._counted = [(e, e.marks) for e in self._entries if e.marks and e.counted]
        self._marks = [marks for _, marks in self._counted]
        self._words = self._spec.words if self._spec else ()
        self._missing = missing_from(self._entries, roster)

    def marks(self, pupil: int) -> Marks:
        if not 0 <= pupil < len(self._marks):
            raise ValueError("That hand-in is no longer here.")
        return self._marks[pupil]

    def csv(self) -> str:
        return as_csv(sheet_of(self._entries, self._spec, self._missing)).decode("utf-8")

    def practice(self, pupil: int | None) -> Draft:
        """New boards for the words that a pupil missed, or that most of the class did."""
        spec, words = self._spec, self._missed_by(pupil)
        if not (spec and words):
            raise ValueError("No word was missed, so there is nothing to practise.")
        draft = Draft.of(spec)
        label = "practice" if pupil is None else f"practice for {self.marks(pupil).work.name}"
        return replace(
            draft,
            rows=tuple(row for w, row in zip(spec.words, draft.rows, strict=True) if w in words),
            title=f"{spec.title}: {label}"[-limits.NAME_CHARACTERS :],
            seed=int(spec.id[:4], 16),
            lessons=(),
            own_lessons=(),
        )

    def to_json(self) -> Json:
        spec, marks = self._spec, self._marks
        return {
            "words": _words_json(spec, marks) if spec else [],
            "pupils": [_pupil_json(entry, marks, spec) for entry, marks in self._counted if spec],
            "lessons": bool(spec and spec.lessons),
            "missing": self._missing,
            "check": [
                {"file": entry.file, "note": " ".join(entry.notes), "counted": entry.counted}
                for entry in self._entries
                if entry.notes
            ],
            "mistakes": [asdict(row) for row in rows.mistake_rows(marks)],
            "practice": len(self._missed_by(None)),
        }

    def _missed_by(self, pupil: int | None) -> list[str]:
        if pupil is not None:
            return _missed(self.marks(pupil), self._words)
        return [word for word, _ in _misses(self._marks, self._words).most_common(_CLASS_PRACTICE)]


def _misses(everyone: Iterable[Marks], words: Sequence[str]) -> Counter[str]:
    return Counter(word for marks in everyone for word in _missed(marks, words))


def _missed(marks: Marks, words: Iterable[str]) -> list[str]:
    """Words that were not found, or were misspelt on the way."""
    return [word for word in words if word not in marks.found or word in marks.misspellings]


def _words_json(spec: AssignmentSpec, marks: list[Marks]) -> list[Json]:
    """In the order of the boards, as each pupil's cells are."""
    by_word = {row.word: asdict(row) for row in rows.word_rows(spec, marks)}
    missed = _misses(marks, spec.words)
    return [
        by_word[spec.lower(word)] | {"word": spec.shown(word), "missed": missed[word]}
        for word in spec.words
    ]


def _pupil_json(entry: Entry, marks: Marks, spec: AssignmentSpec) -> Json:
    return asdict(rows.pupil_row(entry)) | {
        "cells": [
            {"found": word in marks.found, "tries": marks.misspellings.get(word, ())}
            for word in spec.words
        ],
        "rounds": [played.number(marks.spec) for played in marks.work.rounds],
        "missed": len(_missed(marks, spec.words)),
    }
