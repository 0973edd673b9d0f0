"""A drawing in a picture."""

from itertools import pairwise
from xml.etree import ElementTree

import pytest

from spell_lode_widget import lode, spellosion
from spell_lode_widget.display.compact import compact
from spell_lode_widget.display.heat import SHADES, Scale
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.games import game_of

SVG = "{http://www.w3.org/2000/svg}"
DRAWING = Drawing({"a1": "bad"}, {"a1": 3, "b1": 3, "e5": 9}, {"c1": "'\"<"}, (("a1", "c3"),), "&")


def luminance(colour):
    """As WCAG defines it."""
    digits = colour[1:] if len(colour) == 7 else colour[1] * 6
    shares = (int(digits[n : n + 2], 16) / 255 for n in (0, 2, 4))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def test_more_heat_is_always_darker_and_its_figure_can_always_be_read():
    colours = list(dict.fromkeys(Scale(0, 1).colours(n / 100) for n in range(101)))
    assert [shade for shade, _ in colours] == list(SHADES)
    assert all(luminance(pale) > 1.2 * luminance(dark) for pale, dark in pairwise(SHADES))
    assert min(contrast(shade, ink) for shade, ink in colours) >= 4.5


@pytest.mark.parametrize("values", [[5], [0, 0], [-1e300, 1e300], [2, 2 + 1e-15], [1e-320, -0.0]])
def test_any_numbers_get_a_shade_and_a_short_figure(values):
    scale = Scale.of(values)
    assert all(scale.colours(v)[0] in SHADES and len(scale.figure(v)) <= 6 for v in values)


def painted(element, definitions, x=0.0, y=0.0):
    """Each shape and text in painting order, with how far it has been moved."""
    tag, moved = element.tag.removeprefix(SVG), element.get("transform", "")
    if moved.startswith("translate(") and tag == "g":
        right, down, *_ = *map(float, moved[10:-1].split()), 0
        x, y = x + right, y + down
    if tag == "use":
        right, down = (float(element.get(axis, 0)) for axis in "xy")
        yield from painted(definitions[element.get("href")[1:]], definitions, x + right, y + down)
    elif tag in ("svg", "g"):
        for child in element:
            yield from painted(child, definitions, x, y)
    elif tag != "defs":
        yield tag, element.attrib, element.text, x, y


@pytest.mark.parametrize(
    "state",
    [
        lode.new_game(seed=7, deal="no-guess").play("flag h1"),
        spellosion.new_game(seed=7, theme="animals").play("play d5 across bile"),
    ],
)
def test_a_compact_picture_paints_the_same_in_far_fewer_bytes(state):
    picture = game_of(state).picture(state.view(0), DRAWING)
    whole, short = map(ElementTree.fromstring, (picture, compact(picture)))
    definitions = {each.get("id"): each for each in short.find(f"{SVG}defs")}
    assert list(painted(short, definitions)) == list(painted(whole, {}))
    assert len(compact(picture)) < 0.7 * len(picture)
