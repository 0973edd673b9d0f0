from contextlib import suppress

import pandas as pd
import pytest

from spell_lode_widget import IllegalMove, Lexicon
from spell_lode_widget.core.cells import grid
from spell_lode_widget.spellosion import legal_plays, preview
from tests.spellosion.games import game, random_game

SOME_WORDS = Lexicon(
    word
    for n, word in enumerate(Lexicon.default())
    if set(word) <= set("aeost") and len(word) < 8 and (len(word) < 4 or n % 2)
)


def brute_force(view):
    """Every word tried on every square, as {new tiles: (move, points, words)}."""
    found = {}
    for direction in ("down", "across"):  # so a single tile ends up with its across word
        for cell in grid(view.size).cells:
            for word in view.lexicon:
                with suppress(IllegalMove):
                    shown = preview(view, f"play {cell} {direction} {word}")
                    tiles = frozenset(shown.letters.items() - view.letters.items())
                    found[tiles] = (shown.move, shown.points, shown.words)
    return found


@pytest.mark.parametrize(("seed", "size"), [(1, 7), (2, 7), (3, 9)])
def test_legal_plays_are_those_that_the_rules_accept(seed, size):
    states = list(random_game(seed, size=size, lexicon=SOME_WORDS, bag="toastsea" * 6))
    for state in states[:-1:4][:4]:
        view = state.view(state.turn)
        plays, expected = legal_plays(view), brute_force(view)
        assert len(plays) == len(expected)
        assert expected == {
            frozenset(zip(play.cells, play.tiles, strict=True)): (
                play.move,
                play.points,
                play.words,
            )
            for play in plays
        }


def test_plays_come_best_first_and_go_into_pandas():
    rows = pd.DataFrame(legal_plays(game("play d5 across loot").view(1)))
    assert rows["points"].is_monotonic_decreasing
    assert (rows["move"][0], rows["points"][0]) == ("play h2 down whisper", 42)


def test_a_finished_game_has_no_plays():
    assert legal_plays(game("guess wolf").view(0)) == ()


def test_a_spectator_is_told_whose_view_to_use():
    with pytest.raises(ValueError, match="spectator"):
        legal_plays(game().view())
