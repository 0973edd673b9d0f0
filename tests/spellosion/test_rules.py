import pickle
from xml.etree import ElementTree

import pytest

from spell_lode_widget.spellosion import colours
from spell_lode_widget.spellosion.tiles import refill
from spell_lode_widget.spellosion.view import tile_colours
from tests.spellosion.games import across, game, refusal

LOOT = "play d5 across loot"


@pytest.mark.parametrize(
    ("word", "secret", "expected"),
    [
        ("loot", "wolf", "YG--"),
        ("FLOW", "wolf", "YYYY"),
        ("eels", "deer", "YG--"),
        ("oboe", "wolf", "Y---"),
        ("noon", "dodo", "-GY-"),
    ],
)
def test_greens_come_first_and_a_surplus_copy_is_grey(word, secret, expected):
    assert colours(word, secret) == expected


def test_only_four_letter_words_have_colours():
    with pytest.raises(ValueError, match="four-letter"):
        colours("owl", "wolf")


@pytest.mark.parametrize(
    ("bag", "rack", "left"),
    [("bcdfghkae", "abcdefg", "hk"), ("aeiouaebc", "abceiou", "ae"), ("bcdfghkl", "bcdfghk", "l")],
)
def test_a_rack_skips_ahead_for_a_lacking_kind_if_the_bag_has_one(bag, rack, left):
    assert refill("", bag) == (rack, left)


@pytest.mark.parametrize(
    "text",
    ["", "play", "play j1 across to", "play e05 down to", "play e5 up to", "probe w0lf", "pass it"],
)
def test_text_that_is_no_move_is_malformed_even_once_the_game_is_over(text):
    assert refusal(game("guess wolf"), text).code == "malformed"


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        (["guess wolf"], "pass", "over"),
        ([], "play e5 across a", "unknown-word"),
        ([LOOT], "play h5 across she", "off-board"),
        ([LOOT], "play h5 across he", "mismatch"),
        ([LOOT, "pass"], "probe wolves", "length"),
        ([LOOT, "pass"], "probe zzzz", "unknown-word"),
        ([], "guess owl", "length"),
        (["guess bear"], "guess BEAR", "guess-repeated"),
        (["guess bear", "guess bird", "guess crab"], "guess owl", "no-guesses"),
        (["swap"] * 6, "swap", "no-swaps"),
    ],
)
def test_a_refusal_names_its_rule(moves, move, code):
    assert refusal(game(*moves), move).code == code


def test_an_empty_bag_allows_no_swap():
    assert refusal(game(bag="lootseawhisper"), "swap").code == "bag-empty"


def test_a_nearly_empty_bag_gives_some_of_your_own_tiles_back():
    assert game("swap", bag="lootseawhisperzq").view(0).rack == "aelooqz"


def test_a_guess_is_no_turn_and_does_not_break_a_run_of_passes():
    state = game("pass", "pass", "pass", "guess bear")
    assert (state.turn, state.over) == (1, False)
    assert state.play("pass").ending == "passes"


def test_only_your_own_guesses_count_as_repeated():
    assert game("guess bear", "pass", "guess bear").view(1).guesses_left == (2, 2)


def test_playing_the_secret_gives_four_greens_and_does_not_win():
    state = game(LOOT, secret="loot")
    assert (state.view(0).clues, state.view(0).tokens) == ([("loot", "GGGG")], 4)
    assert state.status == "playing"


def test_a_probe_spends_a_token_and_its_greens_earn_none():
    view = game(LOOT, "pass", "probe golf").view(0)
    assert (view.tokens, view.clues[-1], view.turn) == (0, ("golf", "-GGG"), 1)


def test_cross_words_are_coloured_after_the_main_word_and_a_tile_shows_its_latest_colour():
    state = game("play d4 down loot", letters=across("a5", "als"), secret="tool")
    assert state.view(0).clues == [("loot", "YGGY"), ("also", "-Y-Y")]
    assert tile_colours(state.view(0))["d5"] == "Y"
    assert state.view(0).tokens == 2


def test_a_corner_tile_with_one_orb_pops_when_you_play_beside_it():
    state = game("play a1 across at", letters={"a1": "a"}, orbs={"a1": 1}, owners={"a1": 0})
    assert state.view().orbs == {"b1": 2, "a2": 1}
    assert state.view().owners == {"a1": 0, "b1": 0, "a2": 0}


def test_an_opponents_square_gains_nothing_from_a_tile_beside_it():
    state = game("play a1 across at", letters={"a1": "a"}, orbs={"a1": 1}, owners={"a1": 1})
    assert state.view().orbs == {"a1": 1, "b1": 1}


def test_using_your_last_tile_with_the_bag_empty_ends_the_game():
    state = game("pass", "play c5 across whisper", bag="lootseawhisper")
    assert (state.ending, state.winner, state.view().totals) == ("rack-empty", 1, (0, 39))


def test_no_words_ends_the_game_only_once_neither_player_can_swap():
    state = game(*["swap"] * 5, lexicon=["buzz"], secret="buzz")
    assert not state.over
    assert (state.play("swap").ending, state.play("swap").winner) == ("no-words", None)


def test_one_rack_with_a_play_keeps_the_game_going():
    assert not game("pass", bag="lootseawhisper", lexicon=["wolf", "to"]).over


def test_the_other_seat_learns_that_you_probed_or_guessed_but_not_the_word():
    state = game(LOOT, "pass", "guess bear", "probe golf")
    assert state.view(1).moves == state.view().moves == (LOOT, "pass", "guess", "probe")
    assert state.view(0).moves == state.moves
    assert (state.view(1).clues, state.view(1).racks[0], state.view(1).secret) == ([], None, None)


def test_secrets_are_open_to_all_once_the_game_is_over():
    state = game(LOOT, "guess bear", "guess wolf")
    view = state.view()
    assert (view.secret, view.racks, view.moves) == ("wolf", ("aaeersv", "ehiprsw"), state.moves)


def test_a_bot_that_scribbles_on_its_view_leaves_the_game_intact():
    state = game(LOOT)
    state.view(1).letters.clear()
    assert state.view(1).letters == across("d5", "loot")


def test_a_state_prints_and_draws_what_a_spectator_sees():
    state = game(LOOT)
    picture = ElementTree.fromstring(state._repr_svg_())
    assert picture[0].text == repr(state)
    assert "L^1 O^1 O^1 T^1" in repr(state)
    assert not any(secret in repr(state) for secret in ("WOLF", "YG--", "Rack"))
    assert "LOOT YG--" in repr(state.view(0))


def test_a_state_crosses_to_another_process_and_can_be_a_key():
    state = game(LOOT)
    assert pickle.loads(pickle.dumps(state)) in {state}
