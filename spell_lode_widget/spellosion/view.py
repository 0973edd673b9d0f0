"""What one seat, or a spectator, can see."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, TypeAlias

from spell_lode_widget.core.cells import Cell, Cells, Grid, grid
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.image import Pictured
from spell_lode_widget.spellosion.clues import GREEN, SECRET_LENGTH, Clue
from spell_lode_widget.spellosion.orbs import Explosion, slots
from spell_lode_widget.spellosion.picture import SHAPES, Picture, Square
from spell_lode_widget.spellosion.plays import Run
from spell_lode_widget.spellosion.setups import Setup
from spell_lode_widget.spellosion.showdown import CRACK_BONUS, HEAD_START, SQUARE_POINTS, Rules
from spell_lode_widget.words.lexicon import Lexicon
from spell_lode_widget.words.spelling import capitals

SEATS = (0, 1)
SWAPS = 3
GUESSES = 3  # for each secret
PASSES = 4  # in a row, to end the game
_PLAYERS = ("Player 1", "Player 2")

Kind: TypeAlias = Literal["play", "probe", "guess", "swap", "pass"]
Ending: TypeAlias = Literal["secret", "rack-empty", "passes", "no-words"]


@dataclass(frozen=True)
class Event:
    """What one move did. `cells` holds a play's new tiles, and `runs` the words that it formed.

    `cracked` marks a probe or a guess that named one of a Showdown's secrets. `taken` counts the
    squares that a play won from the other seat.
    """

    seat: int
    kind: Kind
    move: str
    word: str | None = None
    clues: tuple[Clue, ...] = ()
    points: int = 0
    cells: tuple[Cell, ...] = ()
    runs: tuple[Run, ...] = ()
    explosion: Explosion | None = None
    cracked: bool = False
    taken: int = 0

    @cached_property
    def in_public(self) -> "Event":
        """The move as the other seat sees it: no colours, and no word that missed the secret."""
        if self.kind in ("probe", "guess") and not self.cracked:
            return Event(self.seat, self.kind, move=self.kind)
        return replace(self, clues=()) if self.clues else self


@dataclass(frozen=True, repr=False)
class View(Pictured):
    """A game as one seat sees it: enough to write a bot on, and no secret.

    `letters`, `orbs` and `owners` are by cell name, and leave out a square that has no letter, no
    orb or no owner: ask `view.orbs.get("a1", 0)`. Pairs are by seat. The secret is one of
    `theme_words`. A spectator's `seat` is None, and a spectator has no rack, tokens or guesses.

    Until the game is over `secret` is None, as is the other seat's entry in `racks`, and the other
    seat's probes and guesses appear in `moves` as just "probe" and "guess".

    In Showdown, `clues`, `guessed` and `guesses_left` are those of the present secret, which is
    none of the words already `cracked`.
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
    rules: Rules
    # The rules import this module, so they hand over the function that makes one of their states.
    _sample: Callable[["View", Seed | None], Any] = field(compare=False)
    _setup: Setup | None = None

    def sample(self, seed: Seed | None = None) -> Any:
        """A `State` that this view could be of, to play forward. Its secrets come from the seed.

        >>> from spell_lode_widget.spellosion import new_game
        >>> view = new_game(seed=7).view(0)
        >>> view.sample(1).view(0) == view, view.sample(1) == view.sample(2)
        (True, False)
        """
        return self._sample(self, seed)

    @property
    def key(self) -> Hashable:
        """The position as a dictionary's key, whatever the order of the moves that led to it."""
        board = (tuple(cells.items()) for cells in (self.letters, self.orbs, self.owners))
        probes = tuple(len(_events(self.history, seat, "probe")) for seat in SEATS)
        return (
            (self.seat, self.rules, self.size, self.orbs_per_tile, self.theme_words),
            (*board, self.racks, self.rack_sizes, self.bag_size, self.totals, self.swaps_left),
            (frozenset(self.clues), frozenset(self.guessed), frozenset(self.cracked)),
            (self.tokens, probes, self.guesses_left),
            (self.turn, passes_in_a_row(self.history), self.ending, self.winner),
        )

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
        return tuple(sum(e.points for e in _events(self.history, seat, "play")) for seat in SEATS)

    @property
    def bonuses(self) -> tuple[int, ...]:
        """Each seat's points for cracked secrets, and the head start. Classic has neither."""
        if self.rules == "classic":
            return (0, 0)
        crackers = [event.seat for event in self.history if event.cracked]
        return (CRACK_BONUS * crackers.count(0), CRACK_BONUS * crackers.count(1) + HEAD_START)

    @property
    def squares(self) -> tuple[int, ...]:
        """How many squares each seat owns."""
        return tuple(map(list(self.owners.values()).count, SEATS))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's word points and bonuses, plus one a square, or two in Showdown."""
        parts = zip(self.points, self.bonuses, self.squares, strict=True)
        each = SQUARE_POINTS[self.rules]
        return tuple(points + bonus + each * squares for points, bonus, squares in parts)

    @property
    def cracked(self) -> tuple[str, ...]:
        """The secrets that either seat has cracked in a Showdown, oldest first."""
        return tuple(event.word for event in self.history if event.cracked and event.word)

    @property
    def swaps_left(self) -> tuple[int, ...]:
        return tuple(SWAPS - len(_events(self.history, seat, "swap")) for seat in SEATS)

    @property
    def guesses_left(self) -> tuple[int, ...]:
        hunt = present_hunt(self)
        return tuple(GUESSES - len(_events(hunt, seat, "guess")) for seat in SEATS)

    @property
    def rack(self) -> str:
        """This seat's tiles, in alphabetical order."""
        return "" if self.seat is None else self.racks[self.seat] or ""

    @property
    def tokens(self) -> int:
        """One for each green that this seat has played, less one for each probe."""
        clues = (clue for event in _events(self.history, self.seat, "play") for clue in event.clues)
        greens = sum(clue.colours.count(GREEN) for clue in clues)
        given = self._setup.tokens if self._setup and self._setup.seat == self.seat else 0
        return given + greens - len(_events(self.history, self.seat, "probe"))

    @property
    def clues(self) -> list[Clue]:
        """This seat's clues, oldest first. Once the game is over a spectator has both seats'."""
        return [clue for event in clued_events(self) for clue in event.clues]

    @property
    def guessed(self) -> tuple[str, ...]:
        guesses = _events(present_hunt(self), self.seat, "guess")
        return tuple(event.word for event in guesses if event.word)

    def __repr__(self) -> str:
        return picture_of(self).as_text()

    def _repr_svg_(self) -> str:
        return picture_of(self).as_svg()


