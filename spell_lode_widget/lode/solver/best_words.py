"""Choosing the paths that score most together: on separate tiles, and no word twice.

Each path *claims* its tiles and its word, and no claim can be granted twice. Put a price on every
claim, so that no path scores more than its claims cost. Then no set can score more than all the
prices together, and a set falls short of that by at least what its paths overpay. With low prices,
that rules out most paths and most branches of an otherwise plain search.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from operator import itemgetter
from typing import TypeAlias

from spell_lode_widget.lode.scoring import BOARD, WordPath

# Claims are numbered: first the tiles, then any word that fits on the board twice.
_Claims: TypeAlias = tuple[int, ...]

_PLACE = {cell: place for place, cell in enumerate(BOARD.cells)}
_PACES = [3 * 0.9**n for n in range(30)]  # how far a price moves in each round
_LEAST_GAIN = 10 - 1e-6  # scores go up in tens, and prices carry rounding errors


def best_set(found: Sequence[WordPath], steps: int) -> tuple[list[WordPath], bool]:
    """The best of these paths together, best first, and whether `steps` proved them best."""
    if not found:
        return [], True
    paths = _by_claims(found)
    prices = _prices({claims: path.points for claims, path in paths.items()})
    search = _Search(paths, prices, steps)
    return sorted(search.best, key=lambda path: (-path.points, path.word)), search.steps >= 0


def _by_claims(found: Sequence[WordPath]) -> dict[_Claims, WordPath]:
    """The first path for each set of claims. Any other with the same claims is no better."""
    places: dict[str, dict[frozenset[int], WordPath]] = defaultdict(dict)
    for path in found:
        places[path.word].setdefault(frozenset(map(_PLACE.__getitem__, path.path)), path)
    paths: dict[_Claims, WordPath] = {}
    number = len(_PLACE)
    for word, spellings in places.items():
        twice = any(one.isdisjoint(other) for one, other in combinations(spellings, 2))
        twice |= len(word) == 1  # so that every path has two claims, and `itemgetter` gives a tuple
        for tiles, path in spellings.items():
            paths.setdefault((*sorted(tiles), *[number] * twice), path)
        number += twice
    return paths


def _prices(worth: dict[_Claims, int]) -> list[float]:
    """Low prices at which no path is a bargain.

    As in a market, a claim that several bargains want gets dearer, and one that none wants gets
    cheaper, by less each round. Any bargains left at the end are priced out.
    """
    prices = [0.0] * (max(map(max, worth)) + 1)
    for claims, points in worth.items():
        for claim in claims:
            if claim < len(_PLACE):
                prices[claim] = max(prices[claim], 0.8 * points / len(claims))
    offers = [(itemgetter(*claims), points, claims) for claims, points in worth.items()]
    for pace in _PACES:
        demand = [-1] * len(prices)
        for claims in [c for priced, points, c in offers if sum(priced(prices)) < points]:
            for claim in claims:
                demand[claim] += 1
        prices = [
            max(price + pace * min(wanted, 4), 0.0)
            for price, wanted in zip(prices, demand, strict=True)
        ]
    for priced, points, claims in offers:
        if (short := points - sum(priced(prices))) > 0:
            for claim in claims:
                prices[claim] += short / len(claims)
    return prices


class _Search:
    """Branch and bound. A set of paths is a bit mask, with those that overpay least lowest."""

    def __init__(self, paths: dict[_Claims, WordPath], prices: list[float], steps: int) -> None:
        overpaid = {c: sum(itemgetter(*c)(prices)) - path.points for c, path in paths.items()}
        order = sorted(paths, key=overpaid.__getitem__)
        self._paths = [paths[claims] for claims in order]
        self._overpaid = [overpaid[claims] for claims in order]
        self._claims = order
        self._claimants = [0] * len(prices)
        for n, claims in enumerate(order):
            for claim in claims:
                self._claimants[claim] |= 1 << n
        self._arrived: dict[int, int] = {}
        self._points = 0
        self.best: tuple[WordPath, ...] = ()
        self.steps = steps
        self._extend((), 0, (1 << len(order)) - 1, list(zip(self._claimants, prices, strict=True)))

    def _extend(
        self, taken: tuple[WordPath, ...], points: int, left: int, open_: list[tuple[int, float]]
    ) -> None:
        """Try every way to add paths from `left`. `open_` has each claim's paths and its price."""
        if points > self._points:
            self.best, self._points = taken, points
        if self._arrived.get(left, -1) >= points:
            return
        self._arrived[left] = points
        self.steps -= 1
        while self.steps >= 0:
            open_ = [(wanting, price) for paths, price in open_ if (wanting := paths & left)]
            spare = points + sum(map(itemgetter(1), open_)) - self._points - _LEAST_GAIN
            if spare < 0:
                return
            affordable = bisect_right(self._overpaid, spare)
            if left >> affordable:
                left &= (1 << affordable) - 1
                continue
            rivals, _ = max(open_, key=_urgency)
            n = (rivals & -rivals).bit_length() - 1
            rest, path = left, self._paths[n]
            for claim in self._claims[n]:
                rest &= ~self._claimants[claim]
            self._extend((*taken, path), points + path.points, rest, open_)
            left ^= 1 << n


def _urgency(claim: tuple[int, float]) -> float:
    """A dear claim that few paths want settles most when it is decided first."""
    paths, price = claim
    return (price + 0.01) / paths.bit_count()
