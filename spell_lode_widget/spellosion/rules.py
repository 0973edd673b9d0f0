"""The state of a game, and the five moves that change it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import grid
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.display.image import Pictured
from spell_lode_widget.spellosion.clues import SECRET_LENGTH, clue_for
from spell_lode_widget.spellosion.deal import Deal
from spell_lode_widget.spellosion.moves import check, read_move
from spell_lode_widget.spellosion.sampling import sample_hidden
from spell_lode_widget.spellosion.search import spots_by_line
from spell_lode_widget.spellosion.setups import first_racks
from spell_lode_widget.spellosion.showdown import CRACK_BONUS
from spell_lode_widget.spellosion.squares import Position
from spell_lode_widget.spellosion.tiles import refill, without
from spell_lode_widget.spellosion.view import (
    PASSES,
    SEATS,
    SWAPS,
    Ending,
    Event,
    View,
    board_of,
    passes_in_a_row,
)
from spell_lode_widget.words.lexicon import Lexicon


@dataclass(frozen=True, repr=False)
class State(Pictured):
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
        """The word being hunted. Once all of a Showdown's are cracked, it is the last."""
        secrets = self._deal.secrets
        return secrets[min(self._cracks(), len(secrets) - 1)]

    def _cracks(self) -> int:
        return sum([event.cracked for event in self._history])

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
        if self.over:
            return revealed(self, seat)
        first, second = self._racks
        racks = (first if seat == 0 else None, second if seat == 1 else None)
        history = tuple([e if e.seat == seat else e.in_public for e in self._history])
        return self._view(seat, racks, history, None)

    def play(self, text: str) -> State:
        """The state after a move by the seat whose turn it is, or `IllegalMove`."""
        seat, view = self.turn, self.view(self.turn)
        move = read_move(text, board_of(view), view.lexicon.alphabet)
        position, rack, bag = self._position, view.rack, self._bag
        if laying := check(view, move):
            tiles, runs, points, explosion = laying
            fours = [run.word for run in runs if len(run.word) == SECRET_LENGTH]
            clues = tuple([clue_for(word, self.secret) for word in fours])
            taken = [*map(position.owners.get, explosion.squares)].count(1 - seat)
            laid = (tuple(tiles), runs, explosion)
            event = Event(seat, "play", str(move), move.word, clues, points, *laid, taken=taken)
            position = position.after(seat, tiles, explosion)
            rack, bag = refill(without(rack, "".join(tiles.values())), bag)
        else:
            clues = (clue_for(move.word, self.secret),) if move.kind == "probe" else ()
            event = Event(seat, move.kind, str(move), move.word or None, clues)
            if move.kind == "swap":
                rack, bag = refill("", bag + rack)
        found = laying is None and move.word == self.secret
        if found and self._deal.rules == "showdown":
            event, found = replace(event, points=CRACK_BONUS, cracked=True), False
        racks = (self._racks[0], rack) if seat else (rack, self._racks[1])
        history = (*self._history, event)
        turn = seat if found or move.kind == "guess" else 1 - seat
        after = State(self._deal, self.lexicon, position, racks, bag, history, turn)
        if found:
            return replace(after, ending="secret", winner=seat)
        if event.cracked and after._cracks() == len(self._deal.secrets):
            return after._ended("secret")
        ending = None if move.kind == "guess" else after._ending()
        return after._ended(ending) if ending else after

    def _ended(self, ending: Ending) -> State:
        """The game, won by the higher total."""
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
        lines = (spots_by_line(board, letters, rack, self.lexicon) for rack in self._racks)
        return None if any(map(any, lines)) else "no-words"

    def _view(
        self,
        seat: int | None,
        racks: tuple[str | None, ...],
        history: tuple[Event, ...],
        secret: str | None,
    ) -> View:
        deal, position, setup = self._deal, self._position, self._deal.setup
        if setup and setup.seat != seat and secret is None:
            setup = replace(setup, clues=())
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
            rules=deal.rules,
            _sample=sample,
            _setup=setup,
        )

    def __repr__(self) -> str:
        return repr(self.view())

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


def first_state(deal: Deal, lexicon: Lexicon) -> State:
    """The state before move one. Seat 0 draws its whole rack first."""
    racks, bag = first_racks(deal.bag, deal.setup)
    return State(
        deal, lexicon, deal.position, racks, bag, turn=deal.setup.seat if deal.setup else 0
    )


def revealed(state: State, seat: int | None = None) -> View:
    """A view with every secret showing."""
    return state._view(seat, state._racks, state._history, state.secret)


def sample(view: View, seed: Seed | None) -> State:
    """A state that the view could be of. It has only the view to go on, so it cannot cheat."""
    deal, racks, bag, history = sample_hidden(view, seed)
    position = Position(dict(view.letters), dict(view.orbs), dict(view.owners))
    return State(
        deal, view.lexicon, position, racks, bag, history, view.turn, view.ending, view.winner
    )
