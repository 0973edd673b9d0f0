"""The parts of a `Drawing` as SVG, and in words. `js/board/drawn.ts` draws them on a live board."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.display.heat import SHADES, Scale
from spell_lode_widget.display.svg import element, text
from spell_lode_widget.gamekit.drawing import Drawing, Mark

TILE = 40

# Each mark has its own dashes as well as its own colour, so it survives a photocopier.
_RINGS: dict[Mark, tuple[str, str]] = {
    "look": ("#e88f00", "9 3"),
    "clue": ("#1672e8", "4 2"),
    "good": ("#10a550", "none"),
    "bad": ("#e62020", "12 2 3 2"),
}
_ARROWS = ("#1c7ed6", "#f08c00", "#2f9e44", "#e03131", "#9c36b5", "#0ca6a0")
_PLAIN = ("#fff", "#000")
_SWATCH = 14


def heat_on(drawing: Drawing, cell: Cell, *, blank: bool) -> str:
    """A cell's shade and figure. They fill a blank tile, and keep clear of a letter or a flag."""
    scale, heat = Scale.of(drawing.heat.values()), drawing.heat.get(cell)
    words = drawing.labels.get(cell, "" if heat is None else scale.figure(heat))
    shade, ink = _PLAIN if heat is None else scale.colours(heat)
    if heat is None:
        wash = ""
    elif blank:
        wash = element("rect", width=TILE, height=TILE, rx=6, fill=shade)
    else:
        inside = {"x": 2, "y": 2, "width": TILE - 4, "height": TILE - 4, "stroke_width": 4}
        wash = element("rect", rx=4, fill=shade, fill_opacity=0.35, stroke=shade, **inside)
    if not words:
        return wash
    size = min(13 if blank else 9, (TILE - 10) / (0.68 * len(words)))
    width = 0.68 * size * len(words) + 4
    x, y = (TILE / 2, TILE / 2) if blank else (width / 2, 6)
    box = {"x": x - width / 2, "y": y - size * 0.7, "width": width, "height": size * 1.4}
    plate = "" if blank and wash else element("rect", rx=4, fill=shade, **box)
    return wash + plate + text(words, x, y, size, fill=ink, font_weight=700)


def ring(mark: Mark) -> str:
    """Dashes over a white band, which shows them on a tile of any colour."""
    colour, dashes = _RINGS[mark]

    def outline(**paint: str | float) -> str:
        return element("rect", width=TILE, height=TILE, rx=6, fill="none", **paint)

    band = outline(stroke="#fff", stroke_width=6)
    return band + outline(stroke=colour, stroke_width=4, stroke_dasharray=dashes)


def arrow(points: Sequence[tuple[float, float]], number: int) -> str:
    """A line from a disc on the first point to a head on the last."""
    colour, (x, y) = _ARROWS[number % len(_ARROWS)], points[-1]
    parts = [element("circle", cx=points[0][0], cy=points[0][1], r=8)]
    if steps := [(one, other) for one, other in pairwise(points) if one != other]:
        angle = math.atan2(y - steps[-1][0][1], x - steps[-1][0][0])
        shaft = [*points[:-1], (x - 10 * math.cos(angle), y - 10 * math.sin(angle))]
        along = " ".join(f"{x:.0f},{y:.0f}" for x, y in shaft)
        turned = f"translate({x:g} {y:g}) rotate({math.degrees(angle):.0f})"
        parts += [
            element("polyline", points=along, fill="none", stroke=colour, stroke_width=7),
            element("path", d="M5 0l-17 11v-22z", transform=turned),
        ]
    return element("g", *parts, fill=colour, stroke_linejoin="round", opacity=0.6)


def legend(drawing: Drawing, x: float, y: float) -> str:
    """The heat map's shades between its least and its most, centred on a point."""
    scale, half = Scale.of(drawing.heat.values()), _SWATCH * len(SHADES) / 2
    swatches = (
        element("rect", x=x - half + _SWATCH * n, y=y - 5, width=_SWATCH, height=10, fill=shade)
        for n, shade in enumerate(SHADES)
    )
    return (
        text(scale.figure(scale.least), x - half - 6, y, 12, text_anchor="end")
        + element("g", *swatches, stroke="#0004", stroke_width=0.5)
        + text(scale.figure(scale.most), x + half + 6, y, 12, text_anchor="start")
    )


def in_words(drawing: Drawing) -> Iterator[str]:
    """A line for each part, as a picture's text alternative.

    >>> list(in_words(Drawing({"a1": "bad"}, {"a1": 0.5}, paths=(("a1", "b2"),))))
    ['a1: marked bad, 50%', 'An arrow: a1 to b2']
    """
    scale = Scale.of(drawing.heat.values())
    for cell in Cells([*drawing.marks, *drawing.heat, *drawing.labels]):
        facts = [
            cell in drawing.marks and f"marked {drawing.marks[cell]}",
            cell in drawing.heat and scale.figure(drawing.heat[cell]),
            drawing.labels.get(cell),
        ]
        yield f"{cell}: {', '.join(fact for fact in facts if fact)}"
    yield from (f"An arrow: {' to '.join(path)}" for path in drawing.paths)
    if drawing.caption:
        yield drawing.caption
