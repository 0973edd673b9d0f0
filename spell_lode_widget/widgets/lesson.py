"""The Lesson widget."""

import os
from pathlib import Path
from typing import Any

import traitlets

from spell_lode_widget.core.arguments import as_path, whole_number, yes_or_no
from spell_lode_widget.core.errors import LessonError
from spell_lode_widget.core.json import packed
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.display.table import Table
from spell_lode_widget.lessons.book import Book
from spell_lode_widget.lessons.catalogue import shipped_file
from spell_lode_widget.lessons.loader import MOST_STEPS
from spell_lode_widget.lessons.sandbox import Sandbox
from spell_lode_widget.lessons.session import lesson_board
from spell_lode_widget.lessons.stars import Progress
from spell_lode_widget.lessons.syllabus import Source, Syllabus
from spell_lode_widget.outputs import Kind, NamedFile, write_outputs
from spell_lode_widget.storage.store import store_if
from spell_lode_widget.widgets.board import BoardWidget
from spell_lode_widget.widgets.followed import Followed


class Lesson(BoardWidget):
    """Steps that teach a game by playing it. It works in a page that has no kernel.

    With no `source` it is the menu. A `source` is a course ("lode"), a lesson ("lode/clues"),
    puzzles ("lode/safe-tile", with a `seed` and a `difficulty`), a sandbox ("lode/sandbox"), a TOML
    file, a dict laid out as that file is, or a `review`, whose poor moves become puzzles.

    `presenter=True` has large type, for a clicker. With that or `save=False`, no progress is read
    or kept.

    `step` is the number that the board shows, from 1, to set or to link to a slider. One past the
    last is the score, and 0 is the menu. `stars` can be observed.

    >>> lesson = Lesson("lode/clues", step=2)
    >>> lesson.step, lesson.stars, lesson.progress[0].done
    (2, 0, 0)
    """

    step = traitlets.Int().tag(sync=True)
    _open = traitlets.Unicode().tag(sync=True)  # the name of the lesson that `step` is in
    # It is large and never changes, so it is no part of `view`, which is sent at every change.
    _contents = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        source: Source = None,
        *,
        seed: Seed | None = None,
        difficulty: str | None = None,
        step: int | None = None,
        presenter: bool = False,
        save: bool = True,
        **traits: Any,
    ) -> None:
        self._syllabus = Syllabus.of(source, seed=seed, difficulty=difficulty)
        presenter = yes_or_no("presenter", presenter)
        session = lesson_board(self._syllabus, store_if(save), presenter=presenter)
        self._book, self._sandbox = session.feature(Book), session.feature(Sandbox)
        super().__init__(session, "lesson", _contents=packed(self._book.contents()), **traits)
        if step is not None:
            self.step = whole_number("step", step, 0, MOST_STEPS + 1)
        elif self._is_one_lesson:
            self.step = self._book.first_undone(self._lesson_name) + 1

    @Followed
    def stars(self) -> int:
        """The stars won in all the lessons here."""
        return sum(row.score for row in self._book.progress())

    @property
    def progress(self) -> Table[Progress]:
        """A row for each lesson here. `pandas.DataFrame` takes it as it is."""
        with self._lock:
            return Table(self._book.progress())

    @property
    def state(self) -> Any:
        """The position in the sandbox, or None if no sandbox has been opened."""
        return self._sandbox.state

    @staticmethod
    def copy(name: str, path: str | os.PathLike[str]) -> Path:
        """Write a shipped lesson to a new file, to edit and then open with `Lesson(path)`."""
        data, file = shipped_file(name).read_bytes(), as_path("path", path)
        try:
            kind = Kind("that lesson", data.__eq__)
            write_outputs(NamedFile(file, data, kind, make_folder=False))
        except FileExistsError:
            raise LessonError(f"{file.name} exists already. Choose another name.") from None
        return file

    @property
    def _is_one_lesson(self) -> bool:
        return len(self._book.outlines()) == 1 and not self._syllabus.extras()

    @property
    def _lesson_name(self) -> str:
        """The lesson that is open, or the one that a step would open from the menu."""
        names = [outline.name for outline in self._book.outlines()]
        if not names:
            raise traitlets.TraitError("A sandbox has no steps. Open a lesson to set its step.")
        return self._open if self._open in names else names[0]

    @traitlets.validate("step")
    def _within_the_lesson(self, proposal: dict[str, int]) -> int:
        # A linked slider may run further than the lesson does.
        if proposal["value"] <= 0 and not self._is_one_lesson:
            return 0
        steps = self._book.lesson_named(self._lesson_name).steps
        return max(1, min(proposal["value"], len(steps) + 1))

    @traitlets.observe("step", "_open")
    def _follow_step(self, change: object) -> None:
        if self.step:
            self._book.turn_to(self._lesson_name, self.step - 1)

    def __repr__(self) -> str:
        name = self._syllabus.name or (self._syllabus.data or {}).get("title")
        return f"Lesson({name!r})" if name else "Lesson()"
