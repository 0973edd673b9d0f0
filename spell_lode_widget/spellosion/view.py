"""What one seat, or a spectator, can see."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from spell_lode_widget.core.cells import Cell, Cells, Grid, grid
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.spellosion.clues import GREEN, SECRET_LENGTH, Clue
from spell_lode_widget.spellosion.orbs import Explosion, slots
from spell_lode_widget.spellosion.picture import SHAPES, Picture, Square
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
        return picture_of(self).as_text()

    def _repr_svg_(self) -> str:
        return picture_of(self).as_svg()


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


def squares_of(view: View) -> dict[Cell, Square]:
    """How each square looks, for the board, the picture and the printed text alike."""
    board, colours = board_of(view), tile_colours(view)
    return {
        cell: Square(
            slots(board, cell),
            view.orbs.get(cell, 0),
            view.owners.get(cell),
            view.letters.get(cell),
            colours.get(cell),
        )
        for cell in board.cells
    }


def picture_of(view: View) -> Picture:
    return Picture(_heading(view), board_of(view), squares_of(view), _standing(view))


def _heading(view: View) -> str:
    if not view.over:
        return f"Spellosion ({view.theme}): seat {view.turn} to move"
    result = "a draw" if view.winner is None else f"seat {view.winner} won"
    return f"Spellosion: {result} ({view.ending})"


def _standing(view: View) -> list[str]:
    lines = [
        f"{SHAPES[seat]} seat {seat}: {counted(view.points[seat], 'point')} + "
        f"{counted(view.squares[seat], 'square')} = {view.totals[seat]}"
        for seat in SEATS
    ]
    if view.seat is not None:
        rack, tokens = view.rack.upper() or "empty", counted(view.tokens, "token")
        lines.append(f"Rack {rack}, {tokens}, {view.bag_size} in the bag")
        clues = [f"{word.upper()} {colours}" for word, colours in view.clues]
        lines += [", ".join(clues[n : n + 3]) for n in range(0, len(clues), 3)]
    if view.secret:
        lines.append(f"The secret: {view.secret.upper()}")
    return lines
