"""What ships: a course for each game, with its puzzles and its sandbox."""

import tomllib
from functools import cache
from pathlib import Path

from spell_lode_widget.core.errors import LessonError, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.gamekit.teaching import Puzzle
from spell_lode_widget.games import GAMES
from spell_lode_widget.lessons.loader import load
from spell_lode_widget.lessons.model import Lesson


def shipped_puzzles() -> dict[str, Puzzle]:
    return {
        f"{game.name}/{name}": puzzle
        for game in GAMES.values()
        for name, puzzle in game.teaching.puzzles.items()
    }


def sandbox_names() -> tuple[str, ...]:
    return tuple(f"{game}/sandbox" for game in GAMES)


def shipped_names() -> tuple[str, ...]:
    """Each course, followed by its lessons.

    >>> shipped_names()[:3]
    ('lode', 'lode/digging', 'lode/clues')
    """
    return tuple(name for course in GAMES for name in (course, *lessons_of(course)))


def lessons_of(course: str) -> tuple[str, ...]:
    return tuple(f"{course}/{lesson}" for lesson in GAMES[course].teaching.course)


def shipped_file(name: str) -> Path:
    lessons = [lesson for course in GAMES for lesson in lessons_of(course)]
    if name not in lessons:
        raise LessonError(f"{quoted(name)} is not a shipped lesson. They are {listed(lessons)}.")
    game, _, lesson = name.partition("/")
    return GAMES[game].teaching.folder / f"{lesson}.toml"


def shipped_data(name: str) -> Json:
    return tomllib.loads(shipped_file(name).read_text("utf-8"))


@cache
def shipped_lesson(name: str) -> Lesson:
    return load(shipped_data(name), name, name=name)
