import pickle

import pandas as pd
import pytest

from spell_lode_widget import lode
from spell_lode_widget.lode.solver.words import Budget, best_within
from tests.lode.solver.peers import AROUND, cleared, milp_points, position, scattered


def spellings(view, word, path=()):
    """Every path of a word, found with no index."""
    if len(path) == len(word):
        yield path
        return
    for cell in AROUND[path[-1]] if path else view.letters:
        if view.letters.get(cell) == word[len(path)] and cell not in path:
            yield from spellings(view, word, (*path, cell))


def test_find_words_misses_no_path_and_invents_none():
    view = scattered(3, 36).view()
    expected = {(w, path) for w in view.lexicon if len(w) >= 4 for path in spellings(view, w)}
    found = lode.find_words(view)
    assert len(expected) > 20
    assert sorted((each.word, each.path) for each in found) == sorted(expected)
    assert found.exact


def test_used_tiles_and_played_words_are_not_offered():
    state = position("GOLDEN", "********", "GOLDMINE", "********").play("word a1 b1 c1 d1")
    assert [each.word for each in lode.find_words(state.view())] == ["mine"]


def test_a_round_that_is_over_has_no_playable_word():
    state = position("GOLD", "********").play("dig a2").play("dig b2").play("dig c2")
    assert not lode.find_words(state.view())
    assert lode.best_words(state.view()).points == 0


@pytest.mark.parametrize("deal", ["random", "classic"])
def test_best_words_score_what_integer_programming_does_and_can_all_be_played(deal):
    for seed in range(12):
        state = cleared(lode.new_game(seed=seed, deal=deal))
        best, expected = lode.best_words(state.view()), milp_points(lode.find_words(state.view()))
        for each in best:
            state = state.play(each.move)
        assert best.exact
        assert state.score == best.points == expected


def test_best_words_never_play_a_word_twice():
    view = position("GOLDEN", "********", "GOLDEN", "********").view()
    found, best = lode.find_words(view), lode.best_words(view)
    assert [each.word for each in best] == ["golden", "gold"]
    assert best.points == milp_points(found) < milp_points(found, repeats=True)


@pytest.mark.parametrize(
    "budget", [Budget(200, 9999, 9999), Budget(99999, 5, 9999), Budget(99999, 9999, 3)]
)
def test_a_search_that_stops_early_says_so(budget):
    best = best_within(cleared(lode.new_game(seed=1, deal="classic")).view(), budget)
    assert best
    assert not best.exact
    assert "may not be the best" in repr(best)
    assert "may not be the best" in best._repr_html_()


def test_a_board_of_one_letter_still_gets_a_hint():
    state = cleared(position(lexicon=["x" * length for length in range(4, 25)]))
    hint = lode.hint(state.view())
    assert "may not be the best" in repr(hint)
    assert state.play(hint.move).score > 0


def test_words_are_rows_for_pandas_and_survive_pickling():
    view = position("GOLDEN", "********").view()
    assert pd.DataFrame(lode.find_words(view)).to_dict("list") == {
        "word": ["golden", "gold"],
        "path": [("a1", "b1", "c1", "d1", "e1", "f1"), ("a1", "b1", "c1", "d1")],
        "points": [90, 40],
    }
    best = pickle.loads(pickle.dumps(lode.best_words(view)))
    assert list(pd.DataFrame(best)["word"]) == ["golden"]
    assert best._repr_html_().count("<polyline") == 1
