"""The lessons that an assignment sets. Their stars are part of the pupil's work."""

from typing import TypedDict

from spell_lode_widget.classroom.lessons import lesson_outlines
from spell_lode_widget.classroom.pupil.desk import Desk
from spell_lode_widget.games import game_named
from spell_lode_widget.lessons.outline import Outline
from spell_lode_widget.lessons.stars import Stars
from spell_lode_widget.session.feature import Feature


class SetLesson(TypedDict):
    name: str
    title: str


class PupilLessonsScreen(TypedDict, total=False):
    lessons: list[SetLesson]


class PupilLessons(Feature):
    """Lists the lessons, and is the `StarKeeper` of whoever is playing."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @property
    def owner(self) -> str | None:
        return None if self._desk.player == "nobody" else self._desk.work.id

    def stars(self, lesson: Outline) -> Stars:
        return self._desk.work.stars(lesson)

    def add(self, stars: Stars) -> None:
        self._desk.keep(self._desk.work.with_stars(stars))

    def screen(self, *, private: bool) -> PupilLessonsScreen:
        return {"lessons": [*map(_listed, lesson_outlines(self._desk.spec))]} if private else {}


def _listed(lesson: Outline) -> SetLesson:
    """A lesson of another game says so, since both courses have one called Scoring."""
    game = "" if lesson.game == "lode" else f" ({game_named(lesson.game).title})"
    return {"name": lesson.name, "title": lesson.title + game}
