import math
from xml.etree import ElementTree

import pytest

from spell_lode_widget.display.chart import Chart, Estimate, Panel, ticks


def drawn(labels, *estimates):
    return ElementTree.fromstring(Chart(labels, [Panel("Score", estimates)])._repr_svg_())


def test_bars_and_whiskers_are_in_proportion_from_zero():
    panel = drawn(["a", "b"], Estimate(100, 50, 200), Estimate(25, 25, 25)).find("{*}g")
    long, short = (float(bar.get("width")) for bar in panel.findall("{*}rect"))
    assert long == 4 * short
    whisker = panel.find("{*}path[@fill='none']").get("d")
    assert whisker.startswith(f"M{long / 2:g} ") and f"H{long * 2:g}m" in whisker


def test_a_label_stays_text_and_the_alternative_gives_every_figure():
    picture = drawn(["<script>&"], Estimate(1200, 1100, 1300))
    assert picture.find("{*}text").text == "<script>&"
    assert picture.find("{*}title").text == "Score: <script>& 1,200 (1,100 to 1,300)."


def test_an_endless_interval_stays_inside_the_picture():
    picture = drawn(["a"], Estimate(0, -math.inf, math.inf))
    assert not any("inf" in path.get("d") for path in picture.findall(".//{*}path"))


@pytest.mark.parametrize("most", [0, 0.3, 1, 4.9, 5, 5.1, 99, 100, 101, 2500, 123_456])
def test_an_axis_reaches_its_largest_figure_in_a_few_steps(most):
    marks = ticks(most)
    assert marks[0] == 0 and marks[-1] >= most and 2 <= len(marks) <= 6
