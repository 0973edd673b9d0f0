"""Whether a layout can be cleared with no guess."""

from collections.abc import Iterable

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.scoring import BOARD
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.evidence import Evidence
from spell_lode_widget.lode.solver.masks import AROUND, BIT, EVERY_TILE, Mask, cells_of, mask_of


def is_provable(mines: Iterable[Cell], opening: Cell) -> bool:
    """Whether, from one safe tile, each other safe tile can be proved safe in turn.

    A tile is proved when no layout that fits the clues and the total has a mine there. That is a
    fact about the board and not about this solver, and the order of the digs cannot change it.
    """
    hidden = mask_of(mines)
    evidence, safe = Evidence({}, EVERY_TILE, hidden.bit_count()), BIT[opening]
    while safe:
        evidence = _dug(evidence, safe, hidden)
        safe, found = evidence.plain()
        evidence = evidence.given(0, found)
        safe = safe or tally(evidence).safe
    return not evidence.covered & ~hidden


def single_clue_rounds(mines: Iterable[Cell], opening: Cell) -> int:
    """How many rounds of digging clear a board, if no step may use more than one clue.

    A round digs every tile that is proved safe so far, with its flood. The answer is 0 unless
    single clues settle every tile, the mines too.
    """
    hidden = mask_of(mines)
    zeros = mask_of(cell for cell, tiles in AROUND.items() if not (tiles | BIT[cell]) & hidden)
    evidence, safe, rounds = Evidence({}, EVERY_TILE, hidden.bit_count()), BIT[opening], -1
    while safe:
        while safe:
            evidence = _dug(evidence, safe, hidden)
            flooded = {near for cell in cells_of(safe & zeros) for near in BOARD.around[cell]}
            safe = mask_of(flooded) & evidence.covered
        safe, found = evidence.plain()
        evidence, rounds = evidence.given(0, found), rounds + 1
    return 0 if evidence.covered else rounds


def _dug(evidence: Evidence, safe: Mask, hidden: Mask) -> Evidence:
    """The evidence once these safe tiles show their clues."""
    shown = {
        cell: (tiles := AROUND[cell] & evidence.covered, (tiles & hidden).bit_count())
        for cell in cells_of(safe)
    }
    return evidence._replace(clues=evidence.clues | shown).given(safe, 0)
