"""Who is in the class: its names, and the rows that the teacher joins or splits."""

from collections.abc import Sequence
from typing import TypedDict

from spell_lode_widget.classroom.report.names import NAMESAKES, name_key, numbered
from spell_lode_widget.classroom.report.roster import RosterRead, read_roster
from spell_lode_widget.classroom.spec import one_line
from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.classroom.teacher.school_class import Marked
from spell_lode_widget.session.feature import Feature, change, require
from spell_lode_widget.words.importing import ChoiceNeeded


class NamesRead(TypedDict):
    """A table of names as it was read, with the `columns` chosen from its `choices`."""

    names: Sequence[str]
    leftOut: Sequence[str]
    choices: Sequence[str | int]
    columns: Sequence[str | int]


class PupilsScreen(TypedDict):
    """`names` are the teacher's list. `pupils` also has anyone else who has handed in."""

    names: list[str]
    pupils: list[str]
    namesRead: NamesRead | None


class Pupils(Feature):
    """What the teacher decides about a name holds from week to week."""

    def __init__(self, book: Markbook) -> None:
        self._book = book
        self._source: tuple[str | bytes, str | None] = ("", None)
        self._read: NamesRead | None = None

    def read_file(self, name: str, content: bytes) -> None:
        self._source = content, name
        self.choose_name_columns([])

    @change
    def read_names(self, text: str, instead_of: list[str]) -> None:
        """A plain list, or an edit of the class's, is kept. Any other is first shown as read."""
        lines = list(filter(None, map(one_line, text.splitlines())))
        if lines and set(lines).isdisjoint(instead_of):
            self._source = text, None
            self.choose_name_columns([])
            if self._read and list(self._read["names"]) != lines:
                return
        self.list_names(lines, instead_of)

    @change
    def choose_name_columns(self, columns: list[str | int]) -> None:
        try:
            read = read_roster(*self._source, columns or None)
        except ChoiceNeeded as error:
            read = RosterRead((), (), error.choices)
        choices = self._read["choices"] if columns and self._read else read.choices
        self._read = NamesRead(
            names=read.names, leftOut=read.left_out, choices=choices, columns=columns
        )

    @change
    def list_names(self, names: list[str], instead_of: list[str]) -> None:
        self._book.open_class.list_names(names, instead_of)
        self._read = None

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
            return PupilsScreen(names=[], pupils=[], namesRead=None)
        pupils = self._pupils() if self._book.step == "mark" else []
        return PupilsScreen(
            names=self._book.open_class.roster().names, pupils=pupils, namesRead=self._read
        )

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
