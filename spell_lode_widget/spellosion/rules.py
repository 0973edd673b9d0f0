"""The state of a game, and the five moves that change it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.spellosion.clues import SECRET_LENGTH, Clue, colours
from spell_lode_widget.spellosion.moves import (
    Move,
    can_swap,
    check,
    explosion_of,
    new_tiles,
    read_move,
    runs_of,
)
from spell_lode_widget.spellosion.plays import score
from spell_lode_widget.spellosion.position import Position
from spell_lode_widget.spellosion.search import plays_of
from spell_lode_widget.spellosion.themes import Theme
from spell_lode_widget.spellosion.tiles import refill, without
from spell_lode_widget.spellosion.view import SEATS, Ending, Event, View, board_of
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
        seat = one_of("seat", seat, (*SEATS, None))
        return revealed(self, seat) if self.over else self._view(seat, open_seats=(seat,))

    def play(self, text: str) -> State:
        """The state after a move by the seat whose turn it is, or `IllegalMove`."""
        view = self.view(self.turn)
        move = read_move(text, board_of(view))
        check(view, move)
        event = Event(self.turn, move.kind, str(move), move.word or None)
        match move.kind:
            case "play":
                after = self._lay(view, move, event)
            case "probe":
                after = self._noting(replace(event, clues=(self._clue(move.word),)))
            case "swap":
                after = self._noting(event)._drawing("", self._bag + view.rack)
            case _:
                after = self._noting(event)
        return after._settled()

    def _lay(self, view: View, move: Move, event: Event) -> State:
        tiles, runs = new_tiles(view, move), runs_of(view, move)
        words = [run.word for run in runs]
        explosion = explosion_of(view, tuple(tiles))
        event = replace(
            event,
            clues=tuple(self._clue(word) for word in words if len(word) == SECRET_LENGTH),
            points=score(words, len(tiles)),
            cells=tuple(tiles),
            runs=tuple(runs),
            explosion=explosion,
        )
        laid = replace(self, _position=self._position.after(self.turn, tiles, explosion))
        return laid._noting(event)._drawing(without(view.rack, "".join(tiles.values())), self._bag)

    def _clue(self, word: str) -> Clue:
        return Clue(word, colours(word, self.secret))

    def _noting(self, event: Event) -> State:
        return replace(self, _history=(*self._history, event))

    def _drawing(self, kept: str, bag: str) -> State:
        racks = list(self._racks)
        racks[self.turn], bag = refill(kept, bag)
        return replace(self, _racks=tuple(racks), _bag=bag)

    def _settled(self) -> State:
        """The game once the latest move has ended it, or has passed the turn on."""
        last = self._history[-1]
        if last.kind in ("guess", "probe") and last.word == self.secret:
            return replace(self, ending="secret", winner=last.seat)
        if last.kind == "guess":
            return self
        view = self.view()
        if ending := self._ending(view):
            first, second = view.totals
            winner = None if first == second else int(second > first)
            return replace(self, turn=1 - self.turn, ending=ending, winner=winner)
        return replace(self, turn=1 - self.turn)

    def _ending(self, view: View) -> Ending | None:
        if not self._racks[self.turn]:
            return "rack-empty"
        if passes_in_a_row(view) >= PASSES:
            return "passes"
        if any(can_swap(view, seat) for seat in SEATS):
            return None
        plays = (plays_of(board_of(view), view.letters, rack, self.lexicon) for rack in self._racks)
        return None if any(plays) else "no-words"

    def _view(self, seat: int | None, open_seats: Collection[int | None]) -> View:
        return View(
            seat=seat,
            size=self._deal.size,
            orbs_per_tile=self._deal.orbs_per_tile,
            theme=self._deal.theme.name,
            theme_words=self._deal.theme.secrets(self.lexicon),
            letters=dict(self._position.letters),
            orbs=dict(self._position.orbs),
            owners=dict(self._position.owners),
            racks=tuple(self._racks[one] if one in open_seats else None for one in SEATS),
            rack_sizes=tuple(map(len, self._racks)),
            bag_size=len(self._bag),
            history=tuple(e if e.seat in open_seats else _in_public(e) for e in self._history),
            turn=self.turn,
            ending=self.ending,
            winner=self.winner,
            secret=None,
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
    return replace(state._view(seat, open_seats=SEATS), secret=state.secret)


def passes_in_a_row(view: View) -> int:
    """How many of the latest turns were passes. A guess is no turn."""
    turns = [event.kind for event in reversed(view.history) if event.kind != "guess"]
    return next((n for n, kind in enumerate(turns) if kind != "pass"), len(turns))


def _in_public(event: Event) -> Event:
    """A move as the other seat sees it: no colours, and no probed or guessed word."""
    if event.kind in ("probe", "guess"):
        return Event(event.seat, event.kind, move=event.kind)
    return replace(event, clues=()) if event.clues else event
