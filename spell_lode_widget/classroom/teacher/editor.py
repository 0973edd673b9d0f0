"""The first step: a list is read, corrected and given its options."""

from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import TypedDict

from spell_lode_widget.classroom import starter
from spell_lode_widget.classroom.lessons import chosen_lessons
from spell_lode_widget.classroom.spec import MOST_WORDS
from spell_lode_widget.classroom.teacher.draft import (
    ListDraft,
    draft_of_list,
    drafts_of_sections,
    new_draft,
    rows_of,
)
from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.classroom.teacher.proofreading import doubtful, meanings_for
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.lessons.reading import read_bytes
from spell_lode_widget.session.feature import Feature, change, require
from spell_lode_widget.words.importing import ChoiceNeeded, read_list
from spell_lode_widget.words.word_list import Doubt

_EACH, _WHOLE = "An assignment for each", "One list"


class ListQuestion(TypedDict):
    text: str
    choices: list[str | int]


class EditorScreen(TypedDict):
    """`doubts` are the words of the draft that may be misspelt.

    `headings` are lines that may be headings or words: each one's number, its text and a guess.
    """

    draft: ListDraft | None
    doubts: list[str]
    question: ListQuestion | None
    headings: list[tuple[int, str, bool]]


@dataclass(frozen=True)
class _Reading:
    """A list as it came, the teacher's answers so far, and what they are being asked about."""

    content: str | bytes = ""
    name: str | None = None
    answers: Json = field(default_factory=dict)
    about: str = ""
    question: ListQuestion | None = None
    doubts: tuple[Doubt, ...] = ()


class Editor(Feature):
    """Each list or section that is read begins an assignment, with the selected one's options."""

    def __init__(self, book: Markbook) -> None:
        self._book = book
        self._reading = _Reading()

    def read_file(self, name: str, content: bytes) -> None:
        self._read(_Reading(content, name))

    def add_lesson(self, name: str, content: bytes) -> None:
        draft = self._book.required_draft()
        _, own = chosen_lessons([*draft["own_lessons"], read_bytes(content, name)])
        self.edit_draft(self._book.selected, {**draft, "own_lessons": list(own.values())})

    @change
    def read_list(self, text: str) -> None:
        self._read(_Reading(text))

    @change
    def choose_words(self, choice: str | int) -> None:
        question = self._reading.question
        require(question and choice in question["choices"], "Paste the list again.")
        self._answer(self._reading.about, choice)

    @change
    def choose_headings(self, lines: list[int]) -> None:
        require(doubts := self._reading.doubts, "Paste the list again.")
        self._answer("headings", {doubt.line: doubt.line in lines for doubt in doubts})

    @change
    def use_example(self) -> None:
        self._begin(
            new_draft(starter.TITLE, rows_of(starter.DEFINITIONS.items()), self._book.draft)
        )

    @change
    def copy_list(self) -> None:
        """Begin another assignment, with a report of its own, from the selected one's words."""
        draft = self._book.required_draft()
        self._begin(new_draft(draft["title"], draft["rows"], draft))

    @change
    def edit_draft(self, assignment: str, draft: ListDraft) -> None:
        self._book.open_class.drafts[assignment] = draft
        self._book.show("words", assignment)

    @change
    def add_meanings(self) -> None:
        """Give the dictionary's meaning to each word that has none."""
        draft = self._book.required_draft()
        found = meanings_for([row["word"] for row in draft["rows"]])
        rows = [(row["word"], row["definition"].strip()) for row in draft["rows"]]
        filled = rows_of((word, own or found.get(word, "")) for word, own in rows)
        require(filled != rows_of(rows), "Our dictionary has no meanings for those words.")
        self.edit_draft(self._book.selected, {**draft, "rows": filled})

    def screen(self, *, private: bool) -> EditorScreen:
        draft = self._book.draft if private and self._book.step == "words" else None
        doubts = doubtful([row["word"] for row in draft["rows"]]) if draft else []
        reading = self._reading if private else _Reading()
        headings = [(doubt.line, doubt.text, doubt.is_heading) for doubt in reading.doubts]
        return EditorScreen(
            draft=draft, doubts=doubts, question=reading.question, headings=headings
        )

    def _answer(self, about: str, choice: object) -> None:
        reading = self._reading
        self._read(_Reading(reading.content, reading.name, reading.answers | {about: choice}))

    def _read(self, reading: _Reading) -> None:
        """Begin the list's assignments, or else ask what must be known first."""
        answers = dict(reading.answers)
        parted = answers.pop("sections", _EACH) == _EACH
        try:
            found = read_list(reading.content, name=reading.name, **answers)
        except ChoiceNeeded as error:
            return self._ask(
                reading, error.argument, f"Which {error.argument} has the words?", *error.choices
            )
        if found.doubts and "headings" not in answers:
            return self._ask(replace(reading, doubts=found.doubts))
        weeks = len(found.sections)
        if weeks > 1 and len(found.entries) <= MOST_WORDS and "sections" not in reading.answers:
            return self._ask(reading, "sections", f"This list has {weeks} sections.", _EACH, _WHOLE)
        title, options = PurePath(reading.name or "").stem, self._book.draft
        if weeks > 1 and parted:
            return self._begin(*drafts_of_sections(found, options))
        return self._begin(draft_of_list(found, title, options))

    def _ask(self, reading: _Reading, about: str = "", text: str = "", *choices: str | int) -> None:
        question = ListQuestion(text=text, choices=list(choices)) if choices else None
        self._reading = replace(reading, about=about, question=question)
        self._book.show("paste")

    def _begin(self, *drafts: ListDraft) -> None:
        self._reading = _Reading()
        first, *others = map(self._book.begin, drafts)
        waiting = f"The page has kept {counted(len(others), 'more list')}, ready to set."
        self._book.show("words", first, waiting if others else None)
