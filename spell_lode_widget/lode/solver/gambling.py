"""Which tile to dig when none is certain: the one least likely to lose the round, all told.

The safest tile is often not that one. A dig also buys a clue, and even a mine is evidence, so each
candidate is judged by where every one of its outcomes would leave the player.
"""

from collections.abc import Hashable, Iterator

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.solver.counting import Tally, tally
from spell_lode_widget.lode.solver.evidence import Evidence, evidence_in
from spell_lode_widget.lode.solver.masks import AROUND, BIT, cells_of, mask_of
from spell_lode_widget.lode.view import View

_EXTRA_RISK = 0.13  # a tile riskier than the safest by more than this is not considered
_STEPS = 12_000  # of counting, after which no further tile is considered
_WORTH_OF_A_PROVEN_TILE = 0.6  # in open tiles


def peril(hearts: int, opened: float) -> float:
    """A rough chance of losing the round. Open tiles bring proofs, and words that earn hearts."""
    return 0.5 * 0.3 ** (hearts - 1) * float(0.72**opened) if hearts else 1.0


def best_gamble(view: View) -> Cell:
    """The tile to dig, on a board that still has a safe tile covered."""
    evidence = evidence_in(view)
    now, perils, steps = tally(evidence), {}, 0
    for cell in _candidates(view, evidence, now):
        perils[cell] = 0.0
        for mine, then in _outcomes(evidence, cell):
            steps += then.steps
            if then.layouts:
                after = _peril_from(then, view.hearts - mine, len(view.letters) + (not mine))
                perils[cell] += after * then.layouts / now.layouts
        if steps > _STEPS:
            break
    return min(perils, key=perils.__getitem__)


def _candidates(view: View, evidence: Evidence, now: Tally) -> list[Cell]:
    """The safer tiles, safest first, and only one of those that the evidence cannot tell apart."""
    flags, groups = mask_of(view.flags), [tiles for tiles in now.mined if tiles]
    risks = {cell: now.mined[tiles] / now.layouts for tiles in groups for cell in cells_of(tiles)}
    limit = min(risks.values()) + _EXTRA_RISK
    unlike: dict[Hashable, Cell] = {}
    for cell in sorted(risks, key=lambda c: (risks[c], AROUND[c].bit_count(), BIT[c] & flags, c)):
        if risks[cell] <= limit and risks[cell] < 1:
            shape = tuple((bool(BIT[cell] & g), (AROUND[cell] & g).bit_count()) for g in groups)
            unlike.setdefault(shape, cell)
    return list(unlike.values())


def _outcomes(evidence: Evidence, cell: Cell) -> Iterator[tuple[bool, Tally]]:
    """The layouts with a mine on a tile, and then those with each clue there."""
    yield True, tally(evidence.given(0, BIT[cell]))
    dug = evidence.given(BIT[cell], 0)
    tiles = AROUND[cell] & dug.covered
    for need in range(tiles.bit_count() + 1):
        yield False, tally(dug._replace(clues=dug.clues | {cell: (tiles, need)}))


def _peril_from(then: Tally, hearts: int, opened: int) -> float:
    """The peril after the proven digs, or if there are none, after the safest gamble."""
    risk = min((count / then.layouts for tiles, count in then.mined.items() if tiles), default=1)
    if hearts == 0 or risk == 0:
        return peril(hearts, opened + _WORTH_OF_A_PROVEN_TILE * then.safe.bit_count())
    if risk == 1:
        return 0.0  # only mines are left, so the board is cleared
    return risk * peril(hearts - 1, opened) + (1 - risk) * peril(hearts, opened + 1)
