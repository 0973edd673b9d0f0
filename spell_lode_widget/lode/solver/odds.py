"""The exact chance of a mine under each covered tile."""

from __future__ import annotations

from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from dataclasses import dataclass

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.display.heat import percent
from spell_lode_widget.display.image import Pictured
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.lode.scoring import BOARD
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.evidence import evidence_in
from spell_lode_widget.lode.solver.masks import BIT
from spell_lode_widget.lode.view import View, board_of, picture_of


def mine_odds(view: View) -> Odds:
    """The probability of a mine for each covered tile, flagged or not.

    >>> from spell_lode_widget.lode import new_game
    >>> mine_odds(new_game(seed=7).view())["d4"]
    0.25
    """
    evidence = evidence_in(view)
    layouts, mined, _ = tally(evidence)
    if not layouts:
        raise ValueError(f"No layout of {view.mine_count} mines fits the clues of this view.")
    odds = {cell: 0.0 for cell, bit in BIT.items() if bit & evidence.covered}
    for tiles, count in mined.items():
        while count and tiles:
            place = tiles.bit_length() - 1
            odds[BOARD.cells[place]] = count / layouts
            tiles ^= 1 << place
    return Odds(view, odds)


class Odds(Mapping[Cell, float], Pictured):
    """`{cell: probability}` in reading order. It draws as a board, and is a table to pandas."""

    def __init__(self, view: View, odds: dict[Cell, float]) -> None:
        self._view = view
        self._odds = odds

    def __getitem__(self, cell: Cell) -> float:
        return self._odds[cell]

    def __len__(self) -> int:
        return len(self._odds)

    def __iter__(self) -> Iterator[Cell]:
        return map(_CellRow, self._odds, self._odds.values())

    def keys(self) -> KeysView[Cell]:
        return self._odds.keys()

    def values(self) -> ValuesView[float]:
        return self._odds.values()

    def items(self) -> ItemsView[Cell, float]:
        return self._odds.items()

    @property
    def drawing(self) -> Drawing:
        return Drawing(heat=self._odds, caption="The chance of a mine under each covered tile.")

    def __repr__(self) -> str:
        board = board_of(self._view)
        rows = [f"  {''.join(f'{cell[0]:>5}' for cell in board.rows[0])}"]
        for number, row in enumerate(board.rows, start=1):
            figures = (percent(self[cell]) if cell in self else "·" for cell in row)
            rows.append(f"{number} {''.join(f'{figure:>5}' for figure in figures)}")
        return "\n".join(rows)

    def _repr_svg_(self) -> str:
        return picture_of(self._view).as_svg(self.drawing)


@dataclass(eq=False, repr=False)
class _CellRow(str):
    """A cell's name that is also a row.

    `DataFrame` refuses a dict of numbers. Of any other mapping it takes only the keys, and makes
    columns of their fields if they are dataclasses.
    """

    cell: Cell
    probability: float

    def __new__(cls, cell: Cell, probability: float) -> _CellRow:
        return super().__new__(cls, cell)

    def __reduce__(self) -> tuple[type[str], tuple[Cell]]:
        return str, (self.cell,)
