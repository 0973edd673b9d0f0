"""The lessons of an assignment: shipped ones by name, and the teacher's own in full."""

import json
import os
from collections.abc import Iterable, Mapping
from functools import lru_cache

from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import LessonError, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.games import GAMES
from spell_lode_widget.lessons.catalogue import lessons_of, shipped_data, shipped_names
from spell_lode_widget.lessons.loader import load
from spell_lode_widget.lessons.model import Lesson
from spell_lode_widget.lessons.outline import Outline, read_outline
from spell_lode_widget.lessons.syllabus import Syllabus, is_file_or_data

MOST_LESSONS = 100


def chosen_lessons(sources: object) -> tuple[tuple[str, ...], dict[str, Json]]:
    """An assignment's `lessons` and `own_lessons`, from shipped names, files and dicts.

    >>> chosen_lessons(["lode/clues", "spellosion"])
    (('lode/clues', 'spellosion'), {})
    """
    if isinstance(sources, str | os.PathLike | Mapping):
        sources = [sources]
    if not isinstance(sources, Iterable):
        raise TypeError(f'lessons must be a list, such as ["lode"] or [], not {quoted(sources)}.')
    names: list[str] = []
    own: dict[str, Json] = {}
    for source in sources:
        syllabus = Syllabus.of(source) if is_file_or_data(source) else None
        if syllabus is None or syllabus.data is None:
            names.append(one_of("Each lesson", source, shipped_names()))
            continue
        name = syllabus.lessons()[0].name
        if name in shipped_names() or own.setdefault(name, syllabus.data) != syllabus.data:
            raise LessonError(f'Two lessons are called {quoted(name)}. Give yours another "name".')
        names.append(name)
        if len(json.dumps(own)) > limits.LESSON_BYTES:
            most = limits.LESSON_BYTES // limits.MB
            raise LessonError(f"An assignment holds at most {most} MB of your own lessons.")
    if len(_single_lessons(names)) > MOST_LESSONS:
        raise LessonError(f"An assignment holds at most {MOST_LESSONS} lessons.")
    return tuple(dict.fromkeys(names)), own


@lru_cache(maxsize=8)
def lesson_outlines(spec: AssignmentSpec) -> tuple[Outline, ...]:
    """Each lesson in order, with a course standing for all of its own."""
    return tuple(read_outline(_data(spec, name), name) for name in _single_lessons(spec.lessons))


@lru_cache(maxsize=8)
def load_lesson(spec: AssignmentSpec, name: str) -> Lesson:
    one_of("lesson", name, _single_lessons(spec.lessons))
    return load(_data(spec, name), name, name=name)


def _single_lessons(names: Iterable[str]) -> list[str]:
    groups = (lessons_of(name) if name in GAMES else [name] for name in names)
    return list(dict.fromkeys(name for group in groups for name in group))


def _data(spec: AssignmentSpec, name: str) -> Json:
    return spec.own_lessons[name] if name in spec.own_lessons else shipped_data(name)
