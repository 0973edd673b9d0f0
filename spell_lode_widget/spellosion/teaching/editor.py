"""Building a Spellosion position: letters, each seat's orbs, a rack and the secret."""

from spell_lode_widget.core.cells import Cell, grid, place_of
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.drawing import Mark
from spell_lode_widget.gamekit.moves import read_cell
from spell_lode_widget.spellosion.orbs import slots
from spell_lode_widget.spellosion.tiles import RACK, refill

_BOARD = grid(9)
_REST_OF_BAG = "oatsrendilpeahcogtusemirawnoebltysadfiker"
_SEATS = {"yours": 0, "rival": 1}


class Editor:
    def __init__(self) -> None:
        self.tools = {
            "yours": ("Your orbs", "Click a square to add an orb. One too many empties it."),
            "rival": ("Rival's orbs", "Click a square to add an orb. One too many empties it."),
            "letters": ("Across", "Type some letters, then click where they start."),
            "down": ("Down", "Type some letters, then click where they start."),
            "erase": ("Erase", "Click a square to clear it."),
        }
        self.fields = {"letters": "pop", "rack": "aeinrst", "secret": "wolf"}
        self._letters: dict[Cell, str] = {}
        self._orbs: dict[Cell, int] = {}
        self._owners: dict[Cell, int] = {}

    def use(self, tool: str, cell: Cell) -> None:
        column, row = place_of(read_cell(cell, _BOARD))
        if tool in _SEATS:
            self._add_orb(cell, _SEATS[tool])
        elif tool == "erase":
            for by_cell in (self._letters, self._orbs, self._owners):
                by_cell.pop(cell, None)
        else:
            down = tuple(cells[column] for cells in _BOARD.rows[row:])
            line = down if tool == "down" else _BOARD.rows[row][column:]
            self._letters |= zip(line, self.fields["letters"], strict=False)

    def options(self) -> Json:
        rack = self.fields["rack"]
        bag = rack + _REST_OF_BAG
        if len(rack) != RACK or refill("", bag)[0] != "".join(sorted(rack)):
            raise ValueError(f"A rack has {RACK} letters, with at least 2 vowels and 2 consonants.")
        position = {"letters": self._letters, "orbs": self._orbs, "owners": self._owners}
        return {"bag": bag, "secret": self.fields["secret"], **position}

    def exposed(self, frame: Json) -> tuple[Json, dict[Cell, Mark]]:
        return frame, {}

    def _add_orb(self, cell: Cell, seat: int) -> None:
        held = self._orbs.get(cell, 0) if self._owners.get(cell) == seat else 0
        if held + 1 < slots(_BOARD, cell):
            self._orbs[cell], self._owners[cell] = held + 1, seat
        else:
            del self._orbs[cell], self._owners[cell]
