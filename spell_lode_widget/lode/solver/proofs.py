"""The simplest argument that a tile is safe, or a mine."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.gamekit.advice import Remark, Slide, slides_of
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.lode.solver.cases import by_cases
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.deduction import (
    EFFORT,
    Kind,
    Knowledge,
    Step,
    effort,
    mine_count,
    one_clue,
    simplest_steps,
    two_clues,
)
from spell_lode_widget.lode.solver.display import Line, as_boards, as_figure, lines_of
from spell_lode_widget.lode.solver.evidence import evidence_in
from spell_lode_widget.lode.solver.explanations import Teller
from spell_lode_widget.lode.solver.masks import BIT, CELL, Mask, bits_of
from spell_lode_widget.lode.view import View


@dataclass(frozen=True, repr=False)
class Proof:
    """Why `cell` is safe, or a `mine`. `kind` names the hardest step among the `remarks`."""

    cell: Cell
    mine: bool
    kind: Kind
    remarks: tuple[Remark, ...]
    _view: View = field(compare=False)

    @property
    def drawing(self) -> Drawing:
        """The whole argument: its clues and what it proves, but nothing that it supposes."""
        kept = ("clue",) if self.kind == "cases" else ("clue", "good", "bad")
        marks = {c: mark for each in self.remarks for c, mark in each.marks.items() if mark in kept}
        marks[self.cell] = "bad" if self.mine else "good"
        return Drawing(marks, caption=" ".join(each.text for each in self.remarks))

    @property
    def slides(self) -> list[Slide]:
        return slides_of(self._view, self.remarks)

    def __iter__(self) -> Iterator[Line]:
        return lines_of(self.remarks)

    def __repr__(self) -> str:
        return "\n".join(remark.text for remark in self.remarks)

    def _repr_html_(self) -> str:
        return as_boards(self._view, self.remarks)

    def _figure(self) -> str:
        return as_figure(self._view, self.remarks)


def prove(view: View, cell: Cell) -> Proof | None:
    """The proof that a covered tile is safe or is a mine, or None if it could be either."""
    evidence = evidence_in(view)
    tile = BIT.get(cell.lower(), 0) if isinstance(cell, str) else 0
    if not tile & evidence.covered:
        raise ValueError(f'cell must be a covered tile, such as "d4", and {quoted(cell)} is not.')
    counted = tally(evidence)
    return simplest_proof(view, tile) if tile & (counted.safe | counted.mines) else None


def simplest_proof(view: View, wanted: Mask) -> Proof:
    """The proof for whichever of these tiles is easiest. Every one of them must be certain."""
    knowledge = Knowledge(evidence_in(view))
    while not knowledge.known & wanted:
        knowledge.learn(
            simplest_steps(knowledge, (one_clue, two_clues, mine_count))
            or by_cases(knowledge, wanted, tally(knowledge.evidence).mines)
        )
    tile = min(bits_of(knowledge.known & wanted), key=lambda t: effort(knowledge.arguments[t]))
    steps = _trimmed(knowledge.arguments[tile])
    kind = max((step.kind for step in steps), key=EFFORT.__getitem__)
    remarks = tuple(Teller(view, knowledge.evidence).tell(steps))
    return Proof(CELL[tile], steps[-1].mined, kind, remarks, view)


def _trimmed(steps: tuple[Step, ...]) -> list[Step]:
    """An argument without the steps whose work the others do anyway."""
    kept = list(steps)
    for step in reversed(steps[:-1]):
        if _follows(fewer := [other for other in kept if other is not step]):
            kept = fewer
    return kept


def _follows(steps: list[Step]) -> bool:
    proved = 0
    for step in steps:
        if step.leans_on & ~proved:
            return False
        proved |= step.tiles
    return True
