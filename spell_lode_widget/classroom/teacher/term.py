"""The term at a glance: pupils by weeks, who is slipping, and the words that each has wrong."""

from collections.abc import Sequence
from statistics import fmean
from typing import TypedDict

from spell_lode_widget.classroom.report.names import name_key
from spell_lode_widget.classroom.teacher.draft import title_of
from spell_lode_widget.classroom.teacher.practice import Wrong, most_missed
from spell_lode_widget.classroom.teacher.records import StoredResult
from spell_lode_widget.classroom.teacher.school_class import SchoolClass
from spell_lode_widget.display.csv import as_csv

_FALL = 0.2  # in the share of words found, from a pupil's own average, that is slipping
_PRACTICE_WORDS = 20


class TermWeek(TypedDict):
    id: str
    title: str
    words: int


class TermPupil(TypedDict):
    """`found` is None for a week with no hand-in. `slipping` is the reason, or else empty."""

    key: str
    name: str
    found: list[int | None]
    slipping: str
    wrong: list[str]


class TermReport(TypedDict):
    weeks: list[TermWeek]
    pupils: list[TermPupil]
    practice: int


class Term:
    """A week is any assignment but practice, which only settles words that were wrong."""

    def __init__(self, school: SchoolClass) -> None:
        self._versions = school.assignments()
        self._weeks = [
            TermWeek(id=key, title=title_of(version["draft"]), words=len(version["words"]))
            for key, version in self._versions.items()
            if not version["practice"]
        ]
        self._names = {name_key(name): name for name in school.roster().names}
        self._results: dict[str, dict[str, list[StoredResult]]] = {key: {} for key in self._names}
        for each in school.marked():
            self._names.setdefault(each.pupil.key, each.pupil.name + " (?)" * each.pupil.unsure)
            own = self._results.setdefault(each.pupil.key, {})
            own.setdefault(each.assignment, []).append(each.result)
        self._begun = {assignment for own in self._results.values() for assignment in own}

    def report(self) -> TermReport:
        keys = sorted(self._names, key=lambda key: (name_key(self._names[key]), key))
        pupils = [self._pupil(key) for key in keys]
        return TermReport(weeks=self._weeks, pupils=pupils, practice=len(self.wrong_words(None)[1]))

    def wrong_words(self, pupil: str | None) -> tuple[str | None, list[Wrong]]:
        """A pupil's name and latest words, or else None and the class's."""
        if pupil is None:
            return None, most_missed(map(self._wrong, self._names))
        return self._names.get(pupil), self._wrong(pupil)[:_PRACTICE_WORDS]

    def csv(self) -> bytes:
        weeks = (f"{week['title']} (of {week['words']})" for week in self._weeks)
        rows = [
            [each["name"], *each["found"], each["slipping"], ", ".join(each["wrong"])]
            for each in self.report()["pupils"]
        ]
        return as_csv([["pupil", *weeks, "slipping", "still_wrong"], *rows])

    def _pupil(self, key: str) -> TermPupil:
        own = self._results[key]
        found = [len(_found(own[w["id"]])) if w["id"] in own else None for w in self._weeks]
        shares = [
            None if words is None else words / week["words"]
            for words, week in zip(found, self._weeks, strict=True)
            if week["id"] in self._begun
        ]
        wrong = [each.written for each in self._wrong(key)]
        name = self._names[key]
        return TermPupil(key=key, name=name, found=found, slipping=slipping(shares), wrong=wrong)

    def _wrong(self, pupil: str) -> list[Wrong]:
        """The words that a pupil missed or misspelt when they last met them, the latest first."""
        own, met, wrong = self._results.get(pupil, {}), set[str](), []
        for assignment, version in reversed(self._versions.items()):
            if results := own.get(assignment):
                met |= _found(results).difference(*(each["misspelt"] for each in results))
                wrong += [Wrong(word, version) for word in version["words"] if word not in met]
                met.update(version["words"])
        return wrong


def slipping(shares: Sequence[float | None]) -> str:
    """Why a pupil is slipping, from their share of each week's words, or None for no hand-in.

    >>> slipping([1, 0.8, 0.7]), slipping([1, None, None]), slipping([0.5, 0.4, None])
    ('Down from 90% to 70%', 'Missed the last two', '')
    """
    done = [share for share in shares if share is not None]
    if list(shares[-2:]) == [None, None]:
        return "Missed the last two"
    if len(done) > 1 and round((usual := fmean(done[:-1])) - done[-1], 6) >= _FALL:
        return f"Down from {usual:.0%} to {done[-1]:.0%}"
    return ""


def _found(results: Sequence[StoredResult]) -> set[str]:
    return {word for each in results for word in each["found"]}
