import pandas as pd
import pytest

from spell_lode_widget import IllegalMove
from spell_lode_widget.spellosion import legal_plays, preview
from spell_lode_widget.spellosion.game import SPELLOSION
from tests.spellosion.games import game, random_game

VIEW = game("play d5 across loot").view(1)


def test_placing_a_plays_tiles_in_any_order_means_that_play():
    for state in list(random_game(3))[:8]:
        view = state.view(state.turn)
        for play in legal_plays(view):
            tiles = [f"{cell}={tile}" for cell, tile in zip(play.cells, play.tiles, strict=True)]
            assert SPELLOSION.move_for(view, " ".join(["place", *tiles[::-1]])) == play.move


def test_other_text_passes_through_unchanged():
    assert SPELLOSION.move_for(VIEW, "Guess  WOLF") == "Guess  WOLF"


@pytest.mark.parametrize(
    ("draft", "message"),
    [
        ("place a1=s b2=h", "one row or in one column"),
        ("place a1=s c1=h", "gap at b1"),
        ("place a1=s", "Add more tiles"),
        ("place e5=s", "e5 has a tile"),
        ("place", "Put some"),
        ("place e6=sh", "not a move"),
    ],
)
def test_a_gesture_that_is_no_play_says_what_to_do(draft, message):
    with pytest.raises(IllegalMove, match=message):
        SPELLOSION.move_for(VIEW, draft)


def test_a_preview_gives_each_word_and_the_bonus():
    shown = SPELLOSION.preview(VIEW, "play h2 down whisper")
    assert [(w["word"], w["points"]) for w in shown["words"]] == [("whisper", 12), ("loots", 10)]
    assert (shown["valid"], shown["points"], shown["bonus"]) == (True, 42, 20)
    assert shown["gained"] == list(shown["tiles"]) == [f"h{row}" for row in range(2, 9)]


def test_an_invalid_draft_still_shows_which_word_is_at_fault():
    shown = SPELLOSION.preview(VIEW, "place h5=h h6=e")
    assert [(w["word"], w["valid"]) for w in shown["words"]] == [("he", True), ("looth", False)]
    assert (shown["valid"], shown["code"]) == (False, "unknown-word")


def test_a_spectators_draft_gets_an_answer():
    assert not SPELLOSION.preview(game().view(), "pass")["valid"]


def test_a_preview_draws_itself_and_goes_into_pandas():
    shown = preview(VIEW, "play h2 down whisper")
    assert "42 points, 7 squares" in shown._repr_svg_()
    assert pd.DataFrame(shown).to_dict("list") == {"word": ["whisper", "loots"], "points": [12, 10]}
