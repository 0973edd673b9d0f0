"""Who is in the class: its names, and the rows that the teacher joins or splits."""

from typing import TypedDict

from spell_lode_widget.classroom.report.names import NAMESAKES, name_key, numbered
from spell_lode_widget.classroom.report.roster import names_in
from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.classroom.teacher.school_class import Marked
from spell_lode_widget.records.text import as_text
from spell_lode_widget.session.feature import Feature, change, require


class PupilsScreen(TypedDict):
    """`names` are the teacher's list. `pupils` also has anyone else who has handed in."""

    names: list[str]
    pupils: list[str]


class Pupils(Feature):
    """What the teacher decides about a name holds from week to week."""

    def __init__(self, book: Markbook) -> None:
        self._book = book

    def read_file(self, name: str, content: bytes) -> None:
        self.list_names(as_text(content), self._book.open_class.roster().names)

    @change
    def list_names(self, text: str, instead_of: list[str]) -> None:
        self._book.open_class.list_names(names_in(text), instead_of)

    @change
    def join_rows(self, key: str, pupil: str) -> None:
        """Give a hand-in's row to a pupil. A name that is nobody else's becomes their alias."""
        school = self._book.open_class
        roster, choices = school.roster(), school.choices()
        moved, row = self._row_with(key)
        names = {name_key(each.sender.name): each.sender.name for each in row}
        typed = [each.sender.signature for each in row]
        typed += [alias for alias, name in names.items() if not roster.candidates(name)]
        if not (moved.pupil.on_roster or moved.pupil.unsure):
            typed += [each for each, chosen in choices.items() if chosen == moved.pupil.name]
        for each in typed:
            if choices.get(each) != NAMESAKES:
                school.choose(each, pupil)
        marked = school.marked()
        for alias in (each for each in names if choices.get(each) == NAMESAKES):
            if len({m.pupil.key for m in marked if name_key(m.sender.name) == alias}) == 1:
                school.choose(alias, None)  # a split has been undone

    @change
    def split_row(self, key: str) -> None:
        """Take a hand-in out of its row. Unless that undoes a join, it is a namesake's."""
        school = self._book.open_class
        moved, row = self._row_with(key)
        sender, alias = moved.sender, name_key(moved.sender.name)
        require(len({each.sender.signature for each in row}) > 1, "Those are all the same work.")
        school.choose(sender.signature, None)
        if school.choices().get(alias) != NAMESAKES:
            school.choose(alias, None)
        if self._row_with(key)[0].pupil.key != moved.pupil.key:
            return
        marked = school.marked()
        for each in marked:
            if name_key(each.sender.name) == alias and not each.pupil.unsure:
                school.choose(each.sender.signature, each.pupil.name)
        school.choose(alias, NAMESAKES)
        school.choose(sender.signature, numbered(sender.name, [sender.name, *self._pupils()]))

    def screen(self, *, private: bool) -> PupilsScreen:
        if not (private and self._book.step in ("mark", "term")):
            return PupilsScreen(names=[], pupils=[])
        pupils = self._pupils() if self._book.step == "mark" else []
        return PupilsScreen(names=self._book.open_class.roster().names, pupils=pupils)

    def _pupils(self) -> list[str]:
        school = self._book.open_class
        known = {each.pupil.key: each.pupil.name for each in school.marked()}.values()
        return sorted({*school.roster().names, *known}, key=name_key)

    def _row_with(self, key: str) -> tuple[Marked, list[Marked]]:
        marked = self._book.open_class.marked()
        if not (found := next((each for each in marked if each.key == key), None)):
            raise ValueError("That hand-in is no longer here.")
        place = found.assignment, found.pupil.key
        return found, [each for each in marked if (each.assignment, each.pupil.key) == place]
