"""The third step and the term: hand-ins are marked a few at a time, and then reported."""

from typing import TypedDict

from spell_lode_widget.classroom.report.entries import Entry, entry_for
from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.classroom.teacher.marksheet import Marksheet, WeekReport
from spell_lode_widget.classroom.teacher.practice import set_practice
from spell_lode_widget.classroom.teacher.records import (
    StoredHandIn,
    result_of,
    spec_in,
    unpacked_hand_in,
)
from spell_lode_widget.classroom.teacher.term import Term, TermReport
from spell_lode_widget.files import digest
from spell_lode_widget.session.feature import Feature, change, query

_BATCH = 3  # hand-ins between one screen and the next


class MarkingScreen(TypedDict):
    """Until the step's report is ready, `unmarked` counts the files that it waits for."""

    unmarked: int
    report: WeekReport | None
    term: TermReport | None


class Marking(Feature):
    """An assignment's report replays its hand-ins. The term reads the results that this leaves."""

    def __init__(self, book: Markbook) -> None:
        self._book = book
        self._entries: dict[tuple[str, str, str], Entry] = {}  # by key, file and version's code
        self._sheet: tuple[object, Marksheet] | None = None

    def marksheet(self) -> Marksheet:
        """The selected assignment's report."""
        book, version = self._book, self._book.version
        basis = book.ledger.edition, book.open_class.id, book.selected
        if self._sheet is None or self._sheet[0] != basis:
            hand_ins = book.open_class.hand_ins().get(book.selected, {}).items()
            code = version["code"] if version else ""
            entries = {key: self._entry(key, stored, code) for key, stored in hand_ins}
            self._sheet = basis, Marksheet(entries, version, book.open_class.roster())
        return self._sheet[1]

    @change
    def mark_some(self) -> None:
        for key, stored, code in self._unmarked()[:_BATCH]:
            result = result_of(self._entry(key, stored, code), digest(code))
            self._book.open_class.results[key] = result

    @change
    def remove_hand_in(self, key: str) -> None:
        self._book.open_class.remove([key])

    @change
    def practise(self, pupil: str | None = None) -> None:
        """Set the words that a pupil, by their key, or the class has wrong in the open report."""
        set_practice(self._book, *self._report().wrong_words(pupil))

    @query
    def spreadsheet(self) -> str:
        return self._report().csv().decode("utf-8")

    def screen(self, *, private: bool) -> MarkingScreen:
        step = self._book.step if private else None
        unmarked = len(self._unmarked()) if step in ("mark", "term") else 0
        return MarkingScreen(
            unmarked=unmarked,
            report=self.marksheet().report() if step == "mark" and not unmarked else None,
            term=Term(self._book.open_class).report() if step == "term" and not unmarked else None,
        )

    def _report(self) -> Term | Marksheet:
        return Term(self._book.open_class) if self._book.step == "term" else self.marksheet()

    def _unmarked(self) -> list[tuple[str, StoredHandIn, str]]:
        """Each hand-in that the step needs marked, after its key, and before its version's code."""
        school, whole_term = self._book.open_class, self._book.step == "term"
        versions, selected, waiting = school.assignments(), self._book.selected, []
        for assignment, hand_ins in school.hand_ins().items():
            code = versions[assignment]["code"] if assignment in versions else ""
            against = digest(code)
            for key, stored in hand_ins.items() if whole_term or assignment == selected else ():
                known = (result := school.results.get(key)) and result["against"] == against
                if not (known and (whole_term or (key, stored["file"], code) in self._entries)):
                    waiting.append((key, stored, code))
        return waiting

    def _entry(self, key: str, stored: StoredHandIn, code: str) -> Entry:
        if (memo := (key, stored["file"], code)) not in self._entries:
            self._entries[memo] = entry_for(unpacked_hand_in(stored), spec_in(code))
        return self._entries[memo]
