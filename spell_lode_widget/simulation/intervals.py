"""95% confidence intervals."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

from spell_lode_widget.display.chart import Estimate

_Z = 1.959963984540054
# Student's t by degrees of freedom, for the few at which the series below is poor.
_T = {1: 12.706205, 2: 4.302653, 3: 3.182446, 4: 2.776445}


def rate(successes: int, trials: int) -> Estimate:
    """A proportion with Wilson's interval, which stays honest near none and near all.

    >>> round(rate(10, 10).low, 2)
    0.72
    """
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return Estimate(successes / trials, max(0.0, centre - reach), min(1.0, centre + reach))


def mean(samples: Sequence[float]) -> Estimate:
    """A mean with Student's interval. One sample bounds nothing."""
    count, centre = len(samples), fmean(samples)
    reach = _student(count - 1) * stdev(samples) / math.sqrt(count) if count > 1 else math.inf
    return Estimate(centre, centre - reach, centre + reach)


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish–Fisher expansion."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _T.get(freedom) or math.fsum(term / freedom**power for power, term in enumerate(terms))
