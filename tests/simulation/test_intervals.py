import math
import random

import pytest
from scipy import stats

from spell_lode_widget.simulation import intervals


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 20), (7, 20), (20, 20), (970, 1000)])
def test_a_rate_has_scipy_s_wilson_interval(wins, games):
    found = intervals.rate(wins, games)
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(tuple(expected))


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6, 10, 200])
def test_a_mean_has_scipy_s_t_interval(count):
    samples = random.Random(count).choices(range(900), k=count)
    found, expected = intervals.mean(samples), stats.ttest_1samp(samples, 0).confidence_interval()
    assert found.high - found.low == pytest.approx(expected.high - expected.low, rel=0.002)
    assert found.high + found.low == pytest.approx(expected.high + expected.low)


def test_one_game_bounds_no_mean():
    assert intervals.mean([40]).high == math.inf