def _events(history: Sequence[Event], seat: int | None, kind: Kind) -> list[Event]:
    return [event for event in history if event.seat == seat and event.kind == kind]


def present_hunt(view: View) -> tuple[Event, ...]:
    """The moves since the present secret was drawn."""
    starts = [step for step, event in enumerate(view.history, start=1) if event.cracked]
    return view.history[max(starts, default=0) :]


def passes_in_a_row(history: Sequence[Event]) -> int:
    """How many of the latest turns were passes. A guess is no turn."""
    passes = 0
    for event in reversed(history):
        if event.kind not in ("pass", "guess"):
            break
        passes += event.kind == "pass"
    return passes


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
    """The moves whose colours belong in this view. A position's clues come as an idle one."""
    events = present_hunt(view)
    if (setup := view._setup) and not view.cracked:
        events = (Event(setup.seat, "pass", "", clues=setup.clues), *events)
    return [e for e in events if e.clues and view.seat in (e.seat, None)]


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
    title = "Showdown" if view.rules == "showdown" else "Spellosion"
    if not view.over:
        return f"{title} ({view.theme}): {_PLAYERS[view.turn]} to move"
    if view.winner is None:
        return f"{title}: a draw"
    how = "found the secret" if view.ending == "secret" and view.rules == "classic" else "won"
    return f"{title}: {_PLAYERS[view.winner]} {how}"


def _sum(view: View, seat: int) -> str:
    squares = counted(view.squares[seat], "square")
    if view.rules == "classic":
        return f"{counted(view.points[seat], 'point')} + {squares}"
    return f"{view.points[seat] + view.bonuses[seat]} + {SQUARE_POINTS[view.rules]} × {squares}"


def _standing(view: View) -> list[str]:
    lines = [
        f"{SHAPES[seat]} {_PLAYERS[seat]}: {_sum(view, seat)} = {view.totals[seat]}"
        for seat in SEATS
    ]
    if view.seat is not None:
        rack, tokens = capitals(view.rack) or "empty", counted(view.tokens, "token")
        lines.append(f"Rack {rack}, {tokens}, {view.bag_size} in the bag")
        clues = [f"{capitals(word)} {colours}" for word, colours in view.clues]
        lines += [", ".join(clues[n : n + 3]) for n in range(0, len(clues), 3)]
    cracked = [capitals(word) for word in view.cracked]
    lines += [f"Cracked: {', '.join(cracked[n : n + 5])}" for n in range(0, len(cracked), 5)]
    if view.secret:
        lines.append(f"The secret: {capitals(view.secret)}")
    return lines
