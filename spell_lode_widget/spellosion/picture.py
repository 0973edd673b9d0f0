"""A board as text and as SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.display.board import TILE, Backdrop, board_picture, letter, tile
from spell_lode_widget.display.svg import element, text
from spell_lode_widget.gamekit.drawing import BLANK, Drawing
from spell_lode_widget.spellosion.clues import GREEN, GREY, YELLOW
from spell_lode_widget.spellosion.plays import centre
from spell_lode_widget.words.spelling import capitals

COLOURED_TILE = 28
_BACKDROP = Backdrop(ground="#f1effc", ink="#221a4a")
SHAPES = ("▲", "■")  # an owner is a tint and a shape
_SHAPES_IN_TEXT = str.maketrans("▲■", "^#")  # Windows cannot print those to a pipe or a file
_INKS = ("#b81d63", "#00677d")
_TILES = (tile("#ffd6e8", "#e88bb4"), tile("#c4f1fa", "#62c3d8"))
_GROUNDS = ("#f8dfec", "#d5edf4")
_BADGES = {
    GREEN: ("#17803a", "#fff", "M-2.5 0l2 2 3.2-4"),
    YELLOW: ("#ffcf33", "#221a4a", "M-1.8-1.6c0-2.4 3.6-2.4 3.6 0 0 1.4-1.8 1.2-1.8 2.6m0 2v.1"),
    GREY: ("#666a78", "#fff", "M-2-2l4 4m0-4l-4 4"),
}


class Square(NamedTuple):
    slots: int
    orbs: int
    owner: int | None
    letter: str | None
    colour: str | None


@dataclass(frozen=True)
class Picture:
    """A board ready to draw, with the lines that go `below` it. `view.picture_of` makes one."""

    heading: str
    board: Grid
    squares: Mapping[Cell, Square]
    below: Sequence[str]

    def as_text(self) -> str:
        """A square is its letter, then its owner's shape and its orbs. The star is *."""
        star = centre(self.board)
        lines = ["    " + "   ".join(cell[0] for cell in self.board.rows[0])]
        for number, row in enumerate(self.board.rows, start=1):
            written = (f"{_written(self.squares[cell], star=cell == star):3}" for cell in row)
            lines.append(f"{number:<4}" + " ".join(written).rstrip())
        return "\n".join([self.heading, *lines, *self.below]).translate(_SHAPES_IN_TEXT)

    def as_svg(self, drawing: Drawing = BLANK) -> str:
        star = centre(self.board)
        return board_picture(
            self.board,
            {cell: _face(square, star=cell == star) for cell, square in self.squares.items()},
            backdrop=_BACKDROP,
            heading=self.heading,
            description=self.as_text(),
            drawing=drawing,
            blank={c for c, one in self.squares.items() if not one.letter and one.owner is None},
            footer=self.below,
        )


def _written(square: Square, *, star: bool) -> str:
    shown = capitals(square.letter or ("*" if star else "·"))
    return shown if square.owner is None else f"{shown}{SHAPES[square.owner]}{square.orbs or ''}"


def _face(square: Square, *, star: bool) -> str:
    owner = square.owner
    if square.letter:
        face = tile("#fffdf6", "#c9c2dd") if owner is None else _TILES[owner]
        face += letter(square.letter, _BACKDROP.ink, y=TILE / 2 - 4)
    else:
        ground = "#e3e0f3" if owner is None else _GROUNDS[owner]
        face = element("rect", width=TILE, height=TILE, rx=6, fill=ground)
        if star:
            face += text("★", TILE / 2, TILE / 2 - 4, 20, fill="#d98e00")
    return face + _orbs(square.slots, square.orbs, owner) + _badge(square.colour)


def coloured_word(word: str, colours: str) -> str:
    """A row of small tiles. Each has its colour's badge, so that colour is not the only signal."""
    tiles = []
    for place, (character, colour) in enumerate(zip(word, colours, strict=True)):
        fill, ink, _ = _BADGES[colour]
        face = element("rect", width=TILE, height=TILE, rx=6, fill=fill)
        face += letter(character, ink, TILE / 2 - 3, TILE / 2 + 3) + _badge(colour)
        tiles.append(element("g", face, transform=f"translate({place * (TILE + 4)})"))
    return element("g", *tiles, text_anchor="middle", transform=f"scale({COLOURED_TILE / TILE:g})")


def _orbs(count: int, held: int, owner: int | None) -> str:
    """A dot for each slot, filled for each orb, and the owner's shape in the corner."""
    ink = "#b9b3d6" if owner is None else _INKS[owner]
    # One path for all the rings, since a notebook stores 81 squares of them for every picture.
    rings = [
        f"M{TILE / 2 + 7 * (slot - (count - 1) / 2):g} {TILE - 11.2:g}a2.2 2.2 0 1 0 .1 0"
        for slot in range(count)
    ]
    dots = element("path", d="".join(rings), fill="none", stroke=ink)
    dots += element("path", d="".join(rings[:held]), fill=ink) if held else ""
    return dots if owner is None else dots + text(SHAPES[owner], 6, 6, 8, fill=ink)


def _badge(colour: str | None) -> str:
    if colour is None:
        return ""
    fill, ink, mark = _BADGES[colour]
    return element(
        "g",
        element("circle", r=6, fill=fill),
        element("path", d=mark, fill="none", stroke=ink, stroke_width=1.4, stroke_linecap="round"),
        transform=f"translate({TILE - 6} 6)",
    )
