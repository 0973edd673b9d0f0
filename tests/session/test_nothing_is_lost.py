"""Nothing that a player made vanishes without a word."""

import json
import os
import sys
from functools import partial
from itertools import count

import pytest

from spell_lode_widget import (
    Record,
    Replay,
    SpellLode,
    files,
    history,
    lode,
)
from spell_lode_widget.portable.snapshots import restore, snapshot_of
from spell_lode_widget.storage.store import Store
from tests.lode.boards import QUARRY, play
from tests.session.boards import Board

MINES = ("dig a7", "dig b7", "dig c7")


def lost_round():
    game = SpellLode(lode.new_game(layout=QUARRY))
    return game, Board(game._session).play(*MINES)


def flag(game, cells):
    for cell in cells.split():
        game.flag(cell)
    return game


@pytest.mark.parametrize("help", ["hint", "overlay"])
def test_the_screen_says_that_a_round_counts_until_it_has_help(help):
    board = Board(SpellLode()._session)
    assert board.screen["ranking"] == "counts"
    board.do(help)
    assert board.screen["ranking"] == "voided"


@pytest.mark.parametrize("options", [{"deal": "classic"}, {"deal": "no-guess"}, {"save": False}])
def test_a_round_that_never_counted_has_nothing_to_lose(options):
    assert SpellLode(**options)._session.screen()["ranking"] is None


def test_the_game_on_offer_is_the_one_just_left_and_is_described():
    flag(SpellLode(), "a1 b1 c1 d1 e1")
    short = flag(SpellLode(deal="classic", seed=7), "h8")
    offer = SpellLode()._session.screen()["offer"]
    assert (offer["id"], offer["moves"]) == (short.record.id, 1)
    assert offer["chosen"] == {"deal": "classic"}


def test_a_note_of_tiles_alone_is_kept_and_an_empty_one_is_removed():
    record = Record.of(play(QUARRY, *MINES)).with_note(1, "", cells=["a7"])
    assert Record.from_code(record.code).notes[0].cells == ("a7",)
    assert record.with_note(1, " ").notes == ()


def test_a_note_names_only_cells_of_its_board():
    with pytest.raises(ValueError, match=r"'z99'.*a1 to h8"):
        Record.of(play(QUARRY)).with_note(0, "Here", cells=["z99"])


def test_notes_on_a_saved_game_are_saved_whichever_replay_wrote_them():
    saved = lost_round()[0].record.id
    first, second = Replay(saved), Replay(saved)
    first.note(1, "One")
    assert Board(second._session).do("note", step=2, text="Two") == {"saved": True}
    assert [note.text for note in Replay(saved).record.notes] == ["One", "Two"]


def test_a_note_with_nowhere_to_be_saved_says_so():
    board = Board(Replay(play(QUARRY, *MINES))._session)
    assert board.do("note", step=1, text="One") == {"saved": False}
    assert not history()


def test_a_readers_notes_outlast_a_reload_and_the_authors_republishing(tmp_path):
    def opened(note):
        record = Record.of(play(QUARRY, *MINES)).with_note(1, note)
        return Board(restore(snapshot_of(Replay(record)._session), Store(tmp_path / "reader")))

    assert opened("First").do("note", step=2, text="Mine") == {"saved": True}
    assert [n["text"] for n in opened("Second").screen["replay"]["notes"]] == ["Second", "Mine"]


def interrupted(act, at_line):
    """Interrupt as the package's nth line is reached. Returns whether it ran that many."""
    lines = 0

    def trace(frame, event, arg):
        nonlocal lines
        if "spell_lode_widget" not in frame.f_code.co_filename or frame.f_code.co_name[0] == "<":
            return None
        lines += event == "line"
        if lines == at_line:
            sys.settrace(None)
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        act()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
    return False


@pytest.mark.parametrize("stride", [29, pytest.param(1, marks=pytest.mark.slow)])
def test_wherever_a_move_is_interrupted_the_traits_record_and_save_agree(stride):
    outcomes = set()
    for at in count(1, stride):
        game = SpellLode(play(QUARRY))
        if not interrupted(partial(game.dig, "a7"), at):
            break
        moves = game.state.moves
        assert (game.record.moves, game.view["step"]) == (moves, len(moves)), at
        assert game.hearts == game.state.hearts, at
        assert not moves or Replay(game.record.id).record.moves == moves, at
        outcomes.add(moves)
        game.close()
    assert outcomes == {(), ("dig a7",)}


