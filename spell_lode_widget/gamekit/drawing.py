"""What is drawn over a board: by a cell, a hint, a note or a lesson, live or in a picture."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from numbers import Real
from typing import Any, Literal, Protocol, TypeAlias, TypedDict, get_args, runtime_checkable

from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.errors import quoted

# How a cell is lit: something to look at, a clue to read, a good place, a bad place.
Mark: TypeAlias = Literal["look", "clue", "good", "bad"]
MARKS: tuple[Mark, ...] = get_args(Mark)

_CELL = re.compile(r"[a-z][1-9][0-9]?")


class DrawingJson(TypedDict, total=False):
    """A drawing as it is sent and stored. An empty part is left out."""

    marks: dict[Cell, Mark]
    heat: dict[Cell, float]
    labels: dict[Cell, str]
    paths: list[list[Cell]]
    caption: str


@dataclass(frozen=True)
class Drawing:
    """Rings, a heat map, short texts and arrows on cells, and a sentence under the board.

    >>> (Drawing({"a1": "look"}, caption="Here.") | Drawing({"a1": "bad"})).to_json()
    {'marks': {'a1': 'bad'}, 'caption': 'Here.'}
    """

    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    heat: Mapping[Cell, float] = field(default_factory=dict)
    labels: Mapping[Cell, str] = field(default_factory=dict)
    paths: tuple[tuple[Cell, ...], ...] = ()
    caption: str = ""

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __or__(self, above: "Drawing") -> "Drawing":
        """Both drawings. A heat map has a scale of its own, so the upper one hides the lower."""
        return Drawing(
            {**self.marks, **above.marks},
            above.heat or self.heat,
            {**self.labels, **above.labels},
            self.paths + above.paths,
            f"{self.caption} {above.caption}".strip(),
        )

    def to_json(self) -> DrawingJson:
        parts: DrawingJson = {}
        if self.marks:
            parts["marks"] = dict(self.marks)
        if self.heat:
            parts["heat"] = dict(self.heat)
        if self.labels:
            parts["labels"] = dict(self.labels)
        if self.paths:
            parts["paths"] = [list(path) for path in self.paths]
        if self.caption:
            parts["caption"] = self.caption
        return parts


BLANK = Drawing()


@runtime_checkable
class Drawable(Protocol):
    """A solver's result."""

    @property
    def drawing(self) -> Drawing:
        """The result, drawn on the position that it is about."""


def drawing_of(result: object) -> Drawing:
    """The drawing of a solver's result, or of a list of them together. None draws nothing."""
    if result is None:
        return BLANK
    if isinstance(result, Drawing):
        return result
    if isinstance(result, Drawable):
        return result.drawing
    if isinstance(result, list | tuple):
        together = BLANK
        for each in result[: limits.DRAWN_PATHS]:
            together |= drawing_of(each)
        return together
    raise TypeError(
        "Only a solver's result can be shown, such as odds, a hint, a proof, a word or a play, "
        f"and {quoted(result)} is none. For your own, set marks, heat, labels, paths or caption."
    )


def read_drawing(parts: Mapping[str, object], board: Grid | None = None) -> Drawing:
    """A user's or a stored drawing, checked. With no board, any name of a cell will do.

    >>> read_drawing({"marks": ["A1"], "labels": {"b2": 7}})
    Drawing(marks={'a1': 'look'}, heat={}, labels={'b2': '7'}, paths=(), caption='')
    """
    read = {
        name: _READERS[one_of("A part of a drawing", name, PARTS)](value, board)
        for name, value in parts.items()
        if value is not None
    }
    return Drawing(**read)


def checked_cell(name: str, cell: object, board: Grid | None) -> Cell:
    """A cell that the argument `name` holds, in either case."""
    lower = cell.lower() if isinstance(cell, str) else ""
    if board is None and not _CELL.fullmatch(lower):
        raise ValueError(f'{name} names {quoted(cell)}, which is not a cell such as "d4".')
    if board is not None and lower not in board:
        last = board.cells[-1]
        raise ValueError(f"{name} names {quoted(cell)}, but the board runs from a1 to {last}.")
    return lower


def by_cell(name: str, given: Any, board: Grid | None) -> Iterator[tuple[Cell, object]]:
    """The items of a mapping by cell name, which may be a pandas Series."""
    if not hasattr(given, "items"):
        raise ValueError(f"{name} must be a mapping by cell name, not {quoted(given)}.")
    return ((checked_cell(name, cell, board), value) for cell, value in given.items())


def _marks(given: object, board: Grid | None) -> dict[Cell, Mark]:
    if isinstance(given, Iterable) and not isinstance(given, str) and not hasattr(given, "items"):
        return {checked_cell("marks", cell, board): "look" for cell in given}
    marks = by_cell("marks", given, board)
    return {cell: one_of(f"The mark on {cell}", mark, MARKS) for cell, mark in marks}


def _heat(given: object, board: Grid | None) -> dict[Cell, float]:
    return {cell: _number(cell, value) for cell, value in by_cell("heat", given, board)}


def _number(cell: Cell, value: Any) -> float:
    with suppress(OverflowError):
        if isinstance(value, Real) and abs(number := float(value)) <= limits.HEAT:
            return number
    most = f"{limits.HEAT:g}"
    raise ValueError(f"The heat on {cell} must be a number up to {most}, not {quoted(value)}.")


def _labels(given: object, board: Grid | None) -> dict[Cell, str]:
    return {
        cell: _text(f"The label on {cell}", label, limits.LABEL_CHARACTERS)
        for cell, label in by_cell("labels", given, board)
    }


def _caption(given: object, board: Grid | None) -> str:
    return _text("A caption", given, limits.CAPTION_CHARACTERS)


def _text(name: str, value: object, most: int) -> str:
    """Text, which a number may stand for."""
    text = f"{value:g}" if isinstance(value, float) else str(value)
    if not isinstance(value, str | Real) or len(text) > most:
        raise ValueError(f"{name} is text of at most {most:,} characters, unlike {quoted(value)}.")
    return text


def _paths(given: object, board: Grid | None) -> tuple[tuple[Cell, ...], ...]:
    paths = (_listed(path, limits.PATH_CELLS) for path in _listed(given, limits.DRAWN_PATHS))
    return tuple(tuple(checked_cell("paths", c, board) for c in path) for path in paths if path)


def _listed(given: object, most: int) -> list[object]:
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise ValueError(
            f'paths must be lists of cells, as in [["a1", "b2"]], and {quoted(given)} is no list.'
        )
    if len(items := list(islice(given, most + 1))) > most:
        raise ValueError(
            f"A drawing has at most {limits.DRAWN_PATHS} paths, of {limits.PATH_CELLS} cells each."
        )
    return items


_READERS: dict[str, Callable[[object, Grid | None], Any]] = {
    "marks": _marks,
    "heat": _heat,
    "labels": _labels,
    "paths": _paths,
    "caption": _caption,
}
PARTS = tuple(_READERS)
