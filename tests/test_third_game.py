"""Proof of the design: a game that no layer has heard of gets a referee, undo and a record."""

from dataclasses import dataclass, replace

import pytest

from spell_lode_widget import IllegalMove, Lexicon, Record, games
from spell_lode_widget.session.game import Referee
from spell_lode_widget.storage.store import Store
from tests.session.boards import board_for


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


class Nim:
    name, title, seats, levels, state_type = "nim", "Nim", 2, ("perfect",), Pile

    def new_game(self, lexicon=None):
        return Pile(7, lexicon or Lexicon.default())

    def choices(self):
        return {}

    def deal_of(self, state):
        return {"sticks": state.sticks}

    def start(self, deal, lexicon):
        return Pile(deal["sticks"], lexicon)

    def winner(self, state):
        return 1 - state.turn if state.over else None

    def score_table(self, state):
        return None

    def frame(self, view, names):
        return {"left": view.left}

    def move_for(self, view, draft):
        return draft

    def choose_move(self, view, level):
        return f"take {view.left % 3 or 1}"


@pytest.fixture
def nim(monkeypatch):
    monkeypatch.setattr(games, "_registered", {})
    games.register(game := Nim())
    return game


def test_a_third_game_gets_a_referee_a_computer_undo_saves_and_a_record(nim, tmp_path):
    store = Store(tmp_path)
    board = board_for(nim.new_game(), store=store).play("take 2")
    assert board.send("move", text="take 1")["code"] == "not-your-turn"
    board.do("advance")
    assert board.scene["frame"] == {"left": 3}
    board.do("undo")
    assert board.play("take 1").scene["frame"] == {"left": 6}

    record = Record.from_code(board.referee.match.record.code)
    assert (record.game, record.undos, record.replay()) == ("nim", 1, board.state)
    assert Referee.resuming(nim, None, store=store).match.state == board.state