def test_a_save_is_flushed_to_the_disk_once_the_click_is_answered(monkeypatch, home):
    files.flush()
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda number: flushed.append(os.fstat(number).st_ino))
    game = SpellLode(seed=3)
    game.flag("a1")
    assert flushed == []

    files.flush()
    (save,) = home.rglob(f"{game.record.id}.json")
    assert save.stat().st_ino in flushed


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize("source", [lambda game: game, lambda game: game.record])
def test_a_note_in_a_replay_reaches_the_game_and_its_save(source, finished):
    game = SpellLode(play(QUARRY))
    for move in MINES if finished else MINES[:1]:
        game.play(move)
    Replay(source(game)).note(1, "Ouch")
    assert [note.text for note in game.record.notes] == ["Ouch"]
    assert Replay(game.record.id).record.notes == game.record.notes


def test_notes_pass_both_ways_between_a_replay_and_the_boards_own_review():
    game = SpellLode(play(QUARRY, *MINES), save=False)
    replay, board = Replay(game), Board(game._session)
    board.do("review")
    replay.note(1, "From the cell")
    note = {"id": "1", "kind": "note", "step": 2, "text": "Here"}
    game._receive(note | {"revision": game.view["revision"]}, [])
    assert [note["text"] for note in game.view["replay"]["notes"]] == ["From the cell", "Here"]
    assert replay.record.notes == game.record.notes
    assert replay.record.code[:60] in board.do("cell", step=0, eyes="0")["text"]


def test_copy_as_cell_opens_where_the_replay_stood():
    replay = Replay(play(QUARRY, *MINES), step=2, seat="revealed", excerpt=(1, 3))
    from_board = Board(replay._session).do("cell", step=2, eyes="revealed")["text"]
    assert from_board == replay.as_cell()
    copy = eval(from_board.partition("\n\n")[2])
    assert copy.view["replay"] == replay.view["replay"]


@pytest.mark.parametrize("first", [lambda: None, history])
def test_resume_says_when_it_passes_over_a_damaged_save(home, first):
    older, latest = flag(SpellLode(), "a1"), flag(SpellLode(), "b1 c1")
    next(home.rglob(f"{latest.record.id}.json")).write_text('{"format": "spell')
    first()
    with pytest.warns(RuntimeWarning, match=f"{latest.record.id} cannot be opened: it is damaged"):
        game = SpellLode.resume()
    assert game.record.parent == older.record.id
    assert "missing your latest" in game._session.screen()["notice"]


def test_a_new_board_says_once_that_the_latest_save_is_damaged(home):
    next(home.rglob(f"{flag(SpellLode(), 'a1').record.id}.json")).write_text("")
    assert "missing your latest" in SpellLode()._session.screen()["notice"]
    assert SpellLode()._session.screen()["notice"] is None


def test_resume_says_when_it_passes_over_a_later_releases_save(home):
    latest = flag(SpellLode(), "b1")
    save = next(home.rglob(f"{latest.record.id}.json"))
    save.write_text(json.dumps(json.loads(save.read_text()) | {"version": 99}))
    with pytest.warns(RuntimeWarning, match="cannot be opened"):
        SpellLode.resume()


def test_a_cell_is_warned_when_its_move_or_its_note_cannot_be_saved(monkeypatch):
    game, finished = SpellLode(), SpellLode(play(QUARRY, *MINES[:2]))
    finished.play(MINES[2])
    replay = Replay(finished.record.id)

    def refuse(path, data):
        raise PermissionError(13, "Read-only file system")

    monkeypatch.setattr(files, "write_whole", refuse)
    with pytest.warns(RuntimeWarning, match="This game is not being saved: Read-only"):
        game.flag("a1")
    with pytest.warns(RuntimeWarning) as warned:
        replay.note(1, "Ouch")
    assert "Your notes are not being saved: Read-only" in str(warned[0].message)
