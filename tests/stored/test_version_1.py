"""What users kept with the first formats opens for good. Never write these fixtures again."""

import shutil
from pathlib import Path

import pytest

from spell_lode_widget import (
    Assignment,
    Lesson,
    Replay,
    SpellLode,
    Spellosion,
    best_scores,
    history,
)
from spell_lode_widget.storage.store import home_store
from tests.classroom.pupils import Pupil

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def kept(home):
    shutil.copytree(HERE / "home-1", home, dirs_exist_ok=True)
    yield
    assert not (home / "damaged").exists()


def test_the_history_has_each_game_once_and_the_best_score_stands():
    rows = [(row.game, row.status, row.moves) for row in history()]
    assert rows == [("spellosion", "playing", 1), ("lode", "digging", 2), ("lode", "complete", 32)]
    assert Replay(history()[-1].id, step=32).state.score == best_scores()["complete"] == 550


def test_a_round_that_was_resumed_once_resumes_with_its_long_word_list():
    state = SpellLode.resume().state
    assert state.moves == ("dig b3", "flag d4")
    assert "zqkkk" in state.lexicon
    assert SpellLode(seed=7)._session.screen()["offer"]["moves"] == 2


def test_a_game_on_one_device_resumes_with_the_palette():
    game = Spellosion.resume()
    assert game.state.view(0).clues == [("bile", "---G")]
    screen = game._session.screen()
    assert screen["screen"] == "handover"
    assert screen["settings"] == {"colour-blind": True, "sound": False}


@pytest.mark.parametrize("source", ["lode/digging", HERE / "lesson-1.toml"], ids=["ours", "theirs"])
def test_a_lesson_opens_with_its_progress(source):
    (row,) = Lesson(source).progress
    assert (row.done, row.steps, row.score) == (1, 3, 2)


def test_a_pupils_work_is_where_they_left_it():
    pupil = Pupil(
        Assignment("because friend island", title="Week 3")._spec, home_store(), name=None
    )
    assert pupil.join("Otter").state.moves == ("dig e3",)
