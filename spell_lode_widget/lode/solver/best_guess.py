"""Which tile to dig when none is certain: the one least likely to lose the round, all told.

The safest tile is often not that one. A dig also buys a clue, and even a mine is evidence, so each
candidate is judged by where every one of its outcomes would leave the player. Most lost rounds are
lost before a word can be spelled, so until then the search looks a second dig ahead.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.scoring import WORD_LENGTHS
from spell_lode_widget.lode.solver.counting import Tally, tally
from spell_lode_widget.lode.solver.evidence import Evidence, evidence_in
from spell_lode_widget.lode.solver.masks import AROUND, BIT, Mask, cells_of
from spell_lode_widget.lode.view import View

_EXTRA_RISK = 0.13  # a tile riskier than the safest by more than this is no candidate
_FINALISTS = 3  # candidates that get a second look
_RARE = 0.02  # an outcome less likely than this gets none
_STEPS = 14_000  # of counting, after which no further tile is looked at
_PROVEN_TILE = 0.6  # what each is worth, in open tiles
_UNSTUCK = 1.5  # and what having any is worth


def _peril(hearts: int, opened: float) -> float:
    """A rough chance of losing the round. Open tiles bring proofs, and words that earn hearts."""
    return 0.5 * 0.3 ** (hearts - 1) * float(0.72**opened) if hearts else 1.0


def best_gamble(view: View) -> Cell:
    """The tile to dig, on a board that still has a safe tile covered."""
    clues, covered, mines = evidence_in(view)
    return search(tuple(clues.items()), covered, mines, view.hearts, len(view.clues))


@lru_cache(maxsize=4096)  # the dearest positions are the first few, and they come up again
def search(
    clues: tuple[tuple[Cell, tuple[Mask, int]], ...],
    covered: Mask,
    mines: int,
    hearts: int,
    opened: int,
) -> Cell:
    """`best_gamble`, on the parts of a view that matter to it."""
    here = Position(Evidence(dict(clues), covered, mines), hearts, opened)
    lookahead = _Lookahead()
    first = lookahead.glance(here)
    finalists = sorted(first, key=first.__getitem__)[:_FINALISTS]
    second = {}
    for cell in finalists if opened < WORD_LENGTHS[0] else ():
        found = lookahead.study(here, cell)
        if lookahead.steps > 0:
            second[cell] = found
    return min(second, key=second.__getitem__, default=finalists[0])


@dataclass(frozen=True)
class Position:
    """A round as far as the mines go, with so many tiles `opened`."""

    evidence: Evidence
    hearts: int
    opened: int

    @cached_property
    def counted(self) -> Tally:
        return tally(self.evidence)

    @cached_property
    def risks(self) -> dict[Mask, float]:
        """The chance of a mine on any one tile of each group that might be safe."""
        layouts, mined, _ = self.counted
        return {tiles: n / layouts for tiles, n in mined.items() if tiles and n < layouts}

    @property
    def must_gamble(self) -> bool:
        return self.hearts > 0 and min(self.risks.values(), default=0) > 0

    def estimate(self) -> float:
        """The peril after the proven digs, or if there are none, after the safest gamble."""
        hearts, opened = self.hearts, self.opened
        if self.must_gamble:
            risk = min(self.risks.values())
            return risk * _peril(hearts - 1, opened) + (1 - risk) * _peril(hearts, opened + 1)
        if hearts and not self.risks:
            return 0.0  # the board is cleared
        return _peril(hearts, opened + _UNSTUCK + _PROVEN_TILE * self.counted.safe.bit_count())

    def candidates(self) -> list[Cell]:
        """The safer tiles, safest first, and only one of any that look alike."""
        limit = min(self.risks.values()) + _EXTRA_RISK
        unlike: dict[Hashable, Cell] = {}
        for tiles in sorted(self.risks, key=self.risks.__getitem__):
            for cell in cells_of(tiles) if self.risks[tiles] <= limit else ():
                shape = [(AROUND[cell] & group).bit_count() for group in self.risks]
                unlike.setdefault((tiles, *shape), cell)
        return list(unlike.values())

    def outcomes(self, cell: Cell) -> Iterator["Position"]:
        """The position if a tile is a mine, and then for each clue that it might show."""
        yield Position(self.evidence.given(0, BIT[cell]), self.hearts - 1, self.opened)
        dug = self.evidence.given(BIT[cell], 0)
        tiles = AROUND[cell] & dug.covered
        for need in range(tiles.bit_count() + 1):
            shown = dug._replace(clues=dug.clues | {cell: (tiles, need)})
            yield Position(shown, self.hearts, self.opened + 1)


class _Lookahead:
    """Estimates the chance of losing after each dig, until its `steps` run out."""

    def __init__(self) -> None:
        self.steps = _STEPS

    def glance(self, here: Position) -> dict[Cell, float]:
        """The peril of each candidate, one dig ahead."""
        perils = {}
        for cell in here.candidates():
            perils[cell] = sum(chance * then.estimate() for chance, then in self._after(here, cell))
            if self.steps <= 0:
                break
        return perils

    def study(self, here: Position, cell: Cell) -> float:
        """The peril of a dig, if the best gamble follows it."""
        total = 0.0
        for chance, then in self._after(here, cell):
            deeper = then.must_gamble and chance > _RARE and self.steps > 0
            total += chance * (min(self.glance(then).values()) if deeper else then.estimate())
        return total

    def _after(self, here: Position, cell: Cell) -> Iterator[tuple[float, Position]]:
        for then in here.outcomes(cell):
            self.steps -= then.counted.steps
            if then.counted.layouts:
                yield then.counted.layouts / here.counted.layouts, then
