"""A board as SVG: a heading, labelled rows and columns, tiles, and a drawing over them."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from spell_lode_widget.core.cells import Cell, Grid, place_of
from spell_lode_widget.display.drawn import TILE as TILE
from spell_lode_widget.display.drawn import arrow, heat_on, in_words, legend, ring
from spell_lode_widget.display.figure import wrapped
from spell_lode_widget.display.svg import document, element, text
from spell_lode_widget.gamekit.drawing import BLANK, Drawing
from spell_lode_widget.words.spelling import capitals

_PITCH = TILE + 3
_MARGIN = 24
_HEADING = 30
_LINE = 20
_NARROWEST = 7 * _PITCH  # a smaller board still has room for its heading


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
    middles = _middles(path)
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
    drawing: Drawing = BLANK,
    blank: Container[Cell] = (),
    footer: Sequence[str] = (),
) -> str:
    """A whole picture. `faces` and `lines` are markup; the heading and the footer are text.

    A `blank` cell shows nothing that the drawing's heat or label would hide.
    """
    inset = max(0, _NARROWEST - board.size * _PITCH) / 2
    width = board.size * _PITCH + 2 * (inset + _MARGIN) - 8
    below = _HEADING + _MARGIN + board.height * _PITCH + 13
    words = [text(heading, width / 2, _HEADING / 2 + 4, 14, font_weight=700)]
    if drawing.heat:
        words.append(legend(drawing, width / 2, below))
        below += _LINE
    for line in [*wrapped(drawing.caption, width - 8), *footer]:
        words.append(text(line, width / 2, below, 13))
        below += _LINE
    tiles = (_on(cell, face) for cell, face in faces.items())
    shapes = [*_labels(board), *tiles, *lines, *_drawn(drawing, board, blank)]
    return document(
        width,
        below,
        "\n".join([description, *in_words(drawing)]),
        element("rect", width=width, height=below, rx=12, fill=backdrop.ground),
        element("g", *words, fill=backdrop.ink),
        element("g", *shapes, fill=backdrop.ink, transform=f"translate({inset:g})"),
    )


def _drawn(drawing: Drawing, board: Grid, blank: Container[Cell]) -> Iterator[str]:
    """A drawing may outlast its board, so whatever lies off this one is left out."""
    for cell in board.cells:
        if heat := heat_on(drawing, cell, blank=cell in blank):
            yield _on(cell, heat)
    yield from (_on(cell, ring(mark)) for cell, mark in drawing.marks.items() if cell in board)
    for number, path in enumerate(drawing.paths):
        if all(cell in board for cell in path):
            yield arrow(_middles(path), number)


def _middles(path: Sequence[Cell]) -> list[tuple[float, float]]:
    return [(x + TILE / 2, y + TILE / 2) for x, y in map(_corner, path)]


def _corner(cell: Cell) -> tuple[int, int]:
    column, row = place_of(cell)
    return _MARGIN + column * _PITCH, _HEADING + _MARGIN + row * _PITCH


def _on(cell: Cell, markup: str) -> str:
    return element("g", markup, transform="translate({} {})".format(*_corner(cell)))


def _labels(board: Grid) -> Iterable[str]:
    for cell in board.rows[0]:
        yield text(cell[0], _corner(cell)[0] + TILE / 2, _HEADING + _MARGIN / 2, 11)
    for cell in board.columns[0]:
        yield text(cell[1:], _MARGIN / 2, _corner(cell)[1] + TILE / 2, 11)
