"""Hints, reviews and the computer prefer familiar words, and never offer a withheld one."""

import pytest

from spell_lode_widget import Lexicon, lode, spellosion
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.lode.review import judge
from spell_lode_widget.spellosion.solver.probes import suggested_probes
from spell_lode_widget.words.lexicon import with_targets
from spell_lode_widget.words.suggesting import withheld_words


def cleared(top, lexicon=None):
    """A cleared board whose only words are along its top row."""
    layout = [top.ljust(8, "q"), *["qqqqqqqq"] * 5, *["********"] * 2]
    opening = [f"{column}{row}" for column in "abcdefgh" for row in range(1, 7)]
    return lode.new_game(layout=layout, opening=opening, lexicon=lexicon)


def spelled(state, move):
    return state.play(move).view().words[-1].word


@pytest.mark.parametrize(
    ("top", "best", "offered"), [("heroin", "heroin", "hero"), ("lefter", "lefter", "left")]
)
def test_a_hint_and_the_computer_pass_over_a_word_that_best_words_still_finds(top, best, offered):
    state = cleared(top)
    view = state.view()
    assert spelled(state, lode.best_words(view)[0].move) == best
    assert spelled(state, lode.hint(view).move) == offered
    assert spelled(state, lode.choose_move(view)) == offered


def test_a_review_expects_no_rare_word_and_praises_one_that_is_played():
    state = cleared("lefter")
    for move in ("word a1 b1 c1 d1", "word a1 b1 c1 d1 e1 f1"):
        assert judge(state.view(), move, state.play(move).view()).grade == "good"


def test_a_rare_word_is_offered_when_there_is_no_other():
    state = cleared("hieing")
    assert spelled(state, lode.hint(state.view()).move) == "hieing"


@pytest.mark.parametrize("lexicon", [None, ["suicide", "other"]])
def test_a_withheld_word_is_not_offered_even_when_there_is_no_other(lexicon):
    state = cleared("suicide", lexicon)
    view = state.view()
    assert lode.hint(view).move == lode.choose_move(view) == "finish"
    assert "SUICIDE" not in repr(judge(view, "finish", state.play("finish").view()))


def test_a_teachers_target_is_offered_whatever_it_is():
    state = cleared("slavery", with_targets(Lexicon.default(), ["slavery"]))
    assert spelled(state, lode.hint(state.view()).move) == "slavery"


def test_every_word_of_a_teachers_own_list_counts_as_familiar():
    state = cleared("lefter", ["left", "lefter"])
    assert spelled(state, lode.hint(state.view()).move) == "lefter"


def test_suggested_probes_are_familiar_words_or_candidates():
    view = spellosion.new_game(seed=1, theme="animals").view(0)
    known = {*shipped_lines("common-1"), *shipped_lines("familiar-1"), *shipped_lines("planted-1")}
    assert {probe.word for probe in suggested_probes(view)} <= known | set(view.theme_words)
    assert not {probe.word for probe in spellosion.best_probes(view)} <= known


def test_inflections_are_withheld_too_and_innocent_neighbours_are_not():
    assert {"slaves", "murdered", "raping", "drunkest", "opiates", "lusts"} <= withheld_words()
    assert {"saki", "goddam", "dikes", "niggled", "sniggers", "floggings"} <= withheld_words()
    assert withheld_words().isdisjoint(["grape", "heroine", "assess", "carousel", "skill", "diet"])
