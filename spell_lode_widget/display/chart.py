"""A chart of estimates: a bar for each, with a whisker across its interval."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from spell_lode_widget.display.image import Pictured
from spell_lode_widget.display.svg import document, element, text

_LABELS, _PLOT, _FIGURES = 130, 210, 62  # widths
_TOP, _ROW, _AXIS = 38, 28, 30  # heights
_LABEL_CHARACTERS = 16
_PAPER, _INK, _FAINT, _RULE = "#fbfaf7", "#26221c", "#655f55", "#dedad1"
_BARS = ("#e9b44c", "#7db8d9")


@dataclass(frozen=True)
class Estimate:
    """A figure, and the ends of the interval around it. An end may be infinite."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Panel:
    """One measure, with an estimate for each label. `unit` follows each figure."""

    title: str
    estimates: Sequence[Estimate]
    unit: str = ""
    most: float | None = None


@dataclass(frozen=True, repr=False)
class Chart(Pictured):
    """Panels side by side, which share a row for each label. Every axis starts at zero.

    >>> Chart(["ours"], [Panel("Wins", [Estimate(60, 50.2, 69.1)], unit="%")])
    Wins: ours 60% (50% to 69%).
    """

    labels: Sequence[str]
    panels: Sequence[Panel]

    def __repr__(self) -> str:
        return " ".join(self._sentence(panel) for panel in self.panels)

    def _repr_svg_(self) -> str:
        width = _LABELS + len(self.panels) * (_PLOT + _FIGURES)
        height = _TOP + len(self.labels) * _ROW + _AXIS
        parts = [element("rect", width=width, height=height, rx=8, fill=_PAPER)]
        for row, label in enumerate(self.labels):
            short = (
                label if len(label) <= _LABEL_CHARACTERS else label[: _LABEL_CHARACTERS - 1] + "…"
            )
            parts.append(text(short, _LABELS - 10, _middle(row), 13, text_anchor="end", fill=_INK))
        for index, panel in enumerate(self.panels):
            shift = f"translate({_LABELS + index * (_PLOT + _FIGURES)})"
            parts.append(element("g", *_drawn(panel, _BARS[index % len(_BARS)]), transform=shift))
        return document(width, height, repr(self), *parts)

    def _sentence(self, panel: Panel) -> str:
        unit = panel.unit
        figures = (
            f"{label} {each.value:,.0f}{unit} ({each.low:,.0f}{unit} to {each.high:,.0f}{unit})"
            for label, each in zip(self.labels, panel.estimates, strict=True)
        )
        return f"{panel.title}: {', '.join(figures) or 'none'}."


def ticks(most: float) -> range:
    """Round numbers from zero that reach `most` in at most five steps.

    >>> list(ticks(730))
    [0, 200, 400, 600, 800]
    """
    most = max(most, 1)
    power = 10 ** max(0, math.floor(math.log10(most / 5)))
    step = next(power * size for size in (1, 2, 5, 10) if most <= 5 * power * size)
    return range(0, math.ceil(most / step) * step + 1, step)


def _drawn(panel: Panel, colour: str) -> Iterator[str]:
    ends = (each.high if math.isfinite(each.high) else each.value for each in panel.estimates)
    marks = ticks(panel.most or max(ends, default=0))
    bottom = _TOP + len(panel.estimates) * _ROW

    def across(value: float) -> float:
        return _PLOT * min(max(value / marks[-1], 0), 1)

    yield text(panel.title, 0, _TOP / 2, 13, text_anchor="start", font_weight=600, fill=_INK)
    for mark in marks:
        yield element("path", d=f"M{across(mark):g} {_TOP}V{bottom}", stroke=_RULE)
        yield text(f"{mark:,}{panel.unit}", across(mark), bottom + 12, 11, fill=_FAINT)
    for row, each in enumerate(panel.estimates):
        y, low, high = _middle(row), across(each.low), across(each.high)
        yield element("rect", y=y - 9, width=across(each.value), height=18, rx=2, fill=colour)
        if math.isfinite(each.high):
            whisker = f"M{low:g} {y - 5:g}v10m0 -5H{high:g}m0 -5v10"
            yield element("path", d=whisker, stroke=_INK, stroke_width=1.5, fill="none")
        figure = f"{each.value:,.0f}{panel.unit}"
        yield text(figure, _PLOT + 8, y, 13, text_anchor="start", fill=_INK)


def _middle(row: int) -> float:
    return _TOP + (row + 0.5) * _ROW
