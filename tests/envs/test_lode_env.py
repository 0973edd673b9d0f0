import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from spell_lode_widget import IllegalMove, Replay, lode
from spell_lode_widget.envs import LodeEnv
from tests.lode.boards import QUARRY, WALL, WORDS

FINISH, SPELL = 64, 65


@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_checks_pass():
    check_env(gymnasium.make("SpellLode-v0").unwrapped)


def test_an_episode_is_the_seeds_round_and_opens_in_replay():
    env = LodeEnv()
    env.action_space.seed(1)
    _, info = env.reset(seed=7)
    rewards, over = [], False
    while not over:
        _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        rewards.append(reward)
    state = Replay(env, step=len(rewards)).state
    assert state.over
    assert state.layout == lode.new_game(seed=7).layout
    assert sum(rewards) == len(state.view().letters) + state.score
    assert not info["action_mask"].any()


def test_the_planes_show_a_tiles_clue_and_letter_and_no_covered_letter():
    env = LodeEnv(layout=WALL)
    env.reset(seed=0)
    env.step(3)
    planes = env.step(8 + 2)[0]
    assert planes[1, 2].tolist() == [0, 0, 0, 3, 3, 2]  # C, beside three mines, with two hearts
    assert planes[0, 3].tolist() == [0, 1, 0, 0, 0, 2]
    assert np.count_nonzero(planes[..., 4]) == 1


def test_a_cleared_board_can_be_spelt_and_finished():
    env = LodeEnv(layout=QUARRY, lexicon=WORDS, render_mode="ansi")
    env.reset()
    assert env.step(0)[1] == 48
    assert env.action_masks().nonzero()[0].tolist() == [FINISH, SPELL]
    assert env.step(SPELL)[1] == env.record.replay().score > 0
    assert env.step(FINISH)[2]
    assert "complete" in env.render()


def test_a_masked_action_costs_a_point_and_one_out_of_range_is_refused():
    env = LodeEnv()
    env.reset(seed=7)
    assert env.step(FINISH)[1:3] == (-1, False)
    assert env.record.moves == ()
    with pytest.raises(IllegalMove, match="0 to 65"):
        env.step(-1)


def test_a_seed_settles_the_episodes_after_it():
    def layouts(env):
        return [(env.reset(seed=seed), env.record.replay().layout)[1] for seed in (3, None, None)]

    assert layouts(LodeEnv()) == layouts(LodeEnv())
    assert len(set(layouts(LodeEnv()))) == 3
