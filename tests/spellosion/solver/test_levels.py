import os
import subprocess
import sys
from statistics import fmean

import pytest

from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.spellosion import choose_move, legal_plays, new_game
from tests.spellosion.games import game

LEVELS = ["easy", "normal", "hard", "expert"]
STRANGE = ["aeae", "eaea", "aaee", "eeaa", "aeea", "ae", "ea", "eee"]


def finish(state, *levels):
    while not state.over:
        state = state.play(choose_move(state.view(state.turn), level=levels[state.turn]))
    return state


@pytest.mark.parametrize(
    "level", ["random", "easy", "normal", "hard", pytest.param("expert", marks=pytest.mark.slow)]
)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"size": 7, "orbs_per_tile": 2},
        {"secret": "lynx", "size": 11},
        {"lexicon": ["jazz"]},
        {"lexicon": STRANGE, "bag": "ae" * 20, "rules": "showdown"},
        {"lexicon": STRANGE, "bag": "ae" * 20},
    ],
)
def test_every_level_plays_legally_to_the_end_on_any_word_list(level, options):
    seeds = range(1 if level == "random" else 3)
    assert all(finish(new_game(seed=seed, **options), level, level).over for seed in seeds)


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


def test_random_spreads_its_choice_over_the_legal_plays():
    views = [new_game(seed=seed).view(0) for seed in range(40)]
    plays = [[play.move for play in legal_plays(view)] for view in views]
    chosen = [choose_move(view, level="random") for view in views]
    ranks = [moves.index(move) / len(moves) for moves, move in zip(plays, chosen, strict=True)]
    assert 0.35 < fmean(ranks) < 0.65


@pytest.mark.slow
def test_expert_wins_most_showdowns_against_hard():
    ends = [finish(new_game(seed=seed, rules="showdown"), "hard", "expert") for seed in range(12)]
    assert sum(end.winner == 1 for end in ends) >= 8


def test_an_unknown_level_lists_the_levels():
    with pytest.raises(ValueError, match="'random', 'easy', 'normal', 'hard' or 'expert'"):
        choose_move(game().view(0), level="master")


def test_moves_do_not_depend_on_hash_order():
    script = (
        "from spell_lode_widget.spellosion import *\n"
        "for level in ('random', 'easy', 'normal', 'hard', 'expert'):\n"
        "    state = new_game(seed=4, orbs_per_tile=2, size=7)\n"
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
