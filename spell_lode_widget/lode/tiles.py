"""How each tile of a view looks, for the board, the picture and the printed text alike."""

from dataclasses import dataclass
from typing import Literal

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.scoring import BOARD
from spell_lode_widget.lode.view import View


@dataclass(frozen=True)
class Tile:
    """One tile. A `mine` was never hit and a `buried` letter never dug: the ending shows those."""

    look: Literal["covered", "open", "used", "hit", "mine", "buried"]
    letter: str | None = None
    clue: int | None = None
    flag: bool = False


def tiles_of(view: View) -> dict[Cell, Tile]:
    revealed = Minefield(view.layout) if view.layout else None
    return {cell: _tile(view, cell, revealed) for cell in BOARD.cells}


def _tile(view: View, cell: Cell, revealed: Minefield | None) -> Tile:
    if cell in view.letters:
        return Tile("used" if cell in view.used else "open", view.letters[cell], view.clues[cell])
    if cell in view.hit:
        return Tile("hit")
    flag = cell in view.flags
    if revealed is None:
        return Tile("covered", flag=flag)
    if cell in revealed.mines:
        return Tile("mine", flag=flag)
    return Tile("buried", revealed.letters[cell], flag=flag)
