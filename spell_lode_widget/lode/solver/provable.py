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


def single_clue_progress(mines: Iterable[Cell], opening: Cell) -> list[int]:
    """How many tiles each round of digging opens, if no step may use more than one clue.

    The first round is the opening, and each later one digs all that is proved safe so far. The
    list is empty unless single clues settle every tile, the mines too.
    """
    hidden = mask_of(mines)
    zeros = mask_of(cell for cell, tiles in AROUND.items() if not (tiles | BIT[cell]) & hidden)
    evidence, safe = Evidence({}, EVERY_TILE, hidden.bit_count()), BIT[opening]
    opened = []
    while safe:
        covered = evidence.covered
        while safe:
            evidence = _dug(evidence, safe, hidden)
            flooded = {near for cell in cells_of(safe & zeros) for near in BOARD.around[cell]}
            safe = mask_of(flooded) & evidence.covered
        opened.append((covered - evidence.covered).bit_count())
        safe, found = evidence.plain()
        evidence = evidence.given(0, found)
    return [] if evidence.covered else opened


def _dug(evidence: Evidence, safe: Mask, hidden: Mask) -> Evidence:
    """The evidence once these safe tiles show their clues."""
    shown = {
        cell: (tiles := AROUND[cell] & evidence.covered, (tiles & hidden).bit_count())
        for cell in cells_of(safe)
    }
    return evidence._replace(clues=evidence.clues | shown).given(safe, 0)
