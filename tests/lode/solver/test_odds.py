import json
import pickle
from dataclasses import replace

import pandas as pd
import pytest

from spell_lode_widget import lode
from spell_lode_widget.lode.game import LODE
from tests.lode.solver.peers import (
    AROUND,
    enumerated_odds,
    frontier_of,
    position,
    real_play,
    scattered,
)


def test_odds_equal_a_brute_force_enumeration():
    small = [view for view in real_play() if len(frontier_of(view)) <= 11]
    apart = [scattered(seed, 2, hit=seed % 3).view() for seed in range(30)]
    views = small[::2] + [view for view in apart if len(frontier_of(view)) <= 11]
    assert len(views) > 25
    for view in views:
        assert lode.mine_odds(view) == enumerated_odds(view)


def test_odds_add_up_to_every_clue_and_to_the_total():
    for seed in range(40):
        view = scattered(seed, 4 + seed // 2, hit=seed % 3).view()
        odds = dict(lode.mine_odds(view)) | dict.fromkeys(view.hit, 1)
        assert sum(odds.values()) == pytest.approx(16)
        for cell, clue in view.clues.items():
            assert sum(odds.get(near, 0) for near in AROUND[cell]) == pytest.approx(clue)


def test_a_flag_is_not_evidence():
    state = position("X*")
    odds = lode.mine_odds(state.play("flag a2").view())
    assert odds == lode.mine_odds(state.view())
    assert odds["a2"] == 1 / 3


def test_odds_behave_as_a_dict_of_the_covered_tiles():
    view = position("X*").view()
    odds = lode.mine_odds(view)
    assert list(odds) == list(view.covered)
    assert dict(odds) == odds == dict(odds.items()) == pickle.loads(pickle.dumps(odds))
    assert pickle.loads(pickle.dumps(list(odds))) == list(view.covered)
    assert f"dig {max(odds, key=odds.get)}" == "dig b1"
    assert "a1" not in odds


def test_odds_go_into_a_data_frame():
    table = pd.DataFrame(lode.mine_odds(position("X*").view()))
    assert table.shape == (63, 2)
    assert table.iloc[0].to_dict() == {"cell": "b1", "probability": 1 / 3}


def test_odds_print_and_draw_as_a_board():
    odds = lode.mine_odds(position("X*").view())
    assert repr(odds).splitlines()[1].split() == ["1", "·", "33%", *["25%"] * 6]
    assert odds._repr_svg_().count(">33%<") == 3


def test_the_overlay_is_plain_json():
    view = position("X*").view()
    assert json.loads(json.dumps(LODE.overlay(view))) == {"odds": enumerated_odds(view)}


def test_clues_that_no_layout_fits_are_refused():
    with pytest.raises(ValueError, match="No layout"):
        lode.mine_odds(replace(position("X*").view(), clues={"a1": 4}))


@pytest.mark.parametrize(
    "ask", [lode.mine_odds, lode.find_words, lode.best_words, lode.hint, lode.choose_move]
)
def test_the_solver_refuses_a_state_and_asks_for_its_view(ask):
    with pytest.raises(TypeError, match=r"state\.view\(\), not <State>"):
        ask(lode.new_game(seed=1))
