"""Proof of the design: a game that no layer has heard of is played, taught, replayed and raced."""

from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from spell_lode_widget import IllegalMove, Lexicon, Record, review, simulate
from spell_lode_widget.boards import resumed_board
from spell_lode_widget.core.cells import grid
from spell_lode_widget.features.review import replay_board
from spell_lode_widget.gamekit.advice import Judgement
from spell_lode_widget.gamekit.coach import Coach, Mistake
from spell_lode_widget.gamekit.teaching import Teaching
from spell_lode_widget.games import GAMES
from spell_lode_widget.lessons.session import lesson_board
from spell_lode_widget.lessons.syllabus import Syllabus
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.storage.store import Store
from tests.session.boards import Board, board_for, unpacked


@dataclass(frozen=True)
class Pile:
    """Nim: take one stick or two, and whoever takes the last wins. It hides nothing."""

    sticks: int
    lexicon: Lexicon
    moves: tuple[str, ...] = ()
    seed = None

    left = property(lambda self: self.sticks - sum(int(move[-1]) for move in self.moves))
    turn = property(lambda self: len(self.moves) % 2)
    over = property(lambda self: self.left == 0)
    status = property(lambda self: "over" if self.over else "playing")
    totals = property(lambda self: tuple(int(self.over and seat != self.turn) for seat in (0, 1)))

    def play(self, text):
        if text not in ("take 1", "take 2")[: self.left]:
            raise IllegalMove("too-many", "Take one stick or two.")
        return replace(self, moves=(*self.moves, text))

    def view(self, seat=None):
        return self


class NimCoach(Coach):
    options: ClassVar = {"sticks": (int,)}
    verbs: ClassVar = {"take": "Take one stick or two."}

    def moves(self, view, verb):
        return ["take 1", "take 2"]

    def target(self, name, before, after):
        raise ValueError("Nim has no cells to pick.")


class Nim:
    name, title, seats, levels, state_type = "nim", "Nim", 2, ("perfect",), Pile

    def __init__(self, folder):
        self.teaching = Teaching(NimCoach(), folder, ("threes",), puzzles={}, editor=None)

    def new_game(self, lexicon=None, seed=None, sticks=7):
        return Pile(sticks, lexicon or Lexicon.default())

    def choices(self):
        return {}

    def options_of(self, state):
        return {}

    def move_name(self, view, move):
        return move

    def deal_of(self, state):
        return {"sticks": state.sticks}

    def start(self, deal, lexicon):
        return Pile(deal["sticks"], lexicon)

    def winner(self, state):
        return 1 - state.turn if state.over else None

    def score_table(self, state):
        return None

    def reveal(self, state):
        return state

    def grid(self, view):
        return grid(3)

    def frame(self, view, names):
        return {"left": view.left}

    def move_for(self, view, draft):
        return draft

    def missed(self, view):
        return ()

    def choose_move(self, view, level):
        return f"take {view.left % 3 or 1}"

    def win_chance(self, view):
        return float(view.left % 3 > 0)

    def judge(self, before, move, after):
        return Judgement("slip", "poor") if after.left % 3 else Judgement("best", "good")


THREES = """
title = "Leave threes"
game = "nim"

[[steps]]
board = { sticks = 5 }
say = "Leave a multiple of three."
move = "take 2"
"""


@pytest.fixture
def nim(monkeypatch, tmp_path):
    """The one line that a game adds to `games.py`."""
    (tmp_path / "threes.toml").write_text(THREES)
    monkeypatch.setitem(GAMES, "nim", game := Nim(tmp_path))
    return game


def test_a_third_game_gets_a_session_a_computer_undo_saves_and_a_record(nim, tmp_path):
    store = Store(tmp_path)
    board = board_for(nim.new_game(), store=store).play("take 2")
    assert board.send("move", text="take 1")["code"] == "not-your-turn"
    board.do("advance")
    assert board.screen["frame"] == {"left": 3}
    board.do("undo")
    assert board.play("take 1").screen["frame"] == {"left": 6}

    record = Record.from_code(board.match.record.code)
    assert (record.game, record.undos, record.replay()) == ("nim", 1, board.state)
    assert Board(resumed_board(nim, None, store=store)[0]).state == board.state


def test_its_course_is_a_lesson_that_judges_answers_and_keeps_stars(nim, tmp_path):
    syllabus = Syllabus.of("nim")
    task = syllabus.lessons()[0].steps[0].task
    assert task.verdict("take 2").after.left == 3
    assert isinstance(task.verdict("take 1"), Mistake)
    board = Board(lesson_board(syllabus, Store(tmp_path)))
    stars = board.screen["stars"]["nim/threes"] | {"earned": [2]}
    board.do("stars", owner=board.screen["owner"], name="nim/threes", stars=stars)
    assert lesson_board(syllabus, Store(tmp_path)).screen()["stars"]["nim/threes"]["earned"] == (2,)


def test_it_can_be_replayed_reviewed_and_explored(nim):
    record = Record.of(nim.new_game(sticks=4).play("take 2").play("take 2"))
    assert [row.verdict for row in review(record)] == ["slip", "best"]
    board = Board(replay_board(ReplayModel(record)))
    assert board.screen["replay"]["last"] == 2
    board.do("line-move", line=None, step=0, text="take 1")
    (line,) = board.screen["replay"]["lines"]
    assert unpacked(line["reel"])["tracks"][0]["frames"][1] == {"left": 3}


def test_its_bots_can_race(nim):
    results = simulate("nim", ["perfect", lambda view: "take 1"], games=4, progress=False)
    assert [(row.policy, row.outcome) for row in results] == [("perfect", "won")] * 4
