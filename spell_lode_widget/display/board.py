"""A square board as SVG: a heading, labelled rows and columns, tiles, marks and paths."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from spell_lode_widget.core.cells import Cell, Grid, place_of
from spell_lode_widget.display.svg import document, element, text
from spell_lode_widget.gamekit.advice import Mark
from spell_lode_widget.words.spelling import capitals

TILE = 40
_PITCH = TILE + 3
_MARGIN = 24
_HEADING = 30
_LINE = 20

# Each mark has its own dashes as well as its own colour, so it survives a photocopier.
_RINGS: dict[Mark, tuple[str, str]] = {
    "look": ("#e88f00", "9 3"),
    "clue": ("#1672e8", "4 2"),
    "good": ("#10a550", "none"),
    "bad": ("#e62020", "12 2 3 2"),
}


@dataclass(frozen=True)
class Backdrop:
    """The colours behind and around a board's tiles."""

    ground: str
    ink: str


def tile(face: str, edge: str) -> str:
    """A tile with depth. Like all that is drawn on a cell, it fills a square of side `TILE`."""
    return element("rect", width=TILE, height=TILE, rx=6, fill=edge) + element(
        "rect", width=TILE, height=TILE - 3, rx=6, fill=face
    )


def letter(character: str, ink: str, x: float = TILE / 2, y: float = TILE / 2) -> str:
    """The large capital on a tile."""
    return text(capitals(character), x, y, 21, fill=ink, font_weight=700)


def path_line(path: Sequence[Cell], colour: str) -> str:
    """A line through the middles of cells, from a disc on the first."""
    middles = [(x + TILE / 2, y + TILE / 2) for x, y in map(_corner, path)]
    line = element(
        "polyline",
        points=" ".join(f"{x:g},{y:g}" for x, y in middles),
        fill="none",
        stroke=colour,
        stroke_width=10,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    start = element("circle", cx=middles[0][0], cy=middles[0][1], r=16, fill=colour)
    return element("g", start, line, opacity=0.38)


def board_picture(
    board: Grid,
    faces: Mapping[Cell, str],
    *,
    backdrop: Backdrop,
    heading: str,
    description: str,
    lines: Iterable[str] = (),
    marks: Mapping[Cell, Mark] | None = None,
    footer: Sequence[str] = (),
) -> str:
    """A whole picture. `faces` and `lines` are markup; the heading and the footer are text."""
    side = board.size * _PITCH
    width, bottom = side + 2 * _MARGIN - 8, _HEADING + _MARGIN + side
    height = bottom + 12 + _LINE * len(footer)
    words = [
        text(heading, width / 2, _HEADING / 2 + 4, 14, font_weight=700),
        *_labels(board),
        *(text(line, width / 2, bottom + 13 + _LINE * n, 13) for n, line in enumerate(footer)),
    ]
    return document(
        width,
        height,
        description,
        element("rect", width=width, height=height, rx=12, fill=backdrop.ground),
        element("g", *words, fill=backdrop.ink),
        *(_on(cell, face) for cell, face in faces.items()),
        *(_on(cell, _ring(mark)) for cell, mark in (marks or {}).items()),
        *lines,
    )


def _corner(cell: Cell) -> tuple[int, int]:
    column, row = place_of(cell)
    return _MARGIN + column * _PITCH, _HEADING + _MARGIN + row * _PITCH


def _on(cell: Cell, markup: str) -> str:
    return element("g", markup, transform="translate({} {})".format(*_corner(cell)))


def _labels(board: Grid) -> Iterable[str]:
    for n, row in enumerate(board.rows):
        x, y = _corner(row[n])
        yield text(row[n][0], x + TILE / 2, _HEADING + _MARGIN / 2, 11)
        yield text(str(n + 1), _MARGIN / 2, y + TILE / 2, 11)


def _ring(mark: Mark) -> str:
    """Dashes over a white band, which shows them on a tile of any colour."""
    colour, dashes = _RINGS[mark]

    def outline(**paint: str | float) -> str:
        return element("rect", width=TILE, height=TILE, rx=6, fill="none", **paint)

    band = outline(stroke="#fff", stroke_width=6)
    return band + outline(stroke=colour, stroke_width=4, stroke_dasharray=dashes)
