"""Stars that were stored with their steps' fingerprints. Never write these fixtures again."""

import shutil
from pathlib import Path

import pytest

from spell_lode_widget import Lesson

HERE = Path(__file__).parent / "lessons-2"


@pytest.fixture(autouse=True)
def kept(home):
    shutil.copytree(HERE / "home", home, dirs_exist_ok=True)


def test_a_finished_course_is_still_finished_with_every_star():
    rows = Lesson().progress
    assert len(rows) == 19
    assert all((row.done, row.score) == (row.steps, row.out_of - 1) for row in rows)


def test_a_teachers_own_lesson_has_its_stars():
    (row,) = Lesson(HERE / "mine.toml").progress
    assert (row.done, row.steps, row.score) == (1, 2, 1)


def test_a_round_of_puzzles_has_its_stars():
    (row,) = Lesson("lode/safe-tile", seed=7).progress
    assert (row.done, row.score) == (2, 2)
