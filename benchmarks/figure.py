"""One row of the benchmarks' table."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = "none"
    met: bool = True


def percentile(samples: Sequence[float], percent: float) -> float:
    """The sample that `percent` of the others do not exceed."""
    return sorted(samples)[min(len(samples) - 1, int(len(samples) * percent / 100))]
