"""The last resort of a proof: suppose the opposite, or failing that, try every way."""

from collections.abc import Iterator

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.deduction import (
    Knowledge,
    Step,
    effort,
    one_clue,
    simplest_steps,
    two_clues,
)
from spell_lode_widget.lode.solver.evidence import Evidence
from spell_lode_widget.lode.solver.masks import AROUND, CELL, Mask, bits_of

_TILES_TRIED = 8


def by_cases(knowledge: Knowledge, wanted: Mask, mines: Mask) -> list[Step]:
    """Steps that prove some of the `wanted` tiles, which are certain: `mines`, or else safe."""
    tiles = list(bits_of(wanted))
    frontier = _touched(knowledge.evidence)
    tried = [tile for tile in tiles if tile & frontier][:_TILES_TRIED]
    steps = [step for tile in tried for step in _suppose(knowledge, tile, bool(tile & mines))]
    tile = (tried or tiles)[0]
    return steps or [_every_way(knowledge, tile, bool(tile & mines))]


def _suppose(knowledge: Knowledge, tile: Mask, mined: bool) -> Iterator[Step]:
    """The step that supposes the opposite and follows it to a clash, if simple steps reach one."""
    trying = knowledge.supposing(tile, mined=not mined)
    while steps := simplest_steps(trying, (one_clue, two_clues)):
        if clashes := [trying.argument(step) for step in steps if not step.tiles]:
            settled = {step for argument in knowledge.arguments.values() for step in argument}
            trial = tuple(step for step in min(clashes, key=effort) if step not in settled)
            leans_on = 0
            for step in trial:
                leans_on |= step.leans_on & knowledge.known
            yield Step("cases", (), leans_on, tile, mined, trial=trial)
            return
        trying.learn(steps)


def _every_way(knowledge: Knowledge, tile: Mask, mined: bool) -> Step:
    """The step that tries every way to meet a few clues: those that the proof cannot do without."""
    rest = knowledge.evidence.given(knowledge.safe, knowledge.mines)

    def ways(clues: dict[Cell, tuple[Mask, int]], total: bool) -> int:
        """How many ways meet these clues, or 0 if they leave the tile in doubt."""
        evidence = rest._replace(clues=clues)
        counted = tally(evidence, total=total)
        return counted.layouts if tile & (counted.mines if mined else counted.safe) else 0

    clues, total = rest.clues, not ways(rest.clues, total=False)
    for cell in sorted(clues, key=lambda cell: _nearness(cell, CELL[tile])):
        fewer = {other: clue for other, clue in clues.items() if other != cell}
        if ways(fewer, total):
            clues = fewer
    near = _touched(knowledge.evidence._replace(clues={c: (AROUND[c], 0) for c in clues}))
    leans_on = knowledge.known if total else knowledge.known & near
    return Step("cases", tuple(clues), leans_on, tile, mined, ways=ways(clues, total), total=total)


def _touched(evidence: Evidence) -> Mask:
    touched = 0
    for tiles, _ in evidence.clues.values():
        touched |= tiles
    return touched


def _nearness(cell: Cell, other: Cell) -> int:
    return (AROUND[cell] & AROUND[other]).bit_count()
