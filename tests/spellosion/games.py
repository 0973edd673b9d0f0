"""Small prepared games for the tests."""

import pytest

from spell_lode_widget import IllegalMove
from spell_lode_widget.core.cells import grid, place_of
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.spellosion import legal_plays, new_game

NAMES = ("Player 1", "Player 2")
THEME = ["bear", "bird", "crab", "deer", "dove", "duck", "fowl", "frog", "goat", "toad", "wolf"]
# Seat 0 draws AELOOST, and seat 1 EHIPRSW.
SHORT_BAG = "lootseawhisperaevrcmeetfyitrmugire"
BAG = SHORT_BAG + "ahulyekanpinsatcelonodgbsd"


def game(*moves, **options):
    state = new_game(**{"bag": BAG, "secret": "wolf", "theme": THEME} | options)
    for move in moves:
        state = state.play(move)
    return state


def across(start, word):
    """A word's letters by cell."""
    column, row = place_of(start)
    return dict(zip(grid(11).rows[row][column:], word, strict=False))


def refusal(state, move):
    with pytest.raises(IllegalMove) as raised:
        state.play(move)
    return raised.value


def random_game(seed, **options):
    """Every state of a game of random legal moves of all five kinds."""
    state, dice = new_game(seed=seed, **options), SeededRandom(seed, "test")
    yield state
    while not state.over:
        view = state.view(state.turn)
        word = dice.choice(view.theme_words)
        if dice.below(3):
            state = state.play(dice.choice([play.move for play in legal_plays(view)] or ["pass"]))
        else:
            try:
                state = state.play(dice.choice([f"probe {word}", f"guess {word}", "swap", "pass"]))
            except IllegalMove:
                continue
        yield state
