"""Keeping rude words out of a grid of letters, where a child would read them across or down."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.lode.scoring import BOARD

_LINES = (*BOARD.rows, *zip(*BOARD.rows, strict=True))


def rude_runs(grid: Mapping[Cell, str]) -> list[Sequence[Cell]]:
    """The cells of each rude word along a row or down a column."""
    return [
        line[found.start(1) : found.end(1)]
        for line in _LINES
        for found in _rude().finditer("".join(grid[cell] for cell in line))
    ]


def with_polite_filler(
    letters: Mapping[Cell, str], filler: Collection[Cell], stock: Mapping[str, int]
) -> dict[Cell, str]:
    """The grid, with `filler` drawn again from `stock` until none of it is in a rude word."""
    grid, rng = dict(letters), SeededRandom("".join(letters.values()), "classroom/polite")
    while rude := [cell for run in rude_runs(grid) for cell in run if cell in filler]:
        grid[rng.choice(rude)] = rng.weighted(stock)
    return grid


@cache
def _rude() -> re.Pattern[str]:
    return re.compile(f"(?=({'|'.join(shipped_lines('rude-1'))}))")
