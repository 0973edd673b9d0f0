"""Building a Spell Lode board. There are always 16 mines, so laying one lifts another."""

from spell_lode_widget.core.cells import Cell, Cells, place_of
from spell_lode_widget.core.json import Json
from spell_lode_widget.gamekit.drawing import Mark
from spell_lode_widget.gamekit.moves import read_cell
from spell_lode_widget.lode.minefield import MINE, Minefield
from spell_lode_widget.lode.scoring import BOARD, MINES

_LETTERS = "mineralsgoldveintreasurenuggetssquarriespickaxesdiamondscrystals"


class Editor:
    def __init__(self) -> None:
        self.tools = {
            "mine": (
                "Mines",
                "Click to lay or lift a mine. There are always 16, so another moves.",
            ),
            "letters": ("Letters", "Type some letters, then click where they start."),
            "open": ("Opening", "Click the safe tiles that are dug before the first move."),
        }
        self.fields = {"letters": "gold"}
        self._letters = dict(zip(BOARD.cells, _LETTERS, strict=True))
        self._mines = list(BOARD.cells[-MINES:])  # the first is the next to move
        self._opening = Cells()

    def use(self, tool: str, cell: Cell) -> None:
        column, row = place_of(read_cell(cell, BOARD))
        if tool == "letters":
            laid = dict(zip(BOARD.rows[row][column:], self.fields["letters"], strict=False))
            self._letters |= laid
            self._lift(Cells(laid))
        elif tool == "open":
            if cell in self._mines:
                raise ValueError(f"{cell} is a mine. Only a safe tile can be open at the start.")
            self._opening = Cells(self._opening ^ {cell})
        elif cell in self._mines:
            self._lift(Cells([cell]))
        else:
            self._mines = [*self._mines[1:], cell]
        self._opening -= set(self._mines)

    def options(self) -> Json:
        tiles = self._letters | dict.fromkeys(self._mines, MINE)
        layout = ["".join(tiles[cell] for cell in row) for row in BOARD.rows]
        return {"layout": layout, "opening": list(self._opening)}

    def exposed(self, frame: Json) -> tuple[Json, dict[Cell, Mark]]:
        field = Minefield.read(self.options()["layout"])
        tiles: Json = {cell: {"look": "mine"} for cell in field.mines}
        for cell, letter in field.letters.items():
            tiles[cell] = {"look": "open", "letter": letter, "clue": field.clues[cell]}
        return frame | {"tiles": tiles}, dict.fromkeys(self._opening, "good")

    def _lift(self, cells: Cells) -> None:
        """Move any mines on these cells to the last free tiles of the board."""
        kept = [cell for cell in self._mines if cell not in cells]
        free = [cell for cell in BOARD.cells if cell not in cells and cell not in kept]
        self._mines = [*free[len(free) - MINES + len(kept) :], *kept]
