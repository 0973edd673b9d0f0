"""How hints, reviews and lessons talk about a board, in any game."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypedDict, runtime_checkable

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.gamekit.drawing import Drawing, DrawingJson, Mark

Grade: TypeAlias = Literal["good", "fair", "poor"]

_CELL = re.compile(r"\b[a-z][1-9]\d?\b")


class RemarkJson(TypedDict):
    text: str
    drawing: DrawingJson
    move: str | None


@dataclass(frozen=True)
class Remark:
    """A sentence, with the cells that it names lit, and perhaps a move shown on the board."""

    text: str
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    move: str | None = None
    labels: Mapping[Cell, str] = field(default_factory=dict, repr=False)

    @property
    def drawing(self) -> Drawing:
        """The sentence is its caption, and a move through several cells is an arrow."""
        path = tuple(_CELL.findall(self.move or ""))
        return Drawing(self.marks, {}, self.labels, (path,) if len(path) > 1 else (), self.text)

    def to_json(self) -> RemarkJson:
        drawing = replace(self.drawing, caption="")
        return {"text": self.text, "drawing": drawing.to_json(), "move": self.move}


class Slide(NamedTuple):
    """One step of a solver's reasoning: a game's view, and what is drawn on it."""

    view: Any
    drawing: Drawing


@runtime_checkable
class Reasoned(Protocol):
    """A solver's result that can be stepped through."""

    @property
    def slides(self) -> Sequence[Slide]: ...


def slides_of(view: object, remarks: Iterable[Remark]) -> list[Slide]:
    return [Slide(view, remark.drawing) for remark in remarks]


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
    return Remark(text, dict.fromkeys(_CELL.findall(text), "look"))
