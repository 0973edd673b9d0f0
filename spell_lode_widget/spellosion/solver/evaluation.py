"""What a board is worth with no search: the points by which the lead should change from here on.

A sum here is a loop or `fsum`, and there is no `exp`, so every machine gets the same figures.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from math import fsum, sqrt
from typing import NamedTuple, TypeAlias

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.spellosion.orbs import Explosion, explode
from spell_lode_widget.spellosion.solver import fitted
from spell_lode_widget.spellosion.tiles import RACK, TILES
from spell_lode_widget.words.alphabet import VOWELS

# A square's slots and orbs, whether it has a letter, and whether its owner is the next to move.
Kind: TypeAlias = tuple[int, int, bool, bool]

KNOTS = (2, 8, 14, 20, 30, 45, 60)  # counts of unplayed tiles, at which a curve has its figures
_STEPS_A_BLAST = 10


class Blast(NamedTuple):
    """The squares that a play reaches, with their orbs, and what that is worth to its player."""

    orbs: dict[Cell, int]
    swing: int
    outlook: float
    steps: int


@dataclass(frozen=True)
class Standing:
    """A board with `mover` to move, and so many `tiles` unplayed.

    `lead` is what the mover has gained on the other seat since the search began.
    """

    board: Grid
    orbs_per_tile: int
    square_points: int
    letters: Mapping[Cell, str]
    orbs: Mapping[Cell, int]
    owners: Mapping[Cell, int]
    mover: int
    tiles: int
    lead: int = 0
    _blasts: dict[tuple[Cell, ...], Blast] = field(default_factory=dict)

    @property
    def steps(self) -> int:
        """The work done so far. A step is about that of changing one square in a wave."""
        return sum([blast.steps for blast in self._blasts.values()])

    def kinds(self, next_seat: int) -> list[Kind]:
        """Each owned square's kind, were that seat the next to move."""
        beside, orbs, letters = self.board.beside, self.orbs, self.letters
        return [
            (len(beside[cell]), orbs.get(cell, 0), cell in letters, owner == next_seat)
            for cell, owner in self.owners.items()
        ]

    def lead_after(self, cells: tuple[Cell, ...], points: int) -> int:
        """The mover's lead once it has laid tiles on these cells."""
        return self.lead + points + self.square_points * self.blast(cells).swing

    def margin_after(self, cells: tuple[Cell, ...], points: int) -> float:
        """The mover's likely lead at the end, if it lays tiles on these cells, or passes."""
        _, swing, outlook, _ = self.blast(cells)
        squares = self.square_points * (swing + outlook + self._outlook)
        return self.lead + points + squares - tempo(self.tiles - len(cells))

    def after(self, cells: tuple[Cell, ...], tiles: str, points: int) -> "Standing":
        reached = self.blast(cells).orbs
        return Standing(
            self.board,
            self.orbs_per_tile,
            self.square_points,
            {**self.letters, **dict(zip(cells, tiles, strict=True))},
            {**self.orbs, **reached},
            {**self.owners, **dict.fromkeys(reached, self.mover)},
            1 - self.mover,
            self.tiles - len(cells),
            -self.lead_after(cells, points),
        )

    def explosion(self, cells: tuple[Cell, ...]) -> Explosion:
        return explode(self.board, self.orbs, self._owned, cells, self.orbs_per_tile)

    def blast(self, cells: tuple[Cell, ...]) -> Blast:
        if cells in self._blasts:
            return self._blasts[cells]
        explosion = self.explosion(cells)
        reached, steps = explosion.squares, sum([len(stage.squares) for stage in explosion.stages])
        beside, orbs, owners, worth = self.board.beside, self.orbs, self.owners, self._worth
        swing, outlook = 0, 0.0
        for cell, held in reached.items():
            slots, lettered = len(beside[cell]), cell in self.letters
            outlook += worth[slots, held, lettered or cell in cells, False]
            if cell in owners:
                taken = cell not in self._owned
                outlook -= worth[slots, orbs.get(cell, 0), lettered, taken]
                swing += 2 * taken
            else:
                swing += 1
        self._blasts[cells] = found = Blast(reached, swing, outlook, steps + _STEPS_A_BLAST)
        return found

    @cached_property
    def _owned(self) -> set[Cell]:
        return {cell for cell, owner in self.owners.items() if owner == self.mover}

    @cached_property
    def _worth(self) -> dict[Kind, float]:
        return _square_worths(self.tiles)

    @cached_property
    def _outlook(self) -> float:
        """How many more squares the mover's squares should come to, once it has moved."""
        return fsum(map(self._worth.__getitem__, self.kinds(1 - self.mover)))


def earliness(tiles: int) -> float:
    """From 0 at a game's end, when a square is worth just what it scores, to 1 at its start."""
    return min(1.0, tiles / len(TILES))


@cache
def _square_worths(tiles: int) -> dict[Kind, float]:
    """What each kind of square promises to the seat that has just moved, in squares."""
    return {kind: worth * earliness(tiles) for kind, worth in fitted.SQUARES.items()}


def rack_faults(kept: str) -> tuple[int, int]:
    """How many tiles repeat another, and how far the vowels are from two in five.

    >>> rack_faults("iiu"), rack_faults("ert")
    ((1, 2), (0, 0))
    """
    vowels = sum(tile in VOWELS for tile in kept)
    return len(kept) - len(set(kept)), (abs(5 * vowels - 2 * len(kept)) + 2) // 5


def rack_weight(bag: int) -> float:
    """Kept tiles matter less once few are left to join them."""
    return min(1.0, (bag + RACK) / (3 * RACK))


def kept_worth(kept: str, bag: int) -> float:
    """The points that keeping these tiles is worth, against drawing others."""
    twice, uneven = rack_faults(kept)
    letters = fsum([fitted.KEPT.get(tile, 0.0) for tile in kept])
    return rack_weight(bag) * (letters + twice * fitted.KEPT_TWICE + uneven * fitted.KEPT_UNEVEN)


def along(curve: Sequence[float], tiles: int) -> float:
    """A curve's figure between its knots.

    >>> along(KNOTS, 25), along(KNOTS, 99)
    (25.0, 60.0)
    """
    tiles = max(KNOTS[0], min(KNOTS[-1], tiles))
    upper = min(bisect_right(KNOTS, tiles), len(KNOTS) - 1)
    share = (tiles - KNOTS[upper - 1]) / (KNOTS[upper] - KNOTS[upper - 1])
    return curve[upper - 1] + share * (curve[upper] - curve[upper - 1])


@cache
def tempo(tiles: int) -> float:
    """The points that having the move is worth."""
    return along(fitted.TEMPO, tiles)


@cache
def spread(tiles: int) -> float:
    """How many points a margin may yet move by."""
    return along(fitted.SPREAD, tiles)


def chance_from(margin: float, unsure: float) -> float:
    """The chance that a margin ends above zero, given its spread. A draw counts half.

    >>> [round(chance_from(margin, 10), 2) for margin in (-10, 0, 10, 30)], chance_from(1, 0)
    ([0.17, 0.5, 0.83, 0.98], 1.0)
    """
    if not unsure:
        return 0.5 if margin == 0 else float(margin > 0)
    z = 0.4 * margin / unsure
    root = z + sqrt(1 + z * z)  # close to exp(z), so that this is close to the logistic curve
    odds = root * root * root * root
    return odds / (1 + odds)
