"""The colours and figures of a heat map. `js/board/heat.ts` has the same scale."""

import math
from collections.abc import Collection
from dataclasses import dataclass

# Each is darker than the last, so their order shows to the colour-blind and in black and white.
SHADES = (
    *("#bdf7ee", "#a0dcf2", "#8bc1f0", "#7aa3e8", "#7f80db"),
    *("#8056c2", "#8536a3", "#821a7a", "#6e0742"),
)
_FIRST_DARK = 5


@dataclass(frozen=True)
class Scale:
    """From the least heat to the most. Numbers that all lie between 0 and 1 are chances."""

    least: float
    most: float

    @classmethod
    def of(cls, values: Collection[float]) -> "Scale":
        least, most = min(values, default=0), max(values, default=1)
        return cls(0, 1) if least >= 0 and most <= 1 else cls(least, most)

    def colours(self, value: float) -> tuple[str, str]:
        """A value's shade, and ink that shows on it. Only the two ends get the outermost shades."""
        share = (value - self.least) / (self.most - self.least or 1)
        shade = len(SHADES) - 1 if value == self.most else math.ceil(share * (len(SHADES) - 2))
        return SHADES[shade], "#000" if shade < _FIRST_DARK else "#fff"

    def figure(self, value: float) -> str:
        """A value in a few characters.

        >>> [Scale(-5, 1e9).figure(value) for value in (-0.5, 2 / 3, 1234, 56_789, 1e9)]
        ['-0.5', '0.667', '1234', '5.7e4', '1e9']
        """
        if (self.least, self.most) == (0, 1):
            return percent(value)
        if value and not 0.01 <= abs(value) < 10_000:
            digits, power = f"{value:.1e}".split("e")
            return f"{float(digits):g}e{int(power)}"
        return f"{value + 0:.{4 if abs(value) >= 999.5 else 3}g}"


def percent(chance: float) -> str:
    """A chance in figures. Only a certainty is written as 0% or 100%.

    >>> [percent(chance) for chance in (0, 0.001, 0.25, 0.999, 1)]
    ['0%', '1%', '25%', '99%', '100%']
    """
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"
