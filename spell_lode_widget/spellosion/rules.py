"""The state of a game, and the five moves that change it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import grid
from spell_lode_widget.spellosion.clues import SECRET_LENGTH, clue_for
from spell_lode_widget.spellosion.moves import check, read_move
from spell_lode_widget.spellosion.position import Position
from spell_lode_widget.spellosion.search import spots_for
from spell_lode_widget.spellosion.themes import Theme
from spell_lode_widget.spellosion.tiles import refill, without
from spell_lode_widget.spellosion.view import SEATS, SWAPS, Ending, Event, View, board_of
from spell_lode_widget.words.lexicon import Lexicon

PASSES = 4  # in a row, to end the game


@dataclass(frozen=True)
class Deal:
    """All that is settled before the first move. Nothing after it is random."""

    bag: str
    secret: str
    theme: Theme
    size: int
    orbs_per_tile: int
    position: Position
    seed: str | None


@dataclass(frozen=True, repr=False)
class State:
    """A game of Spellosion, secrets included. `play` returns the next state."""

    _deal: Deal
    lexicon: Lexicon
    _position: Position
    _racks: tuple[str, ...]
    _bag: str
    _history: tuple[Event, ...] = ()
    turn: int = 0
    ending: Ending | None = None
    winner: int | None = None

    @property
    def bag(self) -> str:
        """The bag as it was dealt, in drawing order, the first two racks included."""
        return self._deal.bag

    @property
    def secret(self) -> str:
        return self._deal.secret

    @property
    def seed(self) -> str | None:
        return self._deal.seed

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(event.move for event in self._history)

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def status(self) -> str:
        """The ending, or "playing"."""
        return self.ending or "playing"

    def view(self, seat: int | None = None) -> View:
        """What seat 0 or seat 1 sees. With no seat, what a spectator sees."""
        seat = seat if seat is self.turn else one_of("seat", seat, (*SEATS, None))
        if self.over:
            return revealed(self, seat)
        first, second = self._racks
        racks = (first if seat == 0 else None, second if seat == 1 else None)
        history = tuple([e if e.seat == seat else e.in_public for e in self._history])
        return self._view(seat, racks, history, None)

    def play(self, text: str) -> State:
        """The state after a move by the seat whose turn it is, or `IllegalMove`."""
        seat, view = self.turn, self.view(self.turn)
        move = read_move(text, board_of(view))
        position, rack, bag = self._position, view.rack, self._bag
        if laying := check(view, move):
            tiles, runs, points, explosion = laying
            fours = [run.word for run in runs if len(run.word) == SECRET_LENGTH]
            clues = tuple([clue_for(word, self.secret) for word in fours])
            event = Event(
                seat, "play", str(move), move.word, clues, points, tuple(tiles), runs, explosion
            )
            position = position.after(seat, tiles, explosion)
            rack, bag = refill(without(rack, "".join(tiles.values())), bag)
        else:
            clues = (clue_for(move.word, self.secret),) if move.kind == "probe" else ()
            event = Event(seat, move.kind, str(move), move.word or None, clues)
            if move.kind == "swap":
                rack, bag = refill("", bag + rack)
        racks = (self._racks[0], rack) if seat else (rack, self._racks[1])
        history = (*self._history, event)
        found = laying is None and move.word == self.secret
        turn = seat if found or move.kind == "guess" else 1 - seat
        after = State(self._deal, self.lexicon, position, racks, bag, history, turn)
        if found:
            return replace(after, ending="secret", winner=seat)
        return after if move.kind == "guess" else after._settled()

    def _settled(self) -> State:
        """The game, ended if the latest turn has ended it."""
        if not (ending := self._ending()):
            return self
        first, second = self.view().totals
        return replace(self, ending=ending, winner=None if first == second else int(second > first))

    def _ending(self) -> Ending | None:
        if not self._racks[1 - self.turn]:
            return "rack-empty"
        if passes_in_a_row(self._history) >= PASSES:
            return "passes"
        if self._bag and [event.kind for event in self._history].count("swap") < SWAPS * len(SEATS):
            return None
        board, letters = grid(self._deal.size), self._position.letters
        stuck = not any(any(spots_for(board, letters, rack, self.lexicon)) for rack in self._racks)
        return "no-words" if stuck else None

    def _view(
        self,
        seat: int | None,
        racks: tuple[str | None, ...],
        history: tuple[Event, ...],
        secret: str | None,
    ) -> View:
        deal, position = self._deal, self._position
        return View(
            seat=seat,
            size=deal.size,
            orbs_per_tile=deal.orbs_per_tile,
            theme=deal.theme.name,
            theme_words=deal.theme.secrets(self.lexicon),
            letters=dict(position.letters),
            orbs=dict(position.orbs),
            owners=dict(position.owners),
            racks=racks,
            rack_sizes=(len(self._racks[0]), len(self._racks[1])),
            bag_size=len(self._bag),
            history=history,
            turn=self.turn,
            ending=self.ending,
            winner=self.winner,
            secret=secret,
            lexicon=self.lexicon,
        )

    def __repr__(self) -> str:
        return repr(self.view())

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


def first_state(deal: Deal, lexicon: Lexicon) -> State:
    """The state before move one. Seat 0 draws its whole rack first."""
    first, bag = refill("", deal.bag)
    second, bag = refill("", bag)
    return State(deal, lexicon, deal.position, (first, second), bag)


def revealed(state: State, seat: int | None = None) -> View:
    """A view with every secret showing."""
    return state._view(seat, state._racks, state._history, state.secret)


def passes_in_a_row(history: Sequence[Event]) -> int:
    """How many of the latest turns were passes. A guess is no turn."""
    passes = 0
    for event in reversed(history):
        if event.kind not in ("pass", "guess"):
            break
        passes += event.kind == "pass"
    return passes
