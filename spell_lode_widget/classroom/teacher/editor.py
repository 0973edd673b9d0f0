"""The first two steps: from a pasted list to an assignment, and what is handed out."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePath

from spell_lode_widget.classroom import starter
from spell_lode_widget.classroom.lessons import chosen_lessons
from spell_lode_widget.classroom.links import link_within_site
from spell_lode_widget.classroom.notebook import pupil_notebook
from spell_lode_widget.classroom.teacher.draft import Draft, Row
from spell_lode_widget.classroom.teacher.library import Library, Saved
from spell_lode_widget.classroom.teacher.proofreading import doubtful
from spell_lode_widget.classroom.worksheets import answer_keys, worksheets
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json
from spell_lode_widget.lessons.reading import read_bytes
from spell_lode_widget.words.importing import ChoiceNeeded, read_list


@dataclass(frozen=True)
class _Source:
    """A list as it came, and the teacher's answers so far about how to read it."""

    content: str | bytes
    name: str | None
    answers: Json


class AssignmentEditor:
    """`dealt` is the draft's assignment, from when it is first needed until the draft changes."""

    def __init__(self, library: Library, draft: Draft) -> None:
        self._library = library
        self.draft = draft
        self.dealt: Saved | None = None
        self._source: _Source | None = None
        self._question: Json | None = None

    def edit(self, draft: Draft) -> None:
        if draft != self.draft:
            self.draft, self.dealt = draft, None

    def read(self, content: str | bytes, name: str | None = None) -> None:
        self._read(_Source(content, name, {}))

    def answer(self, choice: object) -> None:
        """Say which column or sheet holds the words."""
        if not (self._source and (question := self._question)):
            raise ValueError("Paste the list again, or choose its file.")
        answer = {question["about"]: one_of("choice", choice, question["choices"])}
        self._read(replace(self._source, answers=self._source.answers | answer))

    def use_example(self) -> None:
        rows = tuple(Row(*pair) for pair in starter.DEFINITIONS.items())
        self._question = None
        self.edit(replace(self.draft, rows=rows, skipped=(), title=starter.TITLE))

    def add_lesson(self, content: bytes, name: str) -> None:
        lessons = [*self.draft.own_lessons, read_bytes(content, name)]
        self.edit(replace(self.draft, own_lessons=tuple(chosen_lessons(lessons)[1].values())))

    def open(self, draft: Draft, dealt: Saved | None = None) -> None:
        """Turn to another assignment. Words that were never shared go into the library first."""
        if self.dealt is None or self._library.get(self.dealt.id) is None:
            with suppress(ValueError):
                self.share()
        self.draft, self.dealt, self._question = draft, dealt, None

    def deal(self) -> Saved:
        if self.dealt is None:
            spec, left_out = self.draft.deal()
            self.dealt = Saved.of(spec, self.draft, left_out)
        return self.dealt

    def share(self) -> Saved:
        return self._library.keep(self.deal())

    def handout(self, kind: object) -> str:
        spec = self.deal().spec
        if one_of("handout", kind, ("worksheets", "answers", "notebook")) == "notebook":
            return pupil_notebook(spec, None).decode("utf-8")
        return worksheets(spec) if kind == "worksheets" else answer_keys(spec)

    def screen(self) -> Json:
        doubts = doubtful([row.word for row in self.draft.rows])
        return {"draft": self.draft.to_json(), "doubts": doubts, "question": self._question}

    def shared_screen(self) -> Json:
        dealt = self.deal()
        return {
            "title": dealt.title,
            "link": link_within_site(dealt.spec),
            "words": [dealt.spec.shown(word) for word in dealt.spec.words],
            "boards": len(dealt.spec.boards),
            "leftOut": list(dealt.left_out.items()),
        }

    def _read(self, source: _Source) -> None:
        self._source, self._question = source, None
        try:
            found = read_list(source.content, name=source.name, **source.answers)
        except ChoiceNeeded as error:
            self._question = {"about": error.argument, "choices": list(error.choices)}
        else:
            self.edit(self.draft.with_list(found, PurePath(source.name or "").stem))
