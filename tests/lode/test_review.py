from dataclasses import replace
from itertools import pairwise

import pytest

from spell_lode_widget import lode
from spell_lode_widget.lode.game import LODE
from tests.lode.boards import QUARRY, play
from tests.lode.solver.peers import played_out, position


def judged(state, move):
    return LODE.judge(state.view(), move, state.play(move).view())


def said(judgement):
    return " ".join(remark.text for remark in judgement.remarks)


def test_a_proven_dig_costs_nothing_and_owes_nothing_to_luck():
    found = judged(position("XX", "*"), "dig c2")
    assert (found.verdict, found.grade, found.cost, found.luck) == ("proven dig", "good", 0, 0)


def test_a_forced_gamble_is_good_whatever_comes_of_it_and_its_luck_averages_zero():
    lucky, unlucky = judged(position("x*"), "dig a1"), judged(position("*x"), "dig a1")
    assert {(j.verdict, j.grade, j.cost) for j in (lucky, unlucky)} == {
        ("forced gamble", "good", 0)
    }
    assert lucky.luck > 0
    assert 0.75 * lucky.luck + 0.25 * unlucky.luck == pytest.approx(0)


def test_a_gamble_at_long_odds_names_a_better_one():
    state = position("X*", "*")
    found = judged(state, "dig b2")
    assert (found.verdict, found.grade) == ("risky gamble", "fair")
    assert lode.mine_odds(state.view())[found.best.split()[1]] < 0.3
    assert found.cost > 0


def test_a_needless_risk_comes_with_the_proof_that_was_missed():
    state = position("XX", "*")
    found = judged(state, "dig e4")
    assert (found.verdict, found.grade, found.best) == ("needless risk", "fair", "dig c1")
    assert found.remarks[-2:] == lode.prove(state.view(), "c1").remarks
    assert found.cost > 0
    assert found.luck > 0


def test_digging_a_certain_mine_is_not_bad_luck():
    found = judged(position("X*", "**"), "dig b2")
    assert (found.grade, found.luck) == ("poor", 0)
    assert "proved that b2 was a mine" in said(found)


def test_gambling_the_last_heart_with_a_word_in_hand_is_needless():
    found = judged(position("GO*", "DLx", "*x*").play("dig h8").play("dig g8"), "dig h1")
    assert (found.verdict, found.best) == ("needless risk", "word a1 b1 b2 a2")


def test_a_word_that_spoils_a_better_set_costs_the_difference():
    state = position("GOLDEN", "********")
    found = judged(state, "word a1 b1 c1 d1")
    assert (found.verdict, found.cost) == ("spoiled a better set", 90 - 40)
    assert "GOLDEN" in said(found)
    assert judged(state, found.best).verdict == "good word"


def test_a_word_may_be_too_soon_unless_its_letters_are_walled_in():
    state = next(s for s in played_out(lode.new_game(seed=6)) if len(s.view().letters) > 14)
    soon = judged(state, next(w.move for w in lode.find_words(state.view()) if w.word == "unit"))
    assert (soon.verdict, soon.best.split()[0]) == ("spelt too soon", "dig")
    assert soon.cost > 10
    assert judged(position("GOLD*", "*****"), "word a1 b1 c1 d1").verdict == "good word"


def test_a_larger_mistake_costs_more_accuracy():
    state = position("XX", "*")
    small, large = judged(state, "dig e4"), judged(replace(state, hearts=1), "dig e4")
    assert (small.grade, large.grade) == ("fair", "poor")
    assert large.lost > 0.15 > small.lost
    assert 1 > small.credit > 2 * large.credit


def test_finishing_with_words_left_costs_their_points():
    state = play(QUARRY, "dig a1", lexicon=["treasure", "pick"])
    found = judged(state, "finish")
    assert (found.verdict, found.grade, found.cost) == ("words left", "poor", 180 + 40)


def test_a_flag_is_not_graded():
    found = judged(position("X*"), "flag a2")
    assert (found.grade, found.cost, found.luck) == (None, 0, 0)


@pytest.mark.parametrize("seed", range(4))
def test_the_autoplayer_is_never_faulted(seed):
    states = list(played_out(lode.new_game(seed=seed)))
    reviews = [judged(before, after.moves[-1]) for before, after in pairwise(states)]
    assert {found.grade for found in reviews} == {"good"}
    assert all(len(remark.text) <= 130 for found in reviews for remark in found.remarks)
