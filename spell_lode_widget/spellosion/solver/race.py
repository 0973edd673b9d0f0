"""The race to the secret, in the abstract: a seat is just its candidates, guesses and tokens."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from spell_lode_widget.spellosion.showdown import Rules
from spell_lode_widget.spellosion.solver import fitted
from spell_lode_widget.spellosion.solver.forecasts import Turn
from spell_lode_widget.spellosion.view import GUESSES

_COUNTS = (1, 2, 3, 4, 5, 6, 8, 11, 16, 24, 45, 120, 400, 2000)  # any other is rounded to these
_TOKENS = 5  # more make little difference
_PATIENCE = 0.6  # what naming the secret a turn later is worth, since the other seat may first

# The chance of each number of secrets by which one seat beats the other.
Cracks: TypeAlias = Mapping[int, float]


class Hunter(NamedTuple):
    candidates: int
    guesses: int
    tokens: int


# Who a seat may turn out to be, and the chance of each.
Hunters: TypeAlias = Iterable[tuple[Hunter, float]]


@lru_cache(maxsize=4096)
def hunter(candidates: int, guesses: int, tokens: int) -> Hunter:
    """A seat, rounded so that few are different.

    >>> hunter(52, 3, 9)
    Hunter(candidates=45, guesses=3, tokens=5)
    """
    near = min(_COUNTS, key=lambda count: max(count / candidates, candidates / count))
    return Hunter(near, guesses, max(0, min(tokens, _TOKENS)))


@cache
def _after_a_clue(seat: Hunter, rules: Rules, green: float) -> Hunters:
    """`green` is the chance that it earns a token."""
    cuts, after = fitted.CLUE_CUTS[rules], defaultdict[Hunter, float](float)
    for cut in cuts:
        left = 1 + round((seat.candidates - 1) * cut)
        after[hunter(left, seat.guesses, seat.tokens)] += (1 - green) / len(cuts)
        after[hunter(left, seat.guesses, seat.tokens + 1)] += green / len(cuts)
    return [(then, chance) for then, chance in after.items() if chance]


@cache
def _after_a_turn(seat: Hunter, turn: Turn, rules: Rules) -> Hunters:
    clue = fitted.CLUE_CHANCE[rules] if turn == "unknown" else float(turn == "clue")
    clued = [(then, clue * p) for then, p in _after_a_clue(seat, rules, fitted.GREEN_CHANCE)]
    return [(then, chance) for then, chance in [(seat, 1 - clue), *clued] if chance]


@lru_cache(maxsize=8192)
def naming(seat: Hunter, turns: tuple[Turn, ...], rules: Rules) -> tuple[float, ...]:
    """The chance that a seat, left alone, names the secret on each of its own next turns.

    It spends its guesses as well as it can. It may probe on an idle turn, or in Classic on any.

    >>> naming(Hunter(4, 3, 0), ("no clue",), "showdown")
    (0.75,)
    """
    if not turns:
        return ()
    count, plans = seat.candidates, []
    if count <= seat.guesses:
        return (1.0, *[0.0] * (len(turns) - 1))
    for tries in range(seat.guesses + 1):
        missed = hunter(count - tries, seat.guesses - tries, seat.tokens)
        plans.append(_plan(tries / count, _after_a_turn(missed, turns[0], rules), turns, rules))
        if seat.tokens and (turns[0] == "idle" or rules == "classic"):
            missed = hunter(max(1, count - tries - 1), missed.guesses, seat.tokens - 1)
            plans.append(_plan((tries + 1) / count, _after_a_clue(missed, rules, 0), turns, rules))
    return max(plans, key=_promise)


def _plan(hit: float, missed: Hunters, turns: tuple[Turn, ...], rules: Rules) -> tuple[float, ...]:
    return (hit, *[(1 - hit) * chance for chance in _naming_of(missed, turns[1:], rules)])


def _naming_of(seats: Hunters, turns: tuple[Turn, ...], rules: Rules) -> list[float]:
    chances = [0.0] * len(turns)
    for seat, share in seats:
        for turn, chance in enumerate(naming(seat, turns, rules)):
            chances[turn] += share * chance
    return chances


def _promise(chances: Sequence[float]) -> float:
    worth = 0.0
    for chance in reversed(chances):
        worth = chance + _PATIENCE * worth
    return worth


class Case(NamedTuple):
    """One way that a race may stand: its `share` of the chance, and who the two seats may be."""

    share: float
    waiting: Hunters
    moving: Hunter


def race(cases: Iterable[Case], turns: tuple[Turn, ...], rules: Rules, fresh: int) -> Cracks:
    """How the waiting seat fares over these turns. A Showdown's next secret has `fresh` candidates.

    >>> race([Case(1, [(Hunter(1, 3, 0), 1)], Hunter(4, 1, 0))], ("no clue",) * 2, "classic", 0)
    {0: 0.0, -1: 0.25, 1: 0.75}
    """
    firsts, tokens = [0.0] * len(turns), [0.0, 0.0]
    for share, waiting, moving in cases:
        names = naming(moving, turns[::2], rules), _naming_of(waiting, turns[1::2], rules)
        unnamed = [1.0, 1.0]
        for turn in range(len(turns)):
            side = turn % 2
            firsts[turn] += share * names[side][turn // 2] * unnamed[1 - side]
            unnamed[side] -= names[side][turn // 2]
        tokens[0] += share * moving.tokens
        tokens[1] += share * min(seat.tokens for seat, _ in waiting)
    cracks = defaultdict[int, float](float, {0: 1.0})
    for turn, chance in enumerate(firsts):
        side = turn % 2
        own, other = round(tokens[side]), round(tokens[1 - side])
        more = {0: 1.0} if rules == "classic" else _next_secret(turns[turn:], fresh, own, other)
        cracks[0] -= chance
        for count, share in more.items():
            cracks[(1 + count) * (1 if side else -1)] += chance * share
    return dict(cracks)


@lru_cache(maxsize=2048)
def _next_secret(turns: tuple[Turn, ...], candidates: int, own: int, other: int) -> Cracks:
    """How a seat fares that has just cracked a secret, and has the first of these turns to play."""
    cracker = _after_a_turn(hunter(candidates, GUESSES, own), turns[0], "showdown")
    case = Case(1.0, cracker, hunter(candidates, GUESSES, other))
    return race([case], turns[1:], "showdown", candidates)
