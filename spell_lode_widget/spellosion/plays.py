"""Plays: the words that new tiles form, and what they score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.spellosion.tiles import RACK

Direction: TypeAlias = Literal["across", "down"]
STEPS: dict[Direction, tuple[int, int]] = {"across": (1, 0), "down": (0, 1)}
CROSSING: dict[Direction, Direction] = {"across": "down", "down": "across"}

LONG_WORD = 5
LONG_WORD_BONUS = 5
ALL_TILES_BONUS = 20


@dataclass(frozen=True, init=False)
class Play:
    """A legal play. `words` starts with the main word, and the new `tiles` go on `cells`."""

    move: str
    points: int
    words: tuple[str, ...]
    tiles: str
    cells: tuple[Cell, ...] = field(repr=False)

    def __init__(
        self, move: str, points: int, words: tuple[str, ...], tiles: str, cells: tuple[Cell, ...]
    ) -> None:
        # A search makes hundreds, and a frozen dataclass's own `__init__` is three times as slow.
        own = self.__dict__
        own["move"], own["points"], own["words"] = move, points, words
        own["tiles"], own["cells"] = tiles, cells


@dataclass(frozen=True)
class Run:
    """An unbroken run of letters on the board, whether or not it is a word."""

    word: str
    cells: tuple[Cell, ...]


def centre(board: Grid) -> Cell:
    """The star that the first play covers."""
    return board.rows[board.size // 2][board.size // 2]


def points_for(word: str) -> int:
    """What one word scores.

    >>> points_for("wolf"), points_for("whisper")
    (4, 12)
    """
    return len(word) + (LONG_WORD_BONUS if len(word) >= LONG_WORD else 0)


def bonus_for(tiles: int) -> int:
    """What a play earns for the number of tiles that it lays."""
    return ALL_TILES_BONUS if tiles == RACK else 0


def score(words: Sequence[str], tiles: int) -> int:
    return sum(map(points_for, words)) + bonus_for(tiles)


def run_through(board: Grid, letters: Mapping[Cell, str], cell: Cell, direction: Direction) -> Run:
    """The longest run of letters in one direction that includes a lettered cell."""
    right, down = STEPS[direction]
    while (before := board.step(cell, -right, -down)) and before in letters:
        cell = before
    cells = [cell]
    while (after := board.step(cells[-1], right, down)) and after in letters:
        cells.append(after)
    return Run("".join(letters[cell] for cell in cells), tuple(cells))


def runs_formed(
    board: Grid, letters: Mapping[Cell, str], new: Mapping[Cell, str], direction: Direction
) -> list[Run]:
    """The main word of tiles laid in order along one line, then their cross words."""
    laid = {**letters, **new}
    crossing = (run_through(board, laid, cell, CROSSING[direction]) for cell in new)
    main = run_through(board, laid, next(iter(new)), direction)
    return [main, *(run for run in crossing if len(run.word) > 1)]
