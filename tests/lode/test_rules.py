import pickle

import pytest

from spell_lode_widget import IllegalMove, lode
from spell_lode_widget.lode.scoring import hearts_for, points_for
from tests.lode.boards import QUARRY, WALL, play


def refusal(state, move):
    with pytest.raises(IllegalMove) as raised:
        state.play(move)
    return raised.value


def test_a_safe_tile_shows_its_letter_and_how_many_mines_touch_it():
    view = play(QUARRY, "dig b6").view()
    assert (view.letters, view.clues) == ({"b6": "i"}, {"b6": 3})


def test_a_flood_leaves_flagged_tiles_covered():
    view = play(QUARRY, "flag c3", "dig a1").view()
    assert "c3" in view.covered
    assert "c3" not in view.letters
    assert "c4" in view.letters


def test_a_flood_does_not_restart_from_a_zero_that_was_open_already():
    walled_in = play(QUARRY, "flag b1", "flag a2", "flag b2", "dig a1", "flag b1", "flag a2")
    view = walled_in.play("flag c1").play("flag c2").play("dig b1").view()
    assert set(view.letters) > {"a1", "b1", "a2"}
    assert "b2" not in view.letters


def test_the_first_dig_can_hit_a_mine_which_stays_visible():
    state = play(WALL, "dig d1")
    assert (state.hearts, state.view().hit) == (2, {"d1"})
    assert "d1" not in state.view().covered


@pytest.mark.parametrize(
    ("letters", "points", "hearts"),
    [(4, 40, 1), (5, 60, 1), (6, 90, 2), (7, 130, 2), (8, 180, 3), (9, 240, 3), (24, 2340, 3)],
)
def test_a_word_earns_what_the_table_says(letters, points, hearts):
    assert (points_for("x" * letters), hearts_for("x" * letters)) == (points, hearts)


def test_a_used_tile_keeps_its_clue():
    view = play(QUARRY, "dig a1", "word a6 b6 c6 d6").view()
    assert view.used == {"a6", "b6", "c6", "d6"}
    assert view.clues["b6"] == 3


def test_moves_are_kept_in_lower_case_and_playing_leaves_the_old_state_alone():
    before = play(QUARRY)
    assert before.play("  DIG   A6 ").moves == ("dig a6",)
    assert before.moves == ()
    assert before.view().letters == {}


@pytest.mark.parametrize(
    "text",
    ["", "dig", "dig j1", "dig e05", "dig a0", "dig a9", "dig a1 a2", "finish now", "word",
     "word a1 zz", "spell gold", "dig a1\ndig a2", "dig \uff411", None, 7,
     "word" + " a1" * 1000],
    ids=lambda text: repr(text)[:20],
)  # fmt: skip
def test_text_that_is_no_move_is_malformed_even_once_the_round_is_over(text):
    assert refusal(play(QUARRY), text).code == "malformed"
    assert refusal(play(QUARRY, "dig a1", "finish"), text).code == "malformed"


def test_a_refusal_tells_the_player_what_to_do_and_survives_pickling():
    refused = pickle.loads(pickle.dumps(refusal(play(QUARRY, "flag d4"), "dig d4")))
    assert (refused.code, str(refused)) == (
        "flagged",
        "d4 has a flag on it. Remove the flag to dig there.",
    )


@pytest.fixture(scope="module")
def dithering():
    """2,044 moves that leave the board as it was."""
    return play(QUARRY, *["flag h8"] * 2044)


@pytest.mark.parametrize(
    ("moves", "status"),
    [
        (["flag h8", "flag h8", "flag h8", "flag h8"], "capped"),
        (["flag h8", "flag h8", "flag h8", "dig a1"], "capped"),
        (["flag h8", "dig a1", "word a1 b1 c1 d1", "finish"], "complete"),
        (["flag h8", "dig a7", "dig b7", "dig c7"], "lost"),
    ],
)
def test_move_2048_ends_the_round(dithering, moves, status):
    state = dithering
    for move in moves:
        assert not state.over
        state = state.play(move)
    assert state.status == status
    assert refusal(state, "finish").code == "over"


def test_the_layout_is_in_a_view_only_once_the_round_is_over():
    cleared = play(QUARRY, "dig a1")
    assert cleared.view().layout is None
    assert cleared.play("finish").view().layout == QUARRY


def test_a_seat_that_the_game_lacks_is_an_error():
    with pytest.raises(ValueError, match="seat must be 0 or None, not 1"):
        lode.new_game(seed=1).view(1)
