"""Lines: moves played in a finished game's replay, which branch and are kept with its record."""

import json
from dataclasses import replace
from random import Random

import pytest

from spell_lode_widget import (
    IllegalMove,
    Record,
    RecordError,
    Replay,
    SpellLode,
    history,
    spellosion,
)
from spell_lode_widget.portable.snapshots import restore, snapshot_of
from spell_lode_widget.storage.store import Store
from tests.lode.boards import WALL, play
from tests.session.boards import Board, unpacked
from tests.spellosion.games import SHORT_BAG

LOST = play(WALL, "dig h1", "dig d1", "dig d2", "dig d3")
DUEL = spellosion.new_game(bag=SHORT_BAG, secret="wolf")
WON = DUEL.play("play d5 across loot").play("pass").play("probe wolf")


def lines(record):
    return [(line.step, *line.moves) for line in record.lines]


def explored(source=LOST):
    replay = Replay(source, step=1)
    for move in ("flag a1", "FLAG B1"):
        replay.play(move)
    replay.note(2, "Shared", marks={"a1": "good"})
    replay.step = 2
    replay.play("flag c1")
    return replay


def test_a_move_starts_a_line_another_branches_it_and_the_game_stays_as_played():
    replay = explored()
    assert lines(replay.record) == [(1, "flag a1", "flag b1"), (1, "flag a1", "flag c1")]
    assert (replay.step, replay.state.moves) == (3, ("dig h1", "flag a1", "flag c1"))
    assert (replay.record.moves, replay.record.notes) == (LOST.moves, ())
    assert [[note.text for note in line.notes] for line in replay.record.lines] == [["Shared"]] * 2


def test_a_move_that_the_game_or_a_line_has_only_follows_it():
    replay = explored()
    before = replay.record
    replay.step = 0
    for move in ("dig h1", "flag a1", "flag b1"):
        replay.play(move)
    assert (replay.record, replay.moves[-1]) == (before, "flag b1")
    replay.step = 4
    assert replay.state == LOST


def test_either_seat_moves_and_a_line_runs_past_the_games_end():
    replay = Replay(WON, step=1)
    for move in ("swap", "pass", "pass", "swap"):
        replay.play(move)
    assert (replay.step, replay.state.turn) == (5, 1)
    assert len(replay.review) == 3
    (line,) = replay.view["replay"]["lines"]
    assert list(unpacked(line["review"])["moves"]) == ["2", "3", "4", "5"]


def test_a_refused_move_changes_nothing_and_a_game_in_play_takes_none():
    replay = Replay(LOST, step=1)
    with pytest.raises(IllegalMove, match="open already"):
        replay.play("dig h1")
    assert (replay.step, replay.record.lines) == (1, ())
    with pytest.raises(IllegalMove, match="still in play"):
        Replay(play(WALL, "dig h1")).play("flag a1")


@pytest.mark.parametrize("seed", range(5))
def test_the_lines_are_exactly_the_ends_of_what_was_played(seed):
    dice, replay, reached = Random(seed), Replay(LOST), set()
    for _ in range(25):
        replay.step = dice.choice([replay.step, replay.step - 1, dice.randrange(4)])
        if not replay.state.over:
            expected = replay.state.play(move := dice.choice(["flag a1", "flag b1", "flag c1"]))
            replay.play(move)
            assert replay.state == expected
            reached.add(expected.moves)
    ends = {one for one in reached if not any(o[: len(one)] == one != o for o in reached)}
    assert sorted(LOST.moves[: x.step] + x.moves for x in replay.record.lines) == sorted(ends)


def test_lines_are_in_the_record_its_code_its_cell_and_its_save():
    game = SpellLode(play(WALL))
    for move in LOST.moves:
        game.play(move)
    replay = explored(game)
    record, cell = replay.record, eval(replay.as_cell().partition("\n\n")[2])
    saved = Replay(history()[0].id).record
    assert Record.from_json(record.to_json()) == Record.from_code(record.code) == record
    assert cell.record.lines == game.record.lines == saved.lines == record.lines
    assert cell.state == replay.state


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"step": 1, "moves": ["dig h1"]}, "A line from step 1 is illegal"),
        ({"step": 5, "moves": ["flag a1"]}, "from 0 to 4"),
        ({"step": 1, "moves": []}, "no moves"),
    ],
)
def test_a_damaged_line_is_refused_with_its_cause(line, cause):
    data = json.loads(Record.of(LOST).to_json()) | {"lines": [line]}
    with pytest.raises(RecordError, match=cause):
        Record.from_json(json.dumps(data))


def test_deleting_a_line_keeps_its_sibling_and_their_shared_note():
    replay = explored()
    Board(replay._session).do("delete-line", line=0)
    assert lines(replay.record) == [(1, "flag a1", "flag c1")]
    assert replay.record.lines[0].notes[0].text == "Shared"


def test_a_readers_lines_outlast_a_reload_and_join_the_authors_new_ones(tmp_path):
    def opened(record):
        return Board(restore(snapshot_of(Replay(record)._session), Store(tmp_path)))

    first = explored().record
    reader = opened(first)
    assert reader.do("line-move", line=None, step=0, text="flag h8") == {"saved": True}
    reader.do("delete-line", line=0)
    author = Replay(first, step=2)
    author.play("flag a8")
    again = opened(replace(first, lines=author.record.lines))
    assert lines(again.match.record) == [(1, "flag a1", "flag c1"), (2, "flag a8"), (0, "flag h8")]


def test_the_computer_answers_in_a_line_and_a_better_move_becomes_one():
    replay = Replay(WON)
    board = Board(replay._session)
    board.do("line-answer", line=None, step=1)
    assert replay.record.lines[0].moves == (
        spellosion.choose_move(replay.record.states()[1].view(1), level="normal"),
    )

    replay = Replay(LOST)
    Board(replay._session).do("better-line", line=None, step=2)
    (line,) = replay.record.lines
    assert (line.step, line.moves[0]) == (1, replay.review[1].best)
    assert len(line.moves) > 1


def test_the_chart_has_one_seats_chance_at_every_step_and_best_moves_are_the_hints():
    replay = Replay(WON)
    chances = unpacked(replay.view["replay"]["review"])["chances"]
    states = replay.record.states()
    movers = [spellosion.win_chance(state.view(state.turn)) for state in states[:-1]]
    assert chances == pytest.approx([movers[0], 1 - movers[1], movers[2], 1], abs=0.011)
    best = Board(replay._session).do("best-moves", line=None, step=1)
    assert best["moves"][0]["remark"]["move"] == spellosion.hint(states[1].view(1)).move
