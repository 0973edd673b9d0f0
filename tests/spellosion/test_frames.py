import json

from spell_lode_widget.core.cells import grid
from spell_lode_widget.spellosion.game import SPELLOSION
from tests.spellosion.games import NAMES, game

LOOT = "play d5 across loot"


def frame(state, seat):
    return json.loads(json.dumps(SPELLOSION.frame(state.view(seat), NAMES)))


def test_a_player_sees_and_hears_their_own_colours():
    shown = frame(game(LOOT), 0)
    assert shown["squares"]["e5"] == {
        "slots": 4,
        "orbs": 1,
        "owner": 0,
        "letter": "o",
        "colour": "G",
    }
    assert shown["squares"]["a1"] == {"slots": 2, "orbs": 0}
    assert shown["alphabet"] == {"l": "Y", "o": "G", "t": "-"}
    assert shown["can"] == {"probe": True, "guess": True, "swap": True}
    assert shown["said"] == (
        "Player 1 played LOOT across from d5 for 4 points. "
        "LOOT: L yellow, O green, O grey, T grey. That earned 1 token."
    )


def test_the_opponent_gets_neither_colours_nor_probed_words():
    state = game(LOOT, "pass", "probe golf")
    shown = frame(state, 1)
    assert "colour" not in shown["squares"]["e5"]
    assert "rack" not in shown["seats"][0]
    assert shown["said"] == "Player 1 probed a word."
    assert shown["log"][-1] == {"seat": 0, "kind": "probe", "word": None, "points": 0}
    assert frame(state, 0)["clues"][-1] == {"word": "golf", "colours": "-GGG", "probe": True}


def test_the_log_names_the_cross_words_of_a_play():
    first, second = frame(game(LOOT, "play h5 down sip"), None)["log"]
    assert ("crosses" in first, second["word"], second["crosses"]) == (False, "sip", ["loots"])


def test_the_latest_play_stays_marked_through_other_moves():
    assert frame(game(LOOT, "pass"), None)["marked"] == ["d5", "e5", "f5", "g5"]


def test_a_spectator_has_no_rack_and_can_do_nothing():
    shown = frame(game(LOOT), None)
    assert (shown["rack"], shown["tokens"], shown["clues"]) == (None, None, [])
    assert not any(shown["can"].values())


def test_a_revealed_game_shows_both_racks_and_the_secret_before_it_ends():
    shown = SPELLOSION.frame(SPELLOSION.reveal(game()), NAMES)
    assert [seat["rack"] for seat in shown["seats"]] == ["aeloost", "ehiprsw"]
    assert (shown["secret"], shown["over"], shown["why"]) == ("wolf", False, "")


def test_an_ending_says_who_won_and_why():
    assert frame(game("guess wolf"), 1)["why"] == "Player 1 won by finding the secret with a guess."
    assert frame(game(LOOT, *["pass"] * 4), 1)["why"].endswith("passes. Player 1 won, 8 to 0.")
    assert "a draw" in frame(game(*["pass"] * 4), 1)["why"]


def test_a_meltdown_ends_with_every_square_empty_and_the_movers():
    board = grid(7)
    orbs = {cell: len(board.beside[cell]) - 1 for cell in board.cells}
    state = game("play d4 across to", size=7, orbs=orbs, owners=dict.fromkeys(orbs, 1))
    shown = frame(state, 0)
    assert shown["last"]["meltdown"]
    assert shown["last"]["stages"][-1]["squares"] == {c: {"orbs": 0, "owner": 0} for c in orbs}
    assert "Meltdown!" in shown["said"]
