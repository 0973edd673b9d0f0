"""How hints, reviews and lessons talk about a board, in any game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeAlias

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.json import Json

# How a cell is lit: something to look at, a clue to read, a good place, a bad place.
Mark: TypeAlias = Literal["look", "clue", "good", "bad"]
Grade: TypeAlias = Literal["good", "fair", "poor"]


@dataclass(frozen=True)
class Remark:
    """A sentence, with the cells that it names lit, and perhaps a move shown on the board."""

    text: str
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    move: str | None = None

    def to_json(self) -> Json:
        return {"text": self.text, "marks": dict(self.marks), "move": self.move}


class Hint(Protocol):
    """Advice for the seat whose view it came from."""

    @property
    def move(self) -> str:
        """The move that it recommends."""

    @property
    def ladder(self) -> tuple[tuple[Remark, ...], ...]:
        """What the Hint button shows, one rung a press, giving more away each time."""


@dataclass(frozen=True)
class Judgement:
    """A coach's opinion of one move, on what the player could know when making it.

    `grade` is None for a move that says nothing about skill. `cost` is what the choice gave away
    against `best`, and `luck` is how much better it turned out than could be expected, in points.
    `chance` is the mover's chance of winning before the move, and `lost` how much of it went.
    """

    verdict: str
    grade: Grade | None
    best: str | None = None
    cost: float = 0.0
    luck: float = 0.0
    remarks: tuple[Remark, ...] = ()
    chance: float | None = None
    lost: float = 0.0
    credit: float | None = None
    """What it counts toward accuracy, from 0 to 1. With None, its grade alone decides."""


@dataclass(frozen=True)
class Suggestion:
    """One of the best moves: the `chance` of winning after it, the `points` it scores, and why."""

    move: str
    chance: float
    points: int
    remark: Remark


def pointing(text: str) -> Remark:
    """A remark that lights the cells that it names.

    >>> pointing("Look at c3 and d4.").marks
    {'c3': 'look', 'd4': 'look'}
    """
    return Remark(text, dict.fromkeys(re.findall(r"\b[a-z][1-9]\d?\b", text), "look"))
