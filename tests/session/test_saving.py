import json
from itertools import product
from pathlib import Path

import pytest

from spell_lode_widget import (
    Lexicon,
    RecordError,
    SpellLode,
    Spellosion,
    best_scores,
    forget,
    history,
    lode,
)
from spell_lode_widget.core import limits
from spell_lode_widget.storage.store import home_store
from tests.lode.boards import QUARRY, play
from tests.session.boards import Board, board_for


def finish(game):
    while not game.state.over:
        game.play(lode.choose_move(game.state.view()))
    return game


def test_resume_brings_back_the_latest_unfinished_game_of_its_kind():
    SpellLode(seed=1).flag("a1")
    latest = SpellLode(seed=2)
    latest.flag("b2")
    finish(SpellLode(seed=3))
    Spellosion(seed=4, opponent="hard").play("pass")
    resumed = SpellLode.resume()
    assert (resumed.state, resumed.record.parent) == (latest.state, latest.record.id)
    assert Spellosion.resume().view["opponent"] == "hard"


def test_with_nothing_to_resume_the_board_says_so():
    assert "no unfinished game" in SpellLode.resume().view["notice"]


def test_a_record_of_the_other_game_is_refused():
    with pytest.raises(RecordError, match="record of Spell Lode, not of Spellosion"):
        Spellosion.resume(play(QUARRY))


def test_a_resumed_game_on_one_device_opens_on_the_hand_over():
    Spellosion(opponent="local").play("pass")
    screen = Spellosion.resume()._session.screen()
    assert (screen["screen"], screen["frame"]["rack"]) == ("handover", None)


def test_a_seed_deals_afresh_and_offers_only_its_own_unfinished_game():
    old = SpellLode(seed=7)
    old.flag("a1")
    SpellLode(seed=8).flag("b2")
    game = SpellLode(seed=7)
    board = Board(game._session)
    assert (game.state.moves, board.screen["offer"]["id"]) == ((), old.record.id)
    assert old.record.id not in json.dumps(game.view)
    board.do("open", text=old.record.id)
    assert game.state == old.state
    assert "offer" not in SpellLode(seed=9)._session.screen()


def test_two_boards_that_resume_one_game_lose_nothing():
    SpellLode(seed=7).flag("a1")
    one, other = SpellLode.resume(), SpellLode.resume()
    one.flag("b1")
    other.flag("c1")
    kept = {SpellLode.resume(saved.id).state.moves for saved in history()}
    assert kept == {("flag a1", "flag b1"), ("flag a1", "flag c1")}


def test_an_untouched_game_and_save_false_write_nothing(home):
    SpellLode()
    finish(SpellLode(seed=3, save=False))
    assert list(home.iterdir()) == []


def test_a_disk_that_refuses_gives_one_warning_and_play_goes_on(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("SPELL_LODE_HOME", str(home / "file"))
    board = board_for(play(QUARRY), store=home_store())
    warnings = {board.play(move).screen["warning"] for move in ("flag a1", "flag b1")}
    assert len(warnings) == 1
    assert "not being saved" in warnings.pop()
    assert len(board.state.moves) == 2


def test_complete_and_incomplete_bests_are_kept_apart_and_celebrated():
    complete = finish(SpellLode(seed=3))
    assert complete._session.screen()["newBest"]
    lost = SpellLode(seed=4)
    tiles = dict(zip(lost.state.view().covered, "".join(lost.state.layout), strict=True))
    while not lost.score:
        lost.dig(next(cell for cell in lost.state.view().covered if tiles[cell] != "*"))
        for found in lode.find_words(lost.state.view())[:1]:
            lost.spell(found.path)
    while not lost.state.over:
        lost.dig(next(cell for cell in lost.state.view().covered if tiles[cell] == "*"))
    assert best_scores() == {"complete": complete.score, "incomplete": lost.score}


def hinted():
    game = SpellLode(seed=3)
    game.hint()
    return game


def undone():
    game = SpellLode(seed=3)
    game.flag("a1")
    game.undo()
    return game


def met_before():
    SpellLode(seed=3).flag("a1")
    return SpellLode(seed=3)


@pytest.mark.parametrize(
    "start",
    [
        hinted,
        undone,
        met_before,
        lambda: SpellLode(seed=3, deal="classic"),
        lambda: SpellLode(seed=3, lexicon=["tees", "sets", "test", "stet"]),
        lambda: SpellLode(lode.new_game(seed=3)),
    ],
)
def test_only_normal_play_sets_a_best_score(start):
    assert finish(start()).score > 0
    assert best_scores() == {}


def test_a_board_lists_exports_and_deletes_saved_games():
    done = finish(SpellLode(seed=3))
    board = Board(SpellLode()._session)
    (row,) = board.do("history")["games"]
    assert (row["id"], row["totals"], row["over"]) == (done.record.id, [done.score], True)
    assert board.do("export", text=row["id"])["text"] == done.record.to_json()
    board.do("open", text=row["id"])
    assert board.screen["screen"] == "replay"
    board.do("delete", text=row["id"])
    assert len(history()) == 0


def test_a_cell_forgets_a_game_by_its_id():
    SpellLode().flag("a1")
    (saved,) = history(game="lode")
    forget(saved.id)
    with pytest.raises(RecordError, match="No saved game"):
        forget(saved.id)


def test_the_colour_blind_palette_is_remembered(home: Path):
    Board(Spellosion()._session).do("set", text="colour-blind", value=True)
    assert Spellosion(save=False)._session.screen()["settings"] == {
        "colour-blind": True,
        "sound": False,
    }


def test_two_games_of_one_day_are_exported_under_different_names():
    ids = [finish(SpellLode(seed=seed)).record.id for seed in (3, 4)]
    board = Board(SpellLode()._session)
    assert len({board.do("export", text=id)["name"] for id in ids}) == 2


def test_a_game_too_large_to_open_again_says_that_it_is_not_saved(monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", limits.MB)
    words = map("".join, product("abcdef", repeat=4))
    game = SpellLode(lexicon=Lexicon(dict.fromkeys(words, "ore " * 400)))
    game.flag("a1")
    assert "would not open again" in game._session.screen()["warning"]
    assert len(history()) == 0
