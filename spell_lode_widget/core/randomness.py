"""Seeded randomness that is the same on every machine and Python version, for good.

`random.shuffle` and `hash` promise no such thing, so the generator (SplitMix64) is written out.
"""

import hashlib
import secrets
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import SupportsIndex, TypeAlias, TypeVar

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted

T = TypeVar("T")
Seed: TypeAlias = int | str

_SPAN = 2**64
_TOO_LONG = 10**limits.SEED_CHARACTERS  # far longer, and Python would refuse to write it out


def seed_text(seed: object) -> str | None:
    """A seed as it is hashed and stored, so that 7 and "7" are one seed."""
    if seed is None:
        return None
    if isinstance(seed, SupportsIndex) and not isinstance(seed, bool):
        seed = str(max(-_TOO_LONG, min(seed.__index__(), _TOO_LONG)))
    if not isinstance(seed, str):
        raise TypeError(f"seed must be a whole number or text, not {quoted(seed)}.")
    if len(seed) > limits.SEED_CHARACTERS:
        raise ValueError(f"seed must be at most {limits.SEED_CHARACTERS:,} characters long.")
    return seed


class SeededRandom:
    """A stream of random choices, fixed by a seed and by the purpose that they serve.

    >>> SeededRandom(7, "example").shuffled("abcd") == SeededRandom("7", "example").shuffled("abcd")
    True
    """

    def __init__(self, seed: Seed | None, purpose: str) -> None:
        text = seed_text(seed)
        key = f"{purpose}:{secrets.token_hex(16) if text is None else text}"
        digest = hashlib.sha256(key.encode("utf-8", "surrogatepass")).digest()
        self._state = int.from_bytes(digest[:8], "big")

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        fair = _SPAN - _SPAN % bound  # draws past this would favour small numbers
        while (draw := self._draw()) >= fair:
            pass
        return draw % bound

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        """One of the keys, each as likely as its weight."""
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect_right(totals, self.below(totals[-1]))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def shuffling(self, things: Iterable[T]) -> Iterator[T]:
        """The things in a random order, each drawn only when it is asked for."""
        left = list(things)
        while left:
            yield left.pop(self.below(len(left)))

    def _draw(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) % _SPAN
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % _SPAN
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _SPAN
        return mixed ^ mixed >> 31
