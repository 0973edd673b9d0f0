from xml.etree import ElementTree

import pytest

from spell_lode_widget import IllegalMove, lode
from spell_lode_widget.lode.frames import frame, preview
from spell_lode_widget.lode.spelling import paths_of, spelling_move
from tests.lode.boards import QUARRY, WALL, play

CLEARED = play(QUARRY, "dig a1").view()


def test_a_preview_gives_a_words_worth_or_the_reason_for_refusing_it():
    worth = preview(CLEARED, "word a2 b2 c2 d2 e2 f2")
    assert (worth["valid"], worth["points"], worth["hearts"]) == (True, 90, 2)
    assert preview(CLEARED, "word b1 c1 d1 e1")["reason"] == "INER is not in the word list."


def test_a_typed_word_gets_every_path_that_spells_it():
    # Each of its four letters can come from row 2 or row 3.
    assert len(preview(CLEARED, "spell gold")["paths"]) == 2**4
    assert spelling_move(CLEARED, "GOLD") == "word a2 b2 c2 d2"


def test_a_typed_word_with_no_path_says_so():
    with pytest.raises(IllegalMove, match="No path of open, unused tiles spells ZINC"):
        spelling_move(CLEARED, "zinc")


def test_the_search_for_paths_ends_on_a_board_of_one_letter():
    view = lode.new_game(layout=["a" * 8] * 6 + ["*" * 8] * 2, opening=["a1"]).view()
    assert paths_of(view, "a" * 23 + "b") == []


def test_mines_left_counts_those_neither_hit_nor_flagged():
    shown = frame(play(WALL, "dig d1", "flag a1", "dig c1").view())
    assert (shown["minesLeft"], shown["safeLeft"]) == (14, 47)
    assert shown["said"] == "c1 is E, with 2 mines around it."


def test_the_ending_reveals_mines_and_letters():
    tiles = frame(play(WALL, "dig d1", "dig d2", "dig d3").view())["tiles"]
    assert [tiles[cell] for cell in ("d1", "d4", "a1")] == [
        {"look": "hit"},
        {"look": "mine"},
        {"look": "buried", "letter": "o"},
    ]


def test_a_state_prints_and_draws_itself():
    state = play(WALL, "dig c1", "dig d1", "flag a1")
    assert repr(state).splitlines()[:3] == [
        "Spell Lode: digging, 0 points, 2 hearts",
        "   a  b  c  d  e  f  g  h",
        "1  F  ·  E2 X! ·  ·  ·  ·",
    ]
    picture = ElementTree.fromstring(state._repr_svg_())
    assert picture[0].text == repr(state)
    assert "E" in [element.text for element in picture.iter()]
