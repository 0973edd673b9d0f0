"""Games as the second release saved them: a daily, a Showdown with a note, a room and a bot's."""

import json
import shutil
from pathlib import Path

import pytest

from spell_lode_widget import Record, Replay, SpellLode, Spellosion, history
from spell_lode_widget.portable.snapshots import name_of, snapshot_of
from spell_lode_widget.storage.sources import record_from
from tests.session.boards import Board

STORED = Path(__file__).with_name("games-2")
MADE = json.loads((STORED / "made.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def stored_home(home):
    shutil.copytree(STORED / "home", home, dirs_exist_ok=True)


def test_every_game_is_listed():
    games = ("daily", "showdown", "online", "bot")
    assert {row.id for row in history()} == {MADE[name]["id"] for name in games}


def test_a_daily_keeps_its_result():
    summary = Board(SpellLode()._session).do("daily-summary", date="2026-03-14")
    assert summary["result"] == MADE["daily"]["result"]


@pytest.mark.parametrize("source", ["id", "code"])
def test_a_showdown_keeps_its_moves_and_its_note(source):
    record = record_from(MADE["showdown"][source])
    assert list(record.replay().view().totals) == MADE["showdown"]["totals"]
    ((note),) = record.notes
    assert (note.step, note.text, list(note.cells)) == (3, "The corner!", ["a1", "e5"])


def test_a_challenge_keeps_its_score():
    screen = Spellosion.challenge(MADE["showdown"]["challenge"])._session.screen()
    assert screen["challenge"]["score"] == MADE["showdown"]["totals"][0]


def test_an_online_game_keeps_its_room():
    screen = Spellosion.resume(MADE["online"]["id"])._session.screen()
    assert screen["online"]["hosting"] == MADE["online"]["room"]


def test_a_game_against_a_bot_goes_on_against_it():
    def bot(view):
        return "pass"

    game = Spellosion.resume(opponent=bot)
    game.play("swap")
    assert (game.moves, game.record.players) == (("swap", "pass") * 2, ("Player", "bot"))


def test_published_boards_keep_their_readers_saves():
    boards = {
        "daily": Spellosion.daily(),
        "replay": Replay(Record.from_code(MADE["showdown"]["code"]), excerpt=(2, 2)),
        "challenge": Spellosion.challenge(MADE["showdown"]["challenge"]),
        "showdown": Spellosion(rules="showdown", opponent="local"),
    }
    names = {kind: name_of(snapshot_of(board._session)) for kind, board in boards.items()}
    assert names == MADE["published"]
