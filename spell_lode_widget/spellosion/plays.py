"""Plays: the words that new tiles form, and what they score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, TypeAlias

from spell_lode_widget.core.cells import Cell, Grid, place_of
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.spellosion.tiles import RACK
from spell_lode_widget.words.spelling import capitals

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

    @property
    def drawing(self) -> Drawing:
        caption = f"{listed(map(capitals, self.words))}: {self.points} points."
        labels = tile_labels(self.move, self.cells)
        return Drawing(dict.fromkeys(self.cells, "good"), labels=labels, caption=caption)


def tile_labels(move: str, cells: Sequence[Cell]) -> dict[Cell, str]:
    """The capital that a play puts on each of these cells.

    >>> tile_labels("play e5 down owl", ["e5", "e7"])
    {'e5': 'O', 'e7': 'L'}
    """
    if not cells:
        return {}
    _, start, _, word = move.split()
    return {cell: capitals(word[sum(place_of(cell)) - sum(place_of(start))]) for cell in cells}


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
    line, start = lines_through(board, direction)[cell]
    end = start + 1
    while start and line[start - 1] in letters:
        start -= 1
    while end < len(line) and line[end] in letters:
        end += 1
    return Run("".join(map(letters.__getitem__, line[start:end])), line[start:end])


@cache
def lines_through(board: Grid, direction: Direction) -> dict[Cell, tuple[tuple[Cell, ...], int]]:
    """Each cell's row or column, and its place there."""
    lines = board.rows if direction == "across" else board.columns
    return {cell: (line, place) for line in lines for place, cell in enumerate(line)}


def runs_formed(
    board: Grid, letters: Mapping[Cell, str], new: Mapping[Cell, str], direction: Direction
) -> list[Run]:
    """The main word of tiles laid in order along one line, then their cross words."""
    laid, crossing = {**letters, **new}, CROSSING[direction]
    runs = [run_through(board, laid, next(iter(new)), direction)]
    for cell in new:
        line, place = lines_through(board, crossing)[cell]
        if (place and line[place - 1] in laid) or (line[-1] != cell and line[place + 1] in laid):
            runs.append(run_through(board, laid, cell, crossing))
    return runs
