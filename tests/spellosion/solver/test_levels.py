import os
import subprocess
import sys

import pytest

from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.spellosion import choose_move, new_game
from tests.spellosion.games import game

LEVELS = ["easy", "normal", "hard"]
STRANGE = ["aeae", "eaea", "aaee", "eeaa", "aeea", "ae", "ea", "eee"]


def finish(state, *levels):
    while not state.over:
        state = state.play(choose_move(state.view(state.turn), level=levels[state.turn]))
    return state


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"size": 7, "orbs_per_tile": 2},
        {"secret": "lynx", "size": 11},
        {"lexicon": ["jazz"]},
        {"lexicon": STRANGE, "bag": "ae" * 20},
    ],
)
def test_every_level_plays_legally_to_the_end_on_any_word_list(level, options):
    assert all(finish(new_game(seed=seed, **options), level, level).over for seed in range(3))


@pytest.mark.parametrize(("strong", "weak"), [("hard", "normal"), ("normal", "easy")])
def test_a_stronger_level_wins_most_games_from_the_second_seat(strong, weak):
    assert sum(finish(new_game(seed=seed), weak, strong).winner == 1 for seed in range(12)) >= 8


def test_easy_plays_everyday_words():
    moves = [choose_move(new_game(seed=seed).view(0), level="easy") for seed in range(20)]
    assert {move.split()[-1] for move in moves} <= set(shipped_lines("common-1"))


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_overlooks_four_greens(level):
    view = game("play d5 across loot", "pass", secret="loot").view(0)
    assert choose_move(view, level=level) == "guess loot"


def test_hard_keeps_its_guesses_until_it_is_sure_or_the_bag_is_empty():
    moves = ("play d5 across loot", "pass")
    assert not choose_move(game(*moves).view(0)).startswith("guess")
    assert choose_move(game(*moves, bag="lootseawhisperbcdg").view(0)) == "guess fowl"


def test_an_unknown_level_lists_the_levels():
    with pytest.raises(ValueError, match="'easy', 'normal' or 'hard'"):
        choose_move(game().view(0), level="expert")


def test_moves_do_not_depend_on_hash_order():
    script = (
        "from spell_lode_widget.spellosion import *\n"
        "for level in ('easy', 'normal', 'hard'):\n"
        "    state = new_game(seed=4, orbs_per_tile=2)\n"
        "    while not state.over:\n"
        "        state = state.play(choose_move(state.view(state.turn), level=level))\n"
        "    print(state.moves)"
    )
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert b"play" in one
    assert one == other
