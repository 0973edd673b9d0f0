import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spell_lode_widget import lode, spellosion
from spell_lode_widget.features.play import Play
from spell_lode_widget.session.session import Session
from spell_lode_widget.session.table import Table
from tests.lode.boards import QUARRY, WALL, play
from tests.session.boards import Board, board_for, every_command


def test_a_repeated_command_never_plays_twice():
    board = board_for(play(QUARRY))
    command = {"id": "x", "kind": "move", "revision": 0, "text": "flag a1"}
    first, again = board.session.answer(command), board.session.answer(command)
    assert (first["id"], first["ok"], again["code"]) == ("x", True, "stale")
    assert board.state.moves == ("flag a1",)


def test_the_revision_rises_at_an_undo_and_at_a_new_game():
    board = board_for(play(QUARRY)).play("flag a1")
    board.do("undo")
    assert board.send("move", text="dig a1", revision=0)["code"] == "stale"
    board.do("deal")
    assert (board.screen["revision"], board.screen["match"], board.state.moves) == (3, 1, ())


def test_a_refusal_and_a_preview_change_nothing():
    board = board_for(play(QUARRY, "dig a1"))
    before = board.screen
    assert board.send("move", text="dig a1")["code"] == "cleared"
    assert board.do("preview", text="spell gold")["points"] == 40
    assert board.session.screen() == before


def test_the_record_counts_hints_by_position_and_keeps_undos_and_refused_words():
    board = board_for(play(WALL)).play("dig h1")
    board.do("hint")
    board.do("hint")
    board.do("overlay")
    board.play("flag d1")
    board.send("move", text="spell sand")
    board.send("move", text="spell sand")
    board.do("undo")
    record = board.match.record
    assert (record.hints, record.undos, record.moves) == (2, 1, ("dig h1",))
    assert [(refusal.step, refusal.word) for refusal in record.refused] == [(1, "sand")]


def test_a_hint_stays_until_the_position_changes_and_is_never_public():
    board = board_for(play(WALL)).play("dig h1")
    board.do("hint")
    assert len(board.screen["hint"]["ladder"]) == 3
    assert not board.session.public_screen()["hint"]
    assert not board.play("flag d1").screen["hint"]


@pytest.mark.parametrize("kind", ["hint", "overlay", "undo", "deal", "rematch", "review"])
def test_what_a_teacher_turned_off_is_refused(kind):
    match = board_for(play(QUARRY)).play("dig a1", "finish").match
    board = Board(Session(Play(Table(match), hints=False, undo=False)))
    assert board.send(kind)["code"] in ("hints-off", "undo-off", "not-allowed")


def test_a_new_deal_keeps_the_word_list_and_the_house_rules_but_not_the_seed():
    first = spellosion.new_game(seed=1, size=7, lexicon=["wolf", "flow"])
    board = board_for(first, "easy", options={"size": 7})
    board.do("deal", choices={"orbs_per_tile": 2}, opponent="hard")
    view = board.state.view(0)
    assert (view.size, view.orbs_per_tile, view.lexicon, board.state.seed) == (
        7,
        2,
        first.lexicon,
        None,
    )
    assert board.screen["opponent"] == "hard"


@pytest.mark.parametrize("choices", [{"seed": 1}, {"layout": list(QUARRY)}, {"deal": "nope"}])
def test_a_board_chooses_only_from_what_it_was_offered(choices):
    assert board_for(play(QUARRY)).send("deal", choices=choices)["code"] == "bad-command"


def test_an_oversized_or_deep_message_is_refused():
    board, deep = board_for(play(QUARRY)), []
    for _ in range(50):
        deep = [deep]
    assert "at most 16,000 characters" in board.send("move", text="x" * 20_000)["reason"]
    assert "at most 16 deep" in board.send("sync", text=deep)["reason"]


scalars = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=9)
    | st.sampled_from(["pass", "dig a1"])
)
values = st.recursive(
    scalars, lambda v: st.lists(v, max_size=2) | st.dictionaries(st.text(max_size=5), v, max_size=2)
)
names = [
    "text",
    "step",
    "cells",
    "choices",
    "opponent",
    "offset",
    "value",
    "back",
    "standIn",
    "practice",
]
commands = st.tuples(
    st.sampled_from(every_command()),
    st.dictionaries(st.sampled_from(names), values, max_size=3),
)


@settings(max_examples=60)
@given(st.booleans(), st.lists(commands, max_size=8), values)
def test_any_message_gets_a_reply_and_leaves_a_game_that_replays(solo, messages, junk):
    board = board_for(lode.new_game(seed=1) if solo else spellosion.new_game(seed=1), "easy")
    for kind, fields in messages:
        reply = board.send(kind, **fields)
        assert reply["ok"] or reply["reason"]
    assert not board.session.answer(junk)["ok"]
    assert board.match.record.replay() == board.state
