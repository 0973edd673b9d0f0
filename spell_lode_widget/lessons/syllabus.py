"""What one board teaches: the menu, a course, a lesson, puzzles or a sandbox."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeAlias

from spell_lode_widget.core.arguments import as_path, one_of
from spell_lode_widget.core.errors import LessonError, quoted
from spell_lode_widget.core.json import Json, list_of, optional, required
from spell_lode_widget.core.randomness import Seed, seed_text
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.games import GAMES
from spell_lode_widget.lessons import catalogue
from spell_lode_widget.lessons.catalogue import sandbox_names, shipped_puzzles
from spell_lode_widget.lessons.loader import load
from spell_lode_widget.lessons.model import Lesson
from spell_lode_widget.lessons.own_mistakes import poor_moves, puzzle_lessons
from spell_lode_widget.lessons.puzzles import DIFFICULTIES, next_seed, puzzles
from spell_lode_widget.lessons.reading import plain, read_file
from spell_lode_widget.reviews.judging import ReviewedMove

Source: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | Sequence[ReviewedMove] | None


@dataclass(frozen=True)
class Syllabus:
    """A shipped `name`, where "" is the menu, or someone's own `data` and the name of its file.

    A review of both games makes a lesson of each, and `more` has the second.
    """

    name: str = ""
    data: Json | None = None
    seed: str | None = None
    difficulty: str = DIFFICULTIES[0]
    more: tuple[Json, ...] = ()

    @classmethod
    def of(
        cls, source: Source, *, seed: Seed | None = None, difficulty: str | None = None
    ) -> "Syllabus":
        if isinstance(source, str) and source in shipped_puzzles():
            level = one_of("difficulty", difficulty or DIFFICULTIES[0], DIFFICULTIES)
            return cls(source, None, next_seed(None) if seed is None else seed_text(seed), level)
        if seed is not None or difficulty is not None:
            names = listed(shipped_puzzles())
            raise LessonError(f"seed= and difficulty= are for the puzzles: {names}.")
        if isinstance(source, Mapping):
            try:
                return cls(data=plain(source))
            except ValueError as error:
                raise LessonError(f"Your lesson: {error}") from None
        if isinstance(source, tuple | list) and all(isinstance(r, ReviewedMove) for r in source):
            first, *more = puzzle_lessons(poor_moves(source))
            return cls(data=first, more=tuple(more))
        if source is None or (isinstance(source, str) and source in _names()):
            return cls(source or "")
        if not isinstance(source, str | os.PathLike):
            raise TypeError(
                f"A lesson is a name, a path, a dict or a review, not {quoted(source)}."
            )
        if isinstance(source, str) and not is_file_or_data(source):
            close = get_close_matches(source[:80].lower(), _names(), 1)
            cure = f'Did you mean "{close[0]}"?' if close else f"They are {listed(_names())}."
            raise LessonError(f"{quoted(source)} is no file, and no shipped lesson. {cure}")
        file = as_path("source", source)
        return cls(file.name, read_file(file))

    @classmethod
    def from_json(cls, data: Json) -> "Syllabus":
        own, seed = optional(data, "data", dict), optional(data, "seed", str)
        name, level = required(data, "name", str), required(data, "difficulty", str)
        more = tuple(map(plain, list_of(data, "more", dict)))
        return cls(name, own if own is None else plain(own), seed, level, more)

    def to_json(self) -> Json:
        # A reader's saves are named after this, so a syllabus with no `more` gains no key.
        data = {key: value for key, value in asdict(self).items() if key != "more"}
        return data | {"more": list(self.more)} if self.more else data

    def lessons(self) -> list[Lesson]:
        if self.data is not None:
            source, name = self.name or "Your lesson", Path(self.name).stem
            return [load(data, source, name=name) for data in (self.data, *self.more)]
        if self.name in shipped_puzzles():
            return [puzzles(self.name, self.seed or "", self.difficulty)]
        if self.name in sandbox_names():
            return []
        names = [name for course in self._courses() for name in catalogue.lessons_of(course)]
        return [catalogue.shipped_lesson(name) for name in names or [self.name]]

    def extras(self) -> list[str]:
        """The puzzles and sandboxes on its menu."""
        names = (*shipped_puzzles(), *sandbox_names())
        return [name for name in names if name.split("/")[0] in self._courses()]

    def _courses(self) -> list[str]:
        return [name for name in GAMES if self.data is None and self.name in (name, "")]


def _names() -> tuple[str, ...]:
    return (*catalogue.shipped_names(), *shipped_puzzles(), *sandbox_names())


def is_file_or_data(source: object) -> bool:
    if isinstance(source, str):
        return "." in source or os.path.isfile(source)  # noqa: PTH113  (Path's raises on a long name)
    return isinstance(source, os.PathLike | Mapping)
