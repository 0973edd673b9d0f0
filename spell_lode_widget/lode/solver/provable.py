"""Whether a layout can be cleared with no guess."""

from collections.abc import Iterable

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.evidence import Evidence
from spell_lode_widget.lode.solver.masks import AROUND, BIT, EVERY_TILE, cells_of, mask_of


def is_provable(mines: Iterable[Cell], opening: Cell) -> bool:
    """Whether, from one safe tile, each other safe tile can be proved safe in turn.

    A tile is proved when no layout that fits the clues and the total has a mine there. That is a
    fact about the board and not about this solver, and the order of the digs cannot change it.
    """
    hidden = mask_of(mines)
    evidence, safe = Evidence({}, EVERY_TILE, hidden.bit_count()), BIT[opening]
    while safe:
        shown = {
            cell: (tiles := AROUND[cell] & evidence.covered, (tiles & hidden).bit_count())
            for cell in cells_of(safe)
        }
        evidence = evidence._replace(clues=evidence.clues | shown).given(safe, 0)
        safe, found = evidence.plain()
        evidence = evidence.given(0, found)
        safe = safe or tally(evidence).safe
    return not evidence.covered & ~hidden
