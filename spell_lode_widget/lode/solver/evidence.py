"""What a view says about the mines: its clues, the mines hit and the total. Flags say nothing."""

from typing import NamedTuple

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.lode.solver.masks import AROUND, EVERY_TILE, Mask, mask_of
from spell_lode_widget.lode.view import View


class Evidence(NamedTuple):
    """`clues` gives each open tile's covered neighbours, and how many of those are mines."""

    clues: dict[Cell, tuple[Mask, int]]
    covered: Mask
    mines: int

    def given(self, safe: Mask, mines: Mask) -> "Evidence":
        """What is left to work out once these covered tiles are known."""
        unknown = ~(safe | mines)
        clues = {
            cell: (tiles & unknown, need - (tiles & mines).bit_count())
            for cell, (tiles, need) in self.clues.items()
            if tiles & unknown or need != (tiles & mines).bit_count()
        }
        return Evidence(clues, self.covered & unknown, self.mines - mines.bit_count())

    def plain(self) -> tuple[Mask, Mask]:
        """The safe tiles and the mines that follow from reading one clue at a time."""
        safe = mines = 0
        unsettled = list(self.clues.values())
        while True:
            clues, unsettled = unsettled, []
            for clue in clues:
                tiles, need = clue
                if (tiles & mines).bit_count() == need:
                    safe |= tiles & ~mines
                elif (tiles & ~safe).bit_count() == need:
                    mines |= tiles & ~safe
                else:
                    unsettled.append(clue)
            if len(unsettled) == len(clues):
                return safe, mines


def evidence_in(view: View) -> Evidence:
    require_view(view)
    hit = mask_of(view.hit)
    covered = mask_of(view.covered) if view._setup else EVERY_TILE - hit - mask_of(view.clues)
    clues = {
        cell: (tiles, clue - (AROUND[cell] & hit).bit_count())
        for cell, clue in view.clues.items()
        if (tiles := AROUND[cell] & covered)
    }
    return Evidence(clues, covered, view.mine_count - len(view.hit))


def require_view(view: object) -> None:
    if not isinstance(view, View):
        raise TypeError(
            f"The solver takes a Spell Lode view, such as state.view(), not {quoted(view)}."
        )
