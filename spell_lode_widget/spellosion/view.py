"""What one seat, or a spectator, can see."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from spell_lode_widget.core.cells import Cell, Cells, Grid, grid
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.spellosion.clues import GREEN, SECRET_LENGTH, Clue
from spell_lode_widget.spellosion.orbs import Explosion
from spell_lode_widget.spellosion.plays import Run
from spell_lode_widget.words.lexicon import Lexicon

SEATS = (0, 1)
SWAPS = 3
GUESSES = 3

Kind: TypeAlias = Literal["play", "probe", "guess", "swap", "pass"]
Ending: TypeAlias = Literal["secret", "rack-empty", "passes", "no-words"]


@dataclass(frozen=True)
class Event:
    """What one move did. `cells` holds a play's new tiles, and `runs` the words that it formed."""

    seat: int
    kind: Kind
    move: str
    word: str | None = None
    clues: tuple[Clue, ...] = ()
    points: int = 0
    cells: tuple[Cell, ...] = ()
    runs: tuple[Run, ...] = ()
    explosion: Explosion | None = None

    @cached_property
    def in_public(self) -> "Event":
        """The move as the other seat sees it: no colours, and no probed or guessed word."""
        if self.kind in ("probe", "guess"):
            return Event(self.seat, self.kind, move=self.kind)
        return replace(self, clues=()) if self.clues else self


@dataclass(frozen=True, repr=False)
class View:
    """A game as one seat sees it: enough to write a bot on, and no secret.

    `letters`, `orbs` and `owners` are by cell name, and leave out a square that has no letter, no
    orb or no owner: ask `view.orbs.get("a1", 0)`. Pairs are by seat. The secret is one of
    `theme_words`. A spectator's `seat` is None, and a spectator has no rack, tokens or guesses.

    Until the game is over `secret` is None, as is the other seat's entry in `racks`, and the other
    seat's probes and guesses appear in `moves` as just "probe" and "guess".
    """

    seat: int | None
    size: int
    orbs_per_tile: int
    theme: str
    theme_words: tuple[str, ...]
    letters: Mapping[Cell, str]
    orbs: Mapping[Cell, int]
    owners: Mapping[Cell, int]
    racks: tuple[str | None, ...]
    rack_sizes: tuple[int, ...]
    bag_size: int
    history: tuple[Event, ...]
    turn: int
    ending: Ending | None
    winner: int | None
    secret: str | None
    lexicon: Lexicon

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def status(self) -> str:
        """The ending, or "playing"."""
        return self.ending or "playing"

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(event.move for event in self.history)

    @property
    def points(self) -> tuple[int, ...]:
        """Each seat's word points."""
        return tuple(sum(e.points for e in self.history if e.seat == seat) for seat in SEATS)

    @property
    def squares(self) -> tuple[int, ...]:
        """How many squares each seat owns."""
        return tuple(map(list(self.owners.values()).count, SEATS))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's word points, plus one for each square that it owns."""
        return tuple(map(sum, zip(self.points, self.squares, strict=True)))

    @property
    def swaps_left(self) -> tuple[int, ...]:
        return tuple(SWAPS - len(self._events(seat, "swap")) for seat in SEATS)

    @property
    def guesses_left(self) -> tuple[int, ...]:
        return tuple(GUESSES - len(self._events(seat, "guess")) for seat in SEATS)

    @property
    def rack(self) -> str:
        """This seat's tiles, in alphabetical order."""
        return "" if self.seat is None else self.racks[self.seat] or ""

    @property
    def tokens(self) -> int:
        """One for each green that this seat has played, less one for each probe."""
        clues = (clue for event in self._events(self.seat, "play") for clue in event.clues)
        greens = sum(clue.colours.count(GREEN) for clue in clues)
        return greens - len(self._events(self.seat, "probe"))

    @property
    def clues(self) -> list[Clue]:
        """This seat's clues, oldest first. Once the game is over a spectator has both seats'."""
        return [clue for event in clued_events(self) for clue in event.clues]

    @property
    def guessed(self) -> tuple[str, ...]:
        return tuple(event.word for event in self._events(self.seat, "guess") if event.word)

    def _events(self, seat: int | None, kind: Kind) -> list[Event]:
        return [event for event in self.history if event.seat == seat and event.kind == kind]

    def __repr__(self) -> str:
        from spell_lode_widget.spellosion.picture import as_text

        return as_text(self)

    def _repr_svg_(self) -> str:
        from spell_lode_widget.spellosion.picture import as_svg

        return as_svg(self)


def require_view(view: object) -> None:
    if not isinstance(view, View):
        raise TypeError(
            f"The solver takes a Spellosion view, such as state.view(0), not {quoted(view)}."
        )


def board_of(view: View) -> Grid:
    return grid(view.size)


def owned_by(view: View, seat: int | None) -> Cells:
    return Cells(cell for cell, owner in view.owners.items() if owner == seat)


def clued_events(view: View) -> list[Event]:
    """The moves whose colours belong in this view."""
    return [event for event in view.history if event.clues and view.seat in (event.seat, None)]


def tile_colours(view: View) -> dict[Cell, str]:
    """The latest colour of each tile that has had one."""
    shown: dict[Cell, str] = {}
    for event in clued_events(view):
        if event.kind == "play":
            runs = [run for run in event.runs if len(run.word) == SECRET_LENGTH]
            for run, clue in zip(runs, event.clues, strict=True):
                shown.update(zip(run.cells, clue.colours, strict=True))
    return shown
