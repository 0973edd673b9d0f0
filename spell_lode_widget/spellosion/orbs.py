"""Orbs, waves of pops, and meltdowns."""

from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from spell_lode_widget.core.cells import Cell, Cells, Grid


class Stage(NamedTuple):
    """One step of an explosion: the squares that it reaches, now the mover's, with their orbs."""

    popped: tuple[Cell, ...]
    squares: tuple[tuple[Cell, int], ...]


@dataclass(frozen=True)
class Explosion:
    """What a play does to the squares. The first stage lays its orbs, and the rest are waves."""

    stages: tuple[Stage, ...]
    meltdown: bool = False

    @property
    def pops(self) -> Cells:
        return Cells(cell for stage in self.stages for cell in stage.popped)

    @property
    def squares(self) -> dict[Cell, int]:
        """Every square that it reaches, with the orbs left there."""
        return {cell: orbs for stage in self.stages for cell, orbs in stage.squares}


def slots(board: Grid, cell: Cell) -> int:
    """How many orbs fill a square: 2 in a corner, 3 on an edge, 4 inside."""
    return len(board.beside[cell])


def explode(
    board: Grid,
    orbs: Mapping[Cell, int],
    owned: Container[Cell],
    new: Collection[Cell],
    orbs_per_tile: int,
) -> Explosion:
    """What follows when a player who has the `owned` squares lays tiles on the `new` ones.

    >>> from spell_lode_widget.core.cells import grid
    >>> explode(grid(7), {"a1": 1}, {"a1"}, ["b1"], 1).squares
    {'a1': 0, 'b1': 2, 'a2': 1}
    """
    beside, now = board.beside, dict(orbs)
    gains = {near: now.get(near, 0) + 1 for cell in new for near in beside[cell] if near in owned}
    for cell in new:
        gains[cell] = now.get(cell, 0) + orbs_per_tile
    now.update(gains)
    stages = [Stage((), tuple(gains.items()))]
    popped: set[Cell] = set()
    while full := tuple([cell for cell, held in stages[-1].squares if held >= len(beside[cell])]):
        popped.update(full)
        if len(popped) == len(board.cells):
            emptied = Stage(full, tuple((cell, 0) for cell in board.cells))
            return Explosion((*stages, emptied), meltdown=True)
        stages.append(_wave(board, full, now))
    return Explosion(tuple(stages))


def _wave(board: Grid, full: tuple[Cell, ...], orbs: dict[Cell, int]) -> Stage:
    """Pop the full squares together, moving their `orbs`."""
    reached = {}
    for cell in full:
        beside = board.beside[cell]
        reached[cell] = orbs[cell] = orbs[cell] - len(beside)
        for near in beside:
            reached[near] = orbs[near] = orbs.get(near, 0) + 1
    return Stage(full, tuple(reached.items()))
