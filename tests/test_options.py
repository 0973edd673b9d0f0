"""An option of an environment, a simulation or an export works, or is refused in true words."""

import gymnasium
import numpy as np
import pytest

from spell_lode_widget import (
    Lexicon,
    Replay,
    Spellosion,
    export,
    lode,
    review,
    simulate,
    spellosion,
)
from spell_lode_widget.envs import LodeEnv, SpellosionEnv

RUSSIAN = Lexicon(["кот", "ток", "кит"], keep_accents=True)
LAYOUT = lode.new_game(seed=3).layout


@pytest.mark.parametrize(
    ("kind", "game", "options"),
    [
        (LodeEnv, lode, {"deal": "no-guess"}),
        (SpellosionEnv, spellosion, {"rules": "showdown", "theme": "food"}),
    ],
)
def test_a_resets_options_deal_that_episode_and_no_other(kind, game, options):
    env = kind()
    env.reset(seed=np.int64(7), options=options)
    assert env.record.replay() == game.new_game(seed=7, **options)
    env.reset(seed=7)
    assert env.record.replay() == game.new_game(seed=7)


@pytest.mark.parametrize(
    ("kind", "arguments", "words"),
    [
        (LodeEnv, {"options": {"mines": 3}}, "'mines'"),
        (LodeEnv, {"options": {"seed": 3}}, r"reset\(seed="),
        (LodeEnv, {"options": "classic"}, "options must be a dict"),
        (LodeEnv, {"options": {"lexicon": RUSSIAN}}, "spaces are fixed"),
        (LodeEnv, {"seed": "cup"}, "whole number from 0"),
        (SpellosionEnv, {"seed": -1}, "whole number from 0"),
        (SpellosionEnv, {"options": {"size": 7}}, "spaces are fixed"),
        (SpellosionEnv, {"options": {"rule": "showdown"}}, "'rule'"),
    ],
)
def test_a_refused_reset_leaves_the_episode_as_it_was(kind, arguments, words):
    env = kind()
    env.reset(seed=7)
    deal = env.record.deal
    with pytest.raises((TypeError, ValueError), match=words):
        env.reset(**arguments)
    assert env.record.deal == deal


def test_a_showdown_takes_only_two_orbs_a_tile():
    two = spellosion.new_game(seed=7, rules="showdown", orbs_per_tile=2)
    assert two == spellosion.new_game(seed=7, rules="showdown")
    for make in (spellosion.new_game, SpellosionEnv, Spellosion):
        with pytest.raises(ValueError, match="In a Showdown, orbs_per_tile must be 2, not 1"):
            make(rules="showdown", orbs_per_tile=1)


def test_no_layout_is_not_a_layout():
    env = LodeEnv(layout=None)
    env.reset(seed=3)
    assert env.record.replay().layout == LAYOUT


def test_a_generator_serves_every_game():
    env = LodeEnv(layout=iter(LAYOUT))
    env.reset()
    assert env.record.replay().layout == LAYOUT
    theme, seconds = iter(["wolf", "bear"]), np.int64(30)
    rows = simulate(
        "spellosion", ["random"] * 2, games=2, theme=theme, move_seconds=seconds, progress=False
    )
    assert {row.state.secret for row in rows} <= {"wolf", "bear"}


def test_a_simulation_says_why_it_takes_no_layout():
    with pytest.raises(ValueError, match="simulate deals each game from a seed"):
        simulate("lode", ["random"], layout=LAYOUT)


@pytest.mark.parametrize("name", ["view.svg", "view.html"])
def test_a_picture_cannot_be_portable(name, tmp_path):
    with pytest.raises(ValueError, match="cannot be portable"):
        export(lode.new_game(seed=7).view(), tmp_path / name, portable=True)


def test_a_wrapped_environment_can_be_replayed_and_reviewed():
    env = gymnasium.make("spell_lode_widget.envs:SpellLode-v0")
    env.reset(seed=7)
    env.step(0)
    assert Replay(env).record.moves == ("dig a1",)
    assert [row.move for row in review(env)] == ["dig a1"]
