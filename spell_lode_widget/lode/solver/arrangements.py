"""The ways that mines can lie around one tile, which is where its odds come from."""

from dataclasses import dataclass, field
from itertools import combinations
from math import comb, fsum

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.display.heat import percent
from spell_lode_widget.display.table import Table
from spell_lode_widget.gamekit.advice import Remark, Slide, slides_of
from spell_lode_widget.gamekit.drawing import Drawing, Mark
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.display import as_boards, as_figure
from spell_lode_widget.lode.solver.evidence import Evidence, evidence_in
from spell_lode_widget.lode.solver.masks import BIT, Mask, bits_of, cells_of
from spell_lode_widget.lode.view import View

_MOST_WEIGHED = 400  # a clue that would make more ways than this is left to the chances
_TOLD = 12  # ways, in sentences or in pictures
_COUNTABLE = 10_000  # layouts, beyond which their number tells a reader nothing


@dataclass(frozen=True)
class Arrangement:
    """These `mines`, with the tiles between them `safe`, as so many whole `layouts` have it."""

    mines: tuple[Cell, ...]
    chance: float
    layouts: int
    safe: tuple[Cell, ...] = field(repr=False)

    @property
    def drawing(self) -> Drawing:
        return _remark_on(self, f"{_placing(self)}: {percent(self.chance)}.").drawing


class Arrangements(Table[Arrangement]):
    """Every way around one tile, likeliest first. Their chances add up to 1."""

    _view: View
    _cell: Cell
    _clues: tuple[Cell, ...]

    @property
    def drawing(self) -> Drawing:
        """The odds that the ways add up to."""
        tiles = (*self[0].mines, *self[0].safe)
        heat = {cell: self._chance_on(cell) for cell in tiles}
        return Drawing(self._looked_at(), heat, caption=f"{self._opening()} {self._sum()}")

    @property
    def remarks(self) -> tuple[Remark, ...]:
        """The likeliest ways, a sentence each, and then what they and the rest add up to."""
        told = (_remark_on(way, self._told(n, way)) for n, way in enumerate(self[:_TOLD], start=1))
        closing = Remark(f"{self._left_out()} {self._sum()}".strip(), self._looked_at())
        return Remark(self._opening(), self._looked_at()), *told, closing

    @property
    def slides(self) -> list[Slide]:
        return slides_of(self._view, self.remarks)

    def _looked_at(self) -> dict[Cell, Mark]:
        clues: dict[Cell, Mark] = dict.fromkeys(self._clues, "clue")
        return {self._cell: "look", **clues}

    def _chance_on(self, cell: Cell) -> float:
        return sum(way.layouts for way in self if cell in way.mines) / self._layouts()

    def _layouts(self) -> int:
        return sum(way.layouts for way in self)

    def _opening(self) -> str:
        if not self._clues:
            return f"No clue touches {self._cell}, so it shares the mines that are left over."
        clues = listed(f"the {self._view.clues[cell]} on {cell}" for cell in self._clues)
        return f"Mines can lie around {clues} in {counted(len(self), 'way')}."

    def _told(self, number: int, way: Arrangement) -> str:
        whole = self._layouts()
        share = f", or {way.layouts:,} of {counted(whole, 'layout')}" * (whole <= _COUNTABLE)
        return f"Way {number}. {_placing(way)}: {percent(way.chance)}{share}."

    def _left_out(self) -> str:
        if not (rest := self[_TOLD:]):
            return ""
        chance = percent(fsum(way.chance for way in rest))
        return f"That leaves out {counted(len(rest), 'more way')}, with {chance} in all."

    def _sum(self) -> str:
        cell = self._cell
        if cell in self._clues:
            return "The more layouts of the whole board have a way, the likelier it is."
        ways = sum(cell in way.mines for way in self)
        if ways in (0, len(self)):
            return f"{'Every' if ways else 'No'} way has a mine on {cell}."
        have = "way has" if ways == 1 else "ways have"
        return f"{ways} {have} a mine on {cell}, so its chance is {percent(self._chance_on(cell))}."

    def _repr_html_(self) -> str:
        opening, *ways, closing = self.remarks
        boards = as_boards(self._view, ways, numbered=False)
        return f"<p>{opening.text}</p>{boards}<p>{closing.text}</p>"

    def _figure(self) -> str:
        return as_figure(self._view, self.remarks, numbered=False)


def arrangements(view: View, cell: Cell) -> Arrangements:
    """The ways that mines can lie on the tiles of the clues that touch a covered tile.

    The chances of those that hold the tile add up to its odds. An open `cell` gives the ways to
    meet its own clue.

    >>> from spell_lode_widget.lode import position
    >>> arrangements(position(["###", "#1#"], mines=1), "a1")[0]
    Arrangement(mines=('a1',), chance=0.2, layouts=1)
    """
    evidence, name = evidence_in(view), cell.lower() if isinstance(cell, str) else ""
    tile = BIT.get(name, 0) & evidence.covered
    if not tile and name not in evidence.clues:
        raise ValueError(
            f"cell must be a covered tile, or a clue beside one, and {quoted(cell)} is neither."
        )
    touching = [clue for clue, (tiles, _) in evidence.clues.items() if tiles & tile or clue == name]
    clues, tiles, ways = _ways(evidence, touching)
    if not clues:
        tiles, ways = tile, _weighed(evidence, tile, [0, tile])
    whole = sum(ways.values())
    rows = [
        Arrangement(cells_of(mines), layouts / whole, layouts, cells_of(tiles - mines))
        for mines, layouts in ways.items()
    ]
    table = Arrangements(sorted(rows, key=lambda way: -way.layouts))
    table._view, table._cell, table._clues = view, name, clues
    return table


def _ways(evidence: Evidence, clues: list[Cell]) -> tuple[tuple[Cell, ...], Mask, dict[Mask, int]]:
    """The clues that could be taken in, their tiles, and how many layouts have each way."""
    taken, tiles, ways = [], 0, {0: 0}
    for clue in clues:
        around, need = evidence.clues[clue]
        fresh = list(bits_of(around & ~tiles))
        lacking = {mines: need - (mines & around).bit_count() for mines in ways}
        if sum(comb(len(fresh), count) for count in lacking.values()) <= _MOST_WEIGHED:
            grown = [
                mines + sum(more) for mines, n in lacking.items() for more in combinations(fresh, n)
            ]
            tiles |= around
            ways = _weighed(evidence, tiles, grown)
            taken.append(clue)
    return tuple(taken), tiles, ways


def _weighed(evidence: Evidence, tiles: Mask, ways: list[Mask]) -> dict[Mask, int]:
    """Those ways that some layout has, each with how many do."""
    counts = {mines: tally(evidence.given(tiles - mines, mines)).layouts for mines in ways}
    return {mines: layouts for mines, layouts in counts.items() if layouts}


def _placing(way: Arrangement) -> str:
    if not way.mines:
        return f"No mine on {listed(way.safe, 'or')}"
    return f"{'A mine' if len(way.mines) == 1 else 'Mines'} on {listed(way.mines)}"


def _remark_on(way: Arrangement, text: str) -> Remark:
    safe: dict[Cell, Mark] = dict.fromkeys(way.safe, "good")
    mines: dict[Cell, Mark] = dict.fromkeys(way.mines, "bad")
    return Remark(text, safe | mines, labels=dict.fromkeys(way.mines, "mine"))
