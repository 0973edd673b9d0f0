"""The board's sizes, and what a word is worth."""

from dataclasses import dataclass

from spell_lode_widget.core.cells import Cell, grid
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.words.spelling import capitals

BOARD = grid(8)
MINES = 16
STARTING_HEARTS = 3
MOVE_CAP = 2048
WORD_LENGTHS = range(4, 25)


@dataclass(frozen=True)
class WordPath:
    """A word, the tiles that spell it, and its points."""

    word: str
    path: tuple[Cell, ...]
    points: int

    @property
    def move(self) -> str:
        """The move that plays it."""
        return " ".join(["word", *self.path])

    @property
    def drawing(self) -> Drawing:
        return Drawing(paths=(self.path,), caption=f"{capitals(self.word)} scores {self.points}.")


def points_for(word: str) -> int:
    """Points that an accepted word earns. Only an assignment accepts one of under four letters.

    >>> [points_for(word) for word in ("a", "ore", "mine", "quarry", "minerals")]
    [10, 30, 40, 90, 180]
    """
    n = len(word)
    return 10 * n + 5 * max(n - 4, 0) * (n - 3)


def hearts_for(word: str) -> int:
    """Hearts that an accepted word earns: one, or two from six letters, or three from eight.

    >>> [hearts_for(word) for word in ("lode", "veins", "nugget", "excavation")]
    [1, 1, 2, 3]
    """
    return min(max(len(word) // 2 - 1, 1), 3)
