import json

import pytest

from spell_lode_widget import spellosion
from tests.session.boards import board_for
from tests.spellosion.games import SHORT_BAG

FIRST = spellosion.new_game(bag=SHORT_BAG, secret="wolf", theme=["wolf", "bear"])


def test_the_computer_moves_only_when_the_board_asks():
    board = board_for(FIRST, "hard").play("play d5 across loot")
    assert (board.screen["thinking"], len(board.state.moves)) == (True, 1)
    assert board.send("move", text="pass")["code"] == "not-your-turn"
    board.do("advance")
    assert len(board.state.moves) == 2


def test_an_opponent_is_given_its_own_view_and_no_other():
    seen = []
    board = board_for(FIRST, lambda view: seen.append(view) or "pass").play("pass")
    board.do("advance")
    assert seen == [FIRST.play("pass").view(1)]


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        (lambda view: 1 / 0, "stopped with ZeroDivisionError: division by zero"),
        (lambda view: exit(), "stopped with SystemExit"),
        (lambda view: "probe wolf", "answered 'probe wolf', which was refused"),
        (lambda view: None, "answered None, which was refused"),
    ],
)
def test_a_failing_bot_is_reported_and_the_game_is_intact(bot, fault):
    board = board_for(FIRST, bot).play("pass")
    board.do("advance")
    assert fault in board.screen["fault"]
    assert (board.state.moves, board.screen["thinking"]) == (("pass",), False)
    board.do("advance", standIn=True)
    assert (len(board.state.moves), board.screen["fault"]) == (2, None)


def test_undo_takes_back_the_computers_answer_too():
    board = board_for(FIRST, "easy").play("pass")
    board.do("advance")
    board.do("undo")
    assert board.state == FIRST


def test_on_one_device_a_hand_over_holds_neither_seats_secrets():
    board = board_for(FIRST, "local")
    assert board.send("move", text="pass")["code"] == "not-your-turn"
    board.do("sit")
    board.play("play d5 across loot")
    assert board.screen["frame"]["clues"][0]["colours"] == "YG--"
    board.do("hand-over")
    assert board.screen["screen"] == "handover"
    assert board.screen["frame"] == board.session.public_screen()["frame"]
    for secret in ("YG--", "wolf", board.state.view(0).rack, board.state.view(1).rack):
        assert secret not in json.dumps(board.screen)
    board.do("sit")
    assert board.screen["frame"]["rack"] == "ehiprsw"


def test_in_a_rematch_the_computer_starts():
    board = board_for(FIRST, "easy").play("guess wolf")
    board.do("rematch")
    assert (board.screen["names"], board.screen["seat"], board.screen["thinking"]) == (
        ["Computer", "You"],
        1,
        True,
    )
