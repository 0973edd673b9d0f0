"""What ships: a course for each game, with its puzzles and its sandbox."""

from functools import cache
from pathlib import Path

from spell_lode_widget.core.errors import LessonError, quoted
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.lessons.loader import load
from spell_lode_widget.lessons.model import Lesson
from spell_lode_widget.lessons.reading import read_file

COURSES = {
    "lode": (
        *("digging", "clues", "floods", "flags", "words"),
        *("scoring", "hearts", "finishing", "patterns", "risks"),
    ),
    "spellosion": (
        *("first-word", "joining", "scoring", "colours"),
        *("secret", "orbs", "chains", "endings"),
    ),
}
PUZZLES = {
    "lode/safe-tile": "Find the safe tile",
    "lode/best-word": "Find the best word",
    "spellosion/name-the-secret": "Name the secret",
    "spellosion/longest-chain": "Set off the longest chain",
}
SANDBOXES = tuple(f"{course}/sandbox" for course in COURSES)


def shipped_names() -> tuple[str, ...]:
    """Each course, followed by its lessons.

    >>> shipped_names()[:3]
    ('lode', 'lode/digging', 'lode/clues')
    """
    return tuple(name for course in COURSES for name in (course, *lessons_of(course)))


def lessons_of(course: str) -> tuple[str, ...]:
    return tuple(f"{course}/{lesson}" for lesson in COURSES[course])


def shipped_file(name: str) -> Path:
    lessons = [lesson for course in COURSES for lesson in lessons_of(course)]
    if name not in lessons:
        raise LessonError(f"{quoted(name)} is not a shipped lesson. They are {listed(lessons)}.")
    game, _, lesson = name.partition("/")
    return Path(__file__).parents[1] / game / "teaching" / "course" / f"{lesson}.toml"


@cache
def shipped_lesson(name: str) -> Lesson:
    return load(read_file(shipped_file(name)), name, name=name)
