"""Sets of tiles as the bits of an integer, in reading order: `a1` is the lowest bit."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.scoring import BOARD

Mask: TypeAlias = int

BIT = {cell: 1 << place for place, cell in enumerate(BOARD.cells)}
CELL = {bit: cell for cell, bit in BIT.items()}
EVERY_TILE = sum(CELL)


def mask_of(cells: Iterable[Cell]) -> Mask:
    """The mask of cells that are all different."""
    return sum(map(BIT.__getitem__, cells))


def bits_of(mask: Mask) -> Iterator[Mask]:
    """Each tile of a mask, as a mask of its own."""
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest


def cells_of(mask: Mask) -> tuple[Cell, ...]:
    """The cells of a mask.

    >>> cells_of(mask_of(["a2", "c1"]))
    ('c1', 'a2')
    """
    return tuple(CELL[bit] for bit in bits_of(mask))


AROUND = {cell: mask_of(near) for cell, near in BOARD.around.items()}
