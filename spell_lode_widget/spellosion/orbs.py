"""Orbs, waves of pops, and meltdowns."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from spell_lode_widget.core.cells import Cell, Cells, Grid


class Square(NamedTuple):
    """A square of the mover's, and the orbs now on it."""

    cell: Cell
    orbs: int


@dataclass(frozen=True)
class Stage:
    """One step of an explosion. Every square that it changes is the mover's afterwards."""

    popped: Cells
    squares: tuple[Square, ...]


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
    owned: Collection[Cell],
    new: Collection[Cell],
    orbs_per_tile: int,
) -> Explosion:
    """What follows when a player who has the `owned` squares lays tiles on the `new` ones.

    >>> from spell_lode_widget.core.cells import grid
    >>> explode(grid(7), {"a1": 1}, {"a1"}, ["b1"], 1).squares
    {'a1': 0, 'b1': 2, 'a2': 1}
    """
    touched = (near for cell in new for near in board.beside[cell] if near in owned)
    gains = dict.fromkeys(touched, 1) | dict.fromkeys(new, orbs_per_tile)
    now = {**orbs, **{cell: orbs.get(cell, 0) + gain for cell, gain in gains.items()}}
    stages = [_stage((), gains, now)]
    popped: set[Cell] = set()
    while full := [cell for cell, held in stages[-1].squares if held >= slots(board, cell)]:
        popped.update(full)
        if len(popped) == len(board.cells):
            stages.append(_stage(full, board.cells, dict.fromkeys(board.cells, 0)))
            return Explosion(tuple(stages), meltdown=True)
        stages.append(_stage(full, _pop(board, full, now), now))
    return Explosion(tuple(stages))


def _pop(board: Grid, full: Collection[Cell], orbs: dict[Cell, int]) -> set[Cell]:
    """Move the orbs of one wave, and return the squares that it reaches."""
    reached = set(full)
    for cell in full:
        orbs[cell] -= slots(board, cell)
        for near in board.beside[cell]:
            orbs[near] = orbs.get(near, 0) + 1
            reached.add(near)
    return reached


def _stage(popped: Iterable[Cell], changed: Iterable[Cell], orbs: Mapping[Cell, int]) -> Stage:
    return Stage(Cells(popped), tuple(Square(cell, orbs[cell]) for cell in Cells(changed)))
