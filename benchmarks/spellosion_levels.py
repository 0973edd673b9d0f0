"""How strong Spellosion's computer is at each level, and how soon it finds the secret."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil, floor, inf, sqrt
from typing import Any, TypeAlias, TypeVar

from benchmarks.figure import Figure, percentile
from spell_lode_widget.spellosion import State, View, choose_move, legal_plays, new_game

T = TypeVar("T")
Policy: TypeAlias = Callable[[View], str]

SEEDS = range(400)
Z = 1.96  # for 95% intervals


def measure() -> Iterator[Figure]:
    for strong, weak in [("hard", "normal"), ("normal", "easy")]:
        wins = sum(duel(seed, level(strong), level(weak)).winner == seed % 2 for seed in SEEDS)
        what = f"{strong.title()} beats {weak.title()}, {len(SEEDS)} games, seats alternating"
        yield Figure(what, share(wins), "at least 70%", wins >= 0.7 * len(SEEDS))
    for name, soonest, latest in [("hard", 3, 4), ("normal", 6, 8)]:
        turns = sorted(turn_of_discovery(seed, level(name)) for seed in SEEDS)
        found = share(sum(turn < inf for turn in turns))
        yield Figure(
            f"{name.title()} against a player who never guesses: the turn it finds the secret",
            f"{median(turns)}; found in {found}",
            f"{soonest} to {latest}",
            soonest <= percentile(turns, 50) <= latest,
        )
    count = sum(turn_of_discovery(seed, level("easy")) < inf for seed in SEEDS)
    what = "Easy against a player who never guesses: games in which it finds the secret"
    yield Figure(what, share(count), "at most 25%", count <= len(SEEDS) / 4)
    views = [view for seed in range(60) for view in positions(seed, orbs_per_tile=1 + seed % 2)]
    slow = percentile([seconds(level("hard"), view) for view in views], 95)
    what = f"Hard's thinking, 95th percentile of {len(views):,} positions"
    yield Figure(what, f"{1000 * slow:.0f} ms", "under 500 ms", slow < 0.5)


def level(name: str) -> Policy:
    return partial(choose_move, level=name)


def never_guesses(view: View) -> str:
    """The play that scores most, or else a swap or a pass."""
    if plays := legal_plays(view):
        return plays[0].move
    return "swap" if view.bag_size and view.swaps_left[view.turn] else "pass"


def positions(seed: int, **options: Any) -> Iterator[View]:
    """The mover's view at each turn of a game that is played out to its last word."""
    state = new_game(seed=seed, **options)
    while not state.over:
        yield (view := state.view(state.turn))
        state = state.play(never_guesses(view))


def duel(seed: int, policy: Policy, opponent: Policy) -> State:
    """The end of a game in which `policy` has seat 0 on even seeds, and seat 1 on odd ones."""
    state = new_game(seed=seed)
    while not state.over:
        state = state.play((policy if state.turn == seed % 2 else opponent)(state.view(state.turn)))
    return state


def turn_of_discovery(seed: int, policy: Policy) -> float:
    """On which of its own turns a policy finds the secret. Never is infinity."""
    end = duel(seed, policy, never_guesses)
    earlier = end.view().history[:-1]
    turns = sum(event.seat == seed % 2 and event.kind != "guess" for event in earlier)
    return turns + 1 if end.ending == "secret" else inf


def share(count: int) -> str:
    """A share of the games, with its Wilson interval."""
    games = len(SEEDS)
    middle = (count + Z**2 / 2) / (games + Z**2)
    margin = Z * sqrt(count * (games - count) / games + Z**2 / 4) / (games + Z**2)
    return f"{count / games:.0%} ({middle - margin:.0%} to {middle + margin:.0%})"


def median(ordered: Sequence[float]) -> str:
    """The median, with its interval from the order statistics."""
    middle, margin = len(ordered) / 2, Z * sqrt(len(ordered)) / 2
    low, high = ordered[floor(middle - margin) - 1], ordered[ceil(middle + margin)]
    return f"median {percentile(ordered, 50):g} ({low:g} to {high:g})"


def seconds(work: Callable[[T], object], given: T) -> float:
    start = time.process_time()
    work(given)
    return time.process_time() - start
