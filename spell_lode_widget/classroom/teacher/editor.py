"""The first step: a list is read, corrected and given its options."""

from pathlib import PurePath
from typing import TypedDict

from spell_lode_widget.classroom import starter
from spell_lode_widget.classroom.lessons import chosen_lessons
from spell_lode_widget.classroom.spec import MOST_WORDS
from spell_lode_widget.classroom.teacher.draft import DraftSkip, ListDraft, new_draft, rows_of
from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.classroom.teacher.proofreading import doubtful, meanings_for
from spell_lode_widget.core import limits
from spell_lode_widget.core.json import Json
from spell_lode_widget.lessons.reading import read_bytes
from spell_lode_widget.session.feature import Feature, change, require
from spell_lode_widget.words.importing import ChoiceNeeded, WordList, read_list
from spell_lode_widget.words.importing.phrasing import HEADING


class ListQuestion(TypedDict):
    """Which sheet or column has the words."""

    about: str
    choices: list[str | int]


class EditorScreen(TypedDict):
    """`doubts` are the words of the draft that may be misspelt."""

    draft: ListDraft | None
    doubts: list[str]
    question: ListQuestion | None


class Editor(Feature):
    """Every list that is read begins a new assignment, with the options of the selected one."""

    def __init__(self, book: Markbook) -> None:
        self._book = book
        self._source: tuple[str | bytes, str | None, Json] = ("", None, {})
        self._question: ListQuestion | None = None

    def read_file(self, name: str, content: bytes) -> None:
        self._read(content, name, {})

    def add_lesson(self, name: str, content: bytes) -> None:
        draft = self._draft()
        _, own = chosen_lessons([*draft["own_lessons"], read_bytes(content, name)])
        self.edit_draft(self._book.selected, {**draft, "own_lessons": list(own.values())})

    @change
    def read_list(self, text: str) -> None:
        self._read(text, None, {})

    @change
    def choose_words(self, choice: str | int) -> None:
        if not (self._question and choice in self._question["choices"]):
            raise ValueError("Paste the list again, or choose its file.")
        content, name, answers = self._source
        self._read(content, name, answers | {self._question["about"]: choice})

    @change
    def use_example(self) -> None:
        self._begin(new_draft(starter.TITLE, rows_of(starter.DEFINITIONS.items()), self._options()))

    @change
    def copy_list(self) -> None:
        """Begin another assignment, with a report of its own, from the selected one's words."""
        draft = self._draft()
        self._begin(new_draft(draft["title"], draft["rows"], draft))

    @change
    def edit_draft(self, assignment: str, draft: ListDraft) -> None:
        self._book.open_class.drafts[assignment] = draft
        self._book.show("words", assignment)

    @change
    def add_meanings(self) -> None:
        """Give the dictionary's meaning to each word that has none."""
        draft = self._draft()
        found = meanings_for([row["word"] for row in draft["rows"]])
        rows = [(row["word"], row["definition"].strip()) for row in draft["rows"]]
        filled = rows_of((word, own or found.get(word, "")) for word, own in rows)
        require(filled != rows_of(rows), "Our dictionary has no meanings for those words.")
        self.edit_draft(self._book.selected, {**draft, "rows": filled})

    def screen(self, *, private: bool) -> EditorScreen:
        draft = self._book.draft if private and self._book.step == "words" else None
        doubts = doubtful([row["word"] for row in draft["rows"]]) if draft else []
        return EditorScreen(
            draft=draft, doubts=doubts, question=self._question if private else None
        )

    def _draft(self) -> ListDraft:
        if (draft := self._book.draft) is None:
            raise ValueError("Add some words first.")
        return draft

    def _options(self) -> ListDraft | None:
        return self._book.draft

    def _read(self, content: str | bytes, name: str | None, answers: Json) -> None:
        self._source, self._question = (content, name, answers), None
        try:
            found = read_list(content, name=name, **answers)
        except ChoiceNeeded as error:
            self._question = ListQuestion(about=error.argument, choices=list(error.choices))
            self._book.show("paste")
        else:
            self._begin(self._drafted(found, PurePath(name or "").stem))

    def _drafted(self, read: WordList, title: str) -> ListDraft:
        """With no `title`, a heading on top gives one."""
        if max(len(read.entries), len(read.skipped)) > MOST_WORDS:
            raise ValueError(f"That list is too long. The most is {MOST_WORDS} words.")
        on_top = (skip for skip in read.skipped if skip.line < read.entries[0].line)
        heading = next((skip.text for skip in on_top if skip.reason == HEADING), "")
        rows = rows_of((entry.text, entry.definition) for entry in read.entries)
        title = (title or heading.strip("#*: "))[: limits.NAME_CHARACTERS]
        skipped = [DraftSkip(text=skip.text, reason=skip.reason) for skip in read.skipped]
        return {**new_draft(title, rows, self._options()), "skipped": skipped}

    def _begin(self, draft: ListDraft) -> None:
        self._question = None
        self._book.show("words", self._book.begin(draft))
