import os
import subprocess
import sys
from random import Random

import pandas as pd
import pytest

from spell_lode_widget import IllegalMove, lode
from tests.lode.boards import QUARRY, play
from tests.lode.solver.peers import position


@pytest.mark.parametrize("seed", range(8))
def test_following_hints_ends_a_round_whatever_flags_are_in_the_way(seed):
    state = lode.new_game(seed=seed)
    for cell in Random(seed).sample(list(state.view().covered), 9 * seed):
        state = state.play(f"flag {cell}")
    while not state.over:
        hint = lode.hint(state.view())
        where, why, (last,) = hint.ladder
        assert last.move == hint.move
        assert why
        assert all(remark.move is None for remark in where + why)
        assert all(len(line.text) <= 130 for line in hint)
        state = state.play(hint.move)
    assert state.status in ("complete", "lost")


def test_the_first_rung_lights_the_clues_and_keeps_the_tile_back():
    hint = lode.hint(position("XX", "*").view())
    assert hint.ladder[0][0].marks == {"a1": "clue", "b1": "clue"}
    assert hint.ladder[1] == hint.proof.remarks
    assert hint.move == "dig c1"


def test_a_provably_wrong_flag_is_pointed_out():
    hint = lode.hint(position("XX", "*").play("flag c2").view())
    assert "flags is on a safe tile" in hint.ladder[0][0].text
    assert hint.move == "flag c2"


def test_a_flag_that_only_happens_to_be_wrong_is_not_given_away():
    assert "flag" not in repr(lode.hint(position("X*").play("flag a2").view()))


def test_with_nothing_certain_the_hint_says_so_and_gives_the_odds():
    hint = lode.hint(lode.new_game(seed=1).view())
    assert "No tile is certain" in hint.ladder[0][0].text
    assert "25%" in hint.ladder[1][0].text
    assert hint.proof is None


def test_on_the_last_heart_a_word_comes_before_a_gamble():
    view = position("GO*", "DLx", "*x*").play("dig h8").play("dig g8").view()
    assert min(lode.mine_odds(view).values()) > 0
    assert lode.hint(view).move == lode.choose_move(view) == "word a1 b1 b2 a2"


def test_with_hearts_to_spare_the_autoplayer_keeps_its_letters():
    assert lode.choose_move(position("GO*", "DLx", "*x*").view()).startswith("dig")


def test_on_a_cleared_board_hints_spell_the_best_set_and_then_finish():
    state = play(QUARRY, "dig a1")
    best = lode.best_words(state.view())
    for _ in best:
        state = state.play(lode.hint(state.view()).move)
    assert state.score == best.points
    assert lode.hint(state.view()).move == "finish"


@pytest.mark.parametrize("ask", [lode.hint, lode.choose_move])
def test_a_round_that_is_over_has_no_next_move(ask):
    with pytest.raises(IllegalMove, match="over"):
        ask(play(QUARRY, "dig a1", "finish").view())


def test_a_hint_is_a_board_and_a_row_for_each_remark():
    hint = lode.hint(position("XX", "*").view())
    table = pd.DataFrame(hint)
    assert list(table["text"]) == repr(hint).splitlines()
    assert table["move"].iloc[-1] == "dig c1"
    assert hint._repr_html_().count("<svg") == len(table) == 4


def test_advice_does_not_depend_on_hash_order():
    script = (
        "from spell_lode_widget import lode\n"
        "state = lode.new_game(seed=5)\n"
        "while not state.over:\n"
        "    print(ascii(lode.hint(state.view())))\n"
        "    state = state.play(lode.choose_move(state.view()))\n"
    )
    command = [sys.executable, "-c", script]
    one, other = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": n}) for n in "12"
    )
    assert one == other
    assert b"Finish" in one
