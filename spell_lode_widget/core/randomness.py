"""Seeded randomness that is the same on every machine and Python version, for good.

`random.shuffle` and `hash` promise no such thing, so the generator (SplitMix64) is written out.
"""

import hashlib
import secrets
import struct
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, count, islice
from typing import TypeAlias, TypeVar

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted

T = TypeVar("T")
Seed: TypeAlias = int | str

_SPAN = 2**64
_FAIR_FOR_ANY_LIST = _SPAN - 2**48
_TOO_LONG = 10**limits.SEED_CHARACTERS  # far longer, and Python would refuse to write it out

# Draws are made 64 at a time, in the lanes of one long integer, which is ten times as quick.
_STEP = 0x9E3779B97F4A7C15
_LANES = range(64)
_ONES = sum(1 << 128 * lane for lane in _LANES)
_STEPS = sum((lane + 1) * _STEP << 128 * lane for lane in _LANES)
_LOW_HALVES = (_SPAN - 1) * _ONES
_BLOCK = struct.Struct("<" + "Q8x" * len(_LANES))


def seed_text(seed: object) -> str | None:
    """A seed as it is hashed and stored, so that 7 and "7" are one seed."""
    if seed is None:
        return None
    if hasattr(seed, "__index__") and not isinstance(seed, bool):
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
        self._draws = splitmix(int.from_bytes(digest[:8], "big"))

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        return self._fair(next(self._draws), bound) % bound

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        """One of the keys, each as likely as its weight."""
        return self.many_weighted(weights, 1)[0]

    def many_weighted(self, weights: Mapping[T, int], how_many: int) -> list[T]:
        keys, totals = list(weights), list(accumulate(weights.values()))
        total = totals[-1]
        fair = filter((_SPAN - _SPAN % total).__gt__, self._draws)
        return [keys[bisect_right(totals, draw % total)] for draw in islice(fair, how_many)]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order = list(things)
        for last, draw in zip(range(len(order) - 1, 0, -1), self._draws, strict=False):
            other = (draw if draw < _FAIR_FOR_ANY_LIST else self._fair(draw, last + 1)) % (last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def shuffling(self, things: Iterable[T]) -> Iterator[T]:
        """The things in a random order, each drawn only when it is asked for."""
        left = list(things)
        while left:
            yield left.pop(self.below(len(left)))

    def _fair(self, draw: int, bound: int) -> int:
        """This draw or a later one. The very highest would favour small numbers."""
        while draw >= _SPAN - _SPAN % bound:
            draw = next(self._draws)
        return draw


def splitmix(state: int) -> Iterator[int]:
    """SplitMix64's draws from a state."""
    return chain.from_iterable(map(_block, count(state, len(_LANES) * _STEP)))


def _block(state: int) -> tuple[int, ...]:
    mixed = state % _SPAN * _ONES + _STEPS & _LOW_HALVES
    mixed = ((mixed ^ mixed >> 30) & _LOW_HALVES) * 0xBF58476D1CE4E5B9 & _LOW_HALVES
    mixed = ((mixed ^ mixed >> 27) & _LOW_HALVES) * 0x94D049BB133111EB & _LOW_HALVES
    return _BLOCK.unpack((mixed ^ mixed >> 31).to_bytes(_BLOCK.size, "little"))
