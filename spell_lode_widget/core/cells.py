"""Cells and boards. A cell is its name: a column letter and a row number, `a1` top left."""

from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from functools import cache
from string import ascii_lowercase
from typing import TypeAlias

Cell: TypeAlias = str

_SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
_SIDES_AND_CORNERS = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))


def name_of(column: int, row: int) -> Cell:
    """The cell at a column and a row, both counted from zero.

    >>> name_of(3, 0)
    'd1'
    """
    return f"{ascii_lowercase[column]}{row + 1}"


@cache
def place_of(cell: Cell) -> tuple[int, int]:
    """A cell's column and row, both counted from zero."""
    return ascii_lowercase.index(cell[0]), int(cell[1:]) - 1


@cache
def reading_order(cell: Cell) -> int:
    """A key that sorts cells row by row from the top left."""
    column, row = place_of(cell)
    return row * len(ascii_lowercase) + column


class Cells(frozenset[Cell]):
    """A frozen set of cells that iterates in reading order, so a loop over it is repeatable.

    >>> Cells(["a2", "b1", "c1"]) - {"c1"}
    {'b1', 'a2'}
    """

    __slots__ = ()

    def __iter__(self) -> Iterator[Cell]:
        return iter(sorted(super().__iter__(), key=reading_order))

    def __sub__(self, other: AbstractSet[object]) -> "Cells":
        return Cells(self.difference(other))

    def __and__(self, other: AbstractSet[object]) -> "Cells":
        return Cells(self.intersection(other))

    def __or__(self, other: AbstractSet[Cell]) -> "Cells":  # type: ignore[override]
        return Cells(self.union(other))

    def __repr__(self) -> str:
        return "{" + ", ".join(map(repr, self)) + "}" if self else "set()"


class Grid:
    """The geometry of a board, `size` columns wide. Everything is listed in reading order.

    >>> board = grid(8)
    >>> board.around["a1"], board.beside["a1"]
    (('b1', 'a2', 'b2'), ('b1', 'a2'))
    >>> "h8" in board, "e05" in board
    (True, False)
    """

    def __init__(self, size: int, height: int) -> None:
        self.size = size
        self.height = height
        self.rows = tuple(tuple(name_of(x, y) for x in range(size)) for y in range(height))
        self.columns = tuple(zip(*self.rows, strict=True))
        self.cells = tuple(cell for row in self.rows for cell in row)
        self.around = {cell: self._steps(cell, _SIDES_AND_CORNERS) for cell in self.cells}
        self.beside = {cell: self._steps(cell, _SIDES) for cell in self.cells}

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, str) and cell in self.around

    def step(self, cell: Cell, right: int, down: int) -> Cell | None:
        """The cell that far from `cell`, or None past the edge."""
        column, row = place_of(cell)
        column, row = column + right, row + down
        within = 0 <= column < self.size and 0 <= row < self.height
        return self.rows[row][column] if within else None

    def _steps(self, cell: Cell, steps: Iterable[tuple[int, int]]) -> tuple[Cell, ...]:
        return tuple(near for step in steps if (near := self.step(cell, *step)))


@cache
def grid(size: int, height: int | None = None) -> Grid:
    """The one `Grid` of a size. It is square unless it has a height."""
    return grid(size) if height == size else Grid(size, height or size)
