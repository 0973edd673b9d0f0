"""The lessons of one `Lesson` widget, with its menu and its fresh rounds of puzzles."""

from collections.abc import Sequence
from typing import TypedDict

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.game import Frame
from spell_lode_widget.lessons.catalogue import shipped_puzzles
from spell_lode_widget.lessons.compiler import LessonTable, compiled
from spell_lode_widget.lessons.model import Lesson
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.picture import step_picture
from spell_lode_widget.lessons.progress import LessonProgress
from spell_lode_widget.lessons.puzzles import DIFFICULTIES, next_seed, puzzles
from spell_lode_widget.lessons.stars import Progress
from spell_lode_widget.lessons.syllabus import Syllabus
from spell_lode_widget.session.feature import Feature, update


class MenuExtra(TypedDict):
    """Something on the menu that Python has to make: a `puzzle`, or else a sandbox."""

    name: str
    title: str
    puzzle: bool


class Contents(TypedDict):
    """All that a board needs to run its lessons with no Python. It holds nobody's progress.

    Each lesson's `frames` are kept apart from its text, since deflate looks back only 32 KB.
    """

    lessons: list[LessonTable]
    frames: list[list[list[Frame]]]
    extras: list[MenuExtra]
    difficulties: Sequence[str]
    difficulty: str
    presenter: bool
    owner: str | None


class Book(Feature):
    """Holds a syllabus's lessons, and deals its puzzles."""

    def __init__(
        self, syllabus: Syllabus, progress: LessonProgress, *, presenter: bool, saves: bool
    ) -> None:
        self._syllabus = syllabus
        self._progress = progress
        self._presenter = presenter
        self._saves = saves
        self._lessons = {lesson.name: lesson for lesson in syllabus.lessons()}
        self._seeds = dict.fromkeys(self._lessons, syllabus.seed)
        self._pictured = next(((lesson, 0) for lesson in self._lessons.values()), None)

    def turn_to(self, name: str, step: int) -> None:
        """Note which step a board shows, counting from 0, for its picture."""
        lesson = self.lesson_named(name)
        self._pictured = lesson, min(step, len(lesson.steps) - 1)

    def first_undone(self, name: str) -> int:
        """The step that a lesson opens at, counting from 0."""
        earned = self._progress.stars(self.lesson_named(name).outline).earned
        return earned.index(None) if None in earned else 0

    def lesson_named(self, name: str) -> Lesson:
        return self._lessons[one_of("lesson", name, self._lessons)]

    def outlines(self) -> list[Outline]:
        return [lesson.outline for lesson in self._lessons.values()]

    def progress(self) -> list[Progress]:
        return [self._progress.stars(outline).progress for outline in self.outlines()]

    def contents(self) -> Contents:
        titles = {name: puzzle.title for name, puzzle in shipped_puzzles().items()}
        tables = [compiled(lesson) for lesson in self._lessons.values()]
        return {
            "lessons": [{**table, "frames": []} for table in tables],
            "frames": [table["frames"] for table in tables],
            "extras": [
                {"name": name, "title": titles.get(name, "Sandbox"), "puzzle": name in titles}
                for name in self._syllabus.extras()
            ],
            "difficulties": DIFFICULTIES,
            "difficulty": self._syllabus.difficulty,
            "presenter": self._presenter,
            "owner": self._progress.owner,
        }

    def picture(self) -> str | None:
        return step_picture(*self._pictured) if self._pictured else None

    def snapshot(self) -> Json:
        snapshot = {"syllabus": self._syllabus.to_json(), "presenter": self._presenter}
        # A reader's saves are named after the whole snapshot, so one that saves gains no key.
        return snapshot if self._saves else snapshot | {"saves": False}

    @update
    def puzzles(self, name: str, difficulty: str) -> LessonTable:
        """A fresh round."""
        seed = next_seed(self._seeds.get(name))
        lesson = puzzles(one_of("puzzle", name, shipped_puzzles()), seed, difficulty)
        self._lessons[name], self._seeds[name] = lesson, seed
        return compiled(lesson)
