from copy import copy

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from spell_lode_widget import IllegalMove, Replay, Spellosion, spellosion
from spell_lode_widget.envs import SpellosionEnv
from spell_lode_widget.envs.spellosion_turn import Turn
from tests.spellosion.games import SHORT_BAG

WORDS = ["wolf", "owls", "loot", "tool", "lot", "to", "too", "bear", "sew", "his"]
SMALL = {"bag": SHORT_BAG, "secret": "wolf", "theme": ["wolf", "bear"], "lexicon": WORDS}


def at_random(seed):
    rng = np.random.default_rng(seed)
    return lambda observation: rng.choice(observation["action_mask"].nonzero()[0])


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # it warns of its own masks' layout
@pytest.mark.parametrize("rules", ["classic", "showdown"])
def test_pettingzoos_own_checks_pass(rules):
    api_test(SpellosionEnv(rules=rules), num_cycles=200)
    seed_test(lambda: SpellosionEnv(rules=rules), num_cycles=200)


def test_pettingzoos_check_of_rendering_passes():
    render_test(SpellosionEnv, custom_tests={"svg": lambda picture: picture.startswith("<svg")})


def test_the_masks_lead_to_every_legal_move_and_no_other():
    def moves(turn):
        for action in turn.observation()["action_mask"].nonzero()[0]:
            move = (onward := copy(turn)).take(action)
            yield from [move] if move else moves(onward)

    state = spellosion.new_game(**SMALL).play("play d5 across loot").play("guess bear").play("pass")
    view = state.view(0)
    named = [f"{verb} {w}" for verb in ("probe", "guess") for w in WORDS if len(w) == 4]
    plays = [play.move for play in spellosion.legal_plays(view)]
    assert sorted(moves(Turn(view))) == sorted([*plays, *named, "swap", "pass"])


@pytest.mark.slow
def test_an_episode_rewards_its_winner_and_opens_in_replay():
    env, act, rewards = SpellosionEnv(), at_random(0), {}
    env.reset(seed=7)
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        env.step(None if over else act(observation))
    view = Replay(env, step=len(env.record.moves)).state.view(None)
    assert view.secret == spellosion.new_game(seed=7).secret
    assert rewards == {f"player_{view.winner}": 1, f"player_{1 - view.winner}": -1}


def test_an_observation_holds_no_secret():
    view = spellosion.new_game(seed=7).view(0)
    one, other = (Turn(view.sample(seed).view(0)).observation() for seed in (1, 2))
    assert np.array_equal(one["observation"], other["observation"])
    env = SpellosionEnv()
    env.reset(seed=7)
    assert np.array_equal(env.observe("player_0")["observation"], one["observation"])
    assert not env.observe("player_1")["action_mask"].any()


def test_a_masked_action_is_refused():
    env = SpellosionEnv()
    env.reset(seed=7)
    with pytest.raises(IllegalMove, match="mask does not allow 0"):
        env.step(0)


def test_a_trained_policy_can_be_the_opponent():
    game = Spellosion(opponent=SpellosionEnv.bot(at_random(0)), seed=7)
    game.play(spellosion.legal_plays(game.state.view(0))[0].move)
    assert game.state.moves[-1].startswith("play")
    assert game.turn == 0
