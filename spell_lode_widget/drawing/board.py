"""A square board as SVG: a heading, labelled rows and columns, tiles, marks and paths."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from spell_lode_widget.core.advice import Mark
from spell_lode_widget.core.cells import Cell, Grid, place_of
from spell_lode_widget.drawing.svg import document, element, text

TILE = 40
_PITCH = TILE + 3
_MARGIN = 24
_HEADING = 30
_LINE = 20

# Each mark has its own dashes as well as its own colour, so it survives a photocopier.
_RINGS: dict[Mark, tuple[str, str]] = {
    "look": ("#ffb400", "7 3"),
    "clue": ("#2f8fff", "2 3"),
    "good": ("#19c964", "none"),
    "bad": ("#ff4545", "10 3 2 3"),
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


def letter(character: str, ink: str) -> str:
    """The large capital on a tile."""
    return text(character.upper(), TILE / 2, TILE / 2, 21, fill=ink, font_weight=700)


def path_line(path: Sequence[Cell], colour: str) -> str:
    """A line through the middles of cells."""
    corners = map(_corner, path)
    points = " ".join(f"{x + TILE / 2:g},{y + TILE / 2:g}" for x, y in corners)
    return element(
        "polyline",
        points=points,
        fill="none",
        stroke=colour,
        stroke_width=9,
        stroke_opacity=0.35,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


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
        *lines,
        *(_on(cell, _ring(mark)) for cell, mark in (marks or {}).items()),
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
    colour, dashes = _RINGS[mark]
    return element(
        "rect",
        width=TILE,
        height=TILE,
        rx=6,
        fill="none",
        stroke=colour,
        stroke_width=3.5,
        stroke_dasharray=dashes,
    )
