"""Figures for a page or a slide: a board with words beneath it, and several of those together."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from unicodedata import east_asian_width
from xml.etree import ElementTree

from spell_lode_widget.display.markup import PLAIN, Style, plain, spans
from spell_lode_widget.display.svg import document, element, escape

_LINE = 20
_MARGIN = 12
_ACROSS = 3  # figures in a row

_Letter = tuple[str, Style]


def captioned(picture: str, *paragraphs: str, heading: str = "") -> str:
    """A picture over a heading, which is text, and paragraphs, which may have markup."""
    width, height, description = _measure(picture)
    texts = [[(heading, Style(bold=True))]] if heading else []
    texts += [list(spans(paragraph)) for paragraph in paragraphs]
    lines = [line for runs in texts for line in _wrap(runs, width - 2 * _MARGIN)]
    words = (
        element("text", *_written(line), x=_MARGIN, y=height + 5 + _LINE * n)
        for n, line in enumerate(lines, start=1)
    )
    whole = height + _LINE * (len(lines) + 1)
    return document(
        width,
        whole,
        "\n".join(filter(None, [heading, *map(plain, paragraphs), description])),
        element("rect", width=width, height=whole, rx=12, fill="#f3f4f8"),
        _placed(picture, 0, 0),
        element("g", *words, fill="#20222b", font_size=14, text_anchor="start"),
    )


def wrapped(words: str, width: float) -> list[str]:
    """Plain text as lines that fit a width."""
    return ["".join(letter for letter, _ in line) for line in _wrap([(words, PLAIN)], width)]


def side_by_side(figures: Sequence[str]) -> str:
    """Figures in reading order, three to a row, or four as a square."""
    across = 2 if len(figures) == 4 else min(_ACROSS, len(figures))
    widths, heights, descriptions = zip(*map(_measure, figures), strict=True)
    pitch = max(widths) + _MARGIN
    rows = (max(heights[n : n + across]) + _MARGIN for n in range(0, len(figures), across))
    tops = [0, *accumulate(rows)]
    placed = (_placed(one, n % across * pitch, tops[n // across]) for n, one in enumerate(figures))
    width, height = across * pitch - _MARGIN, tops[-1] - _MARGIN
    return document(width, height, "\n\n".join(descriptions), *placed)


def _measure(picture: str) -> tuple[float, float, str]:
    """The width, the height and the description of an `svg.document`."""
    root = ElementTree.fromstring(picture)
    return float(root.attrib["width"]), float(root.attrib["height"]), root[0].text or ""


def _placed(picture: str, x: float, y: float) -> str:
    fixed = picture.replace(' style="max-width:100%;height:auto"', "", 1)
    return element("g", fixed, transform=f"translate({x:g} {y:g})")


def _wrap(runs: Sequence[tuple[str, Style]], width: float) -> Iterator[list[_Letter]]:
    """Lines that end at a line break, or at the last space that fits, or inside a long word."""
    letters = [(letter, style) for words, style in runs for letter in words]
    text, start = "".join(letter for letter, _ in letters), 0
    while start < len(text):
        reach = accumulate(map(_width, letters[start : start + int(width)]))
        fitting = sum(each <= width for each in reach)
        ahead = text[start : start + fitting + 1] + "\n" * (start + fitting == len(text))
        line = re.match(r"(.*)\n|(.+) ", ahead)
        length = len(line[1] or line[2] or "") if line else fitting
        yield letters[start : start + length]
        start += length + bool(line)


def _width(letter: _Letter) -> float:
    """Enough for any of the fonts at 14 units, since an SVG cannot measure its own text."""
    character, style = letter
    if character in "MW@%…—" or east_asian_width(character) in "WF":
        width = 16.0
    elif character in " .,:;!'iljtfr":
        width = 5.2
    else:
        width = 13.0 if character in "mw" else 10.4 if character.isupper() else 8.9
    return width * (1.14 if style.bold else 1)


def _written(line: list[_Letter]) -> Iterator[str]:
    for style, letters in groupby(line, key=lambda letter: letter[1]):
        markup = escape("".join(letter for letter, _ in letters))
        if style != PLAIN:
            weight, slant = 700 if style.bold else 400, "italic" if style.italic else "normal"
            markup = element("tspan", markup, font_weight=weight, font_style=slant)
        if style.link:
            markup = element(
                "a", markup, href=style.link, fill="#0d5bb5", text_decoration="underline"
            )
        yield markup
