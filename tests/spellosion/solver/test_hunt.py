from collections import Counter
from itertools import product
from math import log2

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget.spellosion import best_probes, candidates, colours, new_game, why_not
from spell_lode_widget.spellosion.clues import Clue
from spell_lode_widget.spellosion.solver.hunt import fitting
from tests.spellosion.games import game

# Three letters make every pattern of repeats.
STRINGS = tuple(map("".join, product("abc", repeat=4)))


def bits(word, secrets):
    groups = Counter(colours(word, secret) for secret in secrets).values()
    return sum(size / len(secrets) * log2(len(secrets) / size) for size in groups)


@given(st.sampled_from(STRINGS), st.sampled_from(STRINGS))
def test_a_word_fits_a_clue_if_it_would_have_given_those_colours(word, secret):
    clue = Clue(word, colours(word, secret))
    assert list(fitting(STRINGS, [clue])) == [
        s for s in STRINGS if colours(word, s) == clue.colours
    ]


@given(st.sampled_from(STRINGS), st.sampled_from(["aabb", "abca", "cbaa", "acab"]))
def test_exactly_the_words_that_are_no_candidates_have_an_objection(secret, word):
    state = new_game(lexicon=STRINGS, secret=secret, bag="aabbcca" * 4)
    view = state.play(f"play e5 across {word}").view(0)
    assert [one.word for one in candidates(view)] == [s for s in STRINGS if not why_not(view, s)]


def test_a_wrong_guess_is_no_longer_a_candidate():
    view = game("play d5 across loot", "pass", "guess fowl").view(0)
    assert pd.DataFrame(candidates(view)).to_dict("list") == {"word": ["wolf"], "chance": [1]}


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("bell", "LOOT showed that the secret has O second, but BELL does not."),
        ("love", "LOOT showed that the secret does not have L first, but LOVE does."),
        ("colt", "LOOT showed that the secret has no T, but COLT has 1."),
        ("solo", "LOOT showed that the secret has only 1 O, but SOLO has 2."),
        ("GOLF", "GOLF is not one of the theme's words."),
        ("zolf", "ZOLF is not in the word list."),
    ],
)
def test_an_objection_says_what_rules_a_word_out(word, reason):
    assert why_not(game("play d5 across loot").view(0), word)[0].reason == reason


def test_why_not_asks_for_a_four_letter_word():
    with pytest.raises(ValueError, match="four-letter"):
        why_not(game().view(0), "owl")


@pytest.mark.parametrize(
    "options", [{"theme": "animals"}, {"lexicon": STRINGS, "theme": STRINGS[::2]}]
)
def test_the_best_probes_tell_as_much_as_a_brute_force_finds(options):
    view = new_game(seed=1, **options).view(0)
    told = {word: bits(word, view.theme_words) for word in view.lexicon if len(word) == 4}
    probes = best_probes(view)
    assert probes.exact
    assert [p.bits for p in probes] == pytest.approx(sorted(told.values())[:-11:-1], abs=1e-5)
    assert [p.bits for p in probes] == pytest.approx([told[p.word] for p in probes], abs=1e-5)


def test_of_equally_telling_probes_one_that_could_win_comes_first():
    best = best_probes(game("play d5 across loot").view(0))[0]
    assert (best.word, best.bits, best.chance) == ("fowl", 1, 0.5)


def test_a_search_that_stops_early_says_so():
    probes = best_probes(new_game(lexicon=map("".join, product("abcdefghi", repeat=4))).view(0))
    assert not probes.exact
    assert "stopped early" in repr(probes)
