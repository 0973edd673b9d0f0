"""A board as text and as SVG."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.display.board import TILE, Backdrop, board_picture, letter, tile
from spell_lode_widget.display.svg import element, text
from spell_lode_widget.gamekit.drawing import BLANK, Drawing
from spell_lode_widget.words.spelling import capitals

_BACKDROP = Backdrop(ground="#f6eddc", ink="#3a2a1a")
_CLUE_INKS = ("#75664f", "#1557c0", "#17702f", "#c21f1f", "#6b2fb3", "#8a3d00")
_EARTH = tile("#96663a", "#5f3d1e")
_FLAG = element("path", d="M14 30V8l16 6-14 6v10z", fill="#ffd23f", stroke="#3a2a1a")
_MINE = element("circle", cx=20, cy=19, r=8, fill="#241a12") + element(
    "path", d="M20 7v24M8 19h24M12 11l16 16M28 11L12 27", stroke="#241a12", stroke_width=2.5
)


@dataclass(frozen=True)
class Tile:
    """One tile. A `mine` was never hit and a `buried` letter never dug: the ending shows those.

    An open tile of a teacher's position may have a clue and no letter.
    """

    look: Literal["covered", "open", "used", "hit", "mine", "buried"]
    letter: str | None = None
    clue: int | None = None
    flag: bool = False


@dataclass(frozen=True)
class Picture:
    """A board ready to draw. `view.picture_of` makes one."""

    heading: str
    board: Grid
    tiles: Mapping[Cell, Tile]

    def as_text(self) -> str:
        """An open tile is its letter (small once used) and clue. F is a flag, X! a mine hit."""
        lines = ["   " + "  ".join(cell[0] for cell in self.board.rows[0])]
        for number, row in enumerate(self.board.rows, start=1):
            written = (f"{_written(self.tiles[cell]):2}" for cell in row)
            lines.append(f"{number}  " + " ".join(written).rstrip())
        return "\n".join([self.heading, *lines])

    def as_svg(self, drawing: Drawing = BLANK) -> str:
        return board_picture(
            self.board,
            {cell: _face(shown) for cell, shown in self.tiles.items()},
            backdrop=_BACKDROP,
            heading=self.heading,
            description=self.as_text(),
            drawing=drawing,
            blank={cell for cell, shown in self.tiles.items() if shown == Tile("covered")},
        )


def _written(shown: Tile) -> str:
    match shown.look:
        case "open":
            return capitals(f"{shown.letter or ''}{shown.clue}")
        case "used":
            return f"{shown.letter}{shown.clue}"
        case "buried":
            return capitals(f"{shown.letter}")
        case "hit":
            return "X!"
        case "mine":
            return "*"
        case "covered":
            return "F" if shown.flag else "·"


def _face(shown: Tile) -> str:
    match shown.look:
        case "open":
            return tile("#fffdf6", "#cdbb99") + _letter_and_clue(shown, "#2c2014")
        case "used":
            return tile("#ebe0c9", "#ddd0b4") + _letter_and_clue(shown, "#a8987c")
        case "buried":
            return _EARTH + letter(shown.letter or "", "#f3e3c8")
        case "hit":
            return tile("#f0644f", "#9c2b1c") + _MINE
        case "mine":
            return _EARTH + _MINE
        case "covered":
            return _EARTH + (_FLAG if shown.flag else "")


def _letter_and_clue(shown: Tile, ink: str) -> str:
    clue = shown.clue or 0
    clue_ink = _CLUE_INKS[min(clue, len(_CLUE_INKS) - 1)]
    if shown.letter is None:
        return letter(str(clue), clue_ink)
    corner = text(str(clue), TILE - 8, 9, 11, fill=clue_ink, font_weight=700)
    return letter(shown.letter, ink, x=TILE / 2 - 3, y=TILE / 2 + 2) + corner
