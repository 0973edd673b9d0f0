"""Whether the chance of winning is true on games that it was not fitted to, and accuracy too."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize  # type: ignore[import-untyped, unused-ignore]
from scipy.special import expit  # type: ignore[import-untyped, unused-ignore]

from benchmarks.figure import Figure
from benchmarks.spellosion_levels import level
from benchmarks.spellosion_showdown import states
from spell_lode_widget import lode, review, spellosion

GAMES = {"showdown": range(5000, 5400), "classic": range(5000, 6000)}
ROUNDS = range(3000)
REVIEWED = range(20)  # games of each pair of levels
LEVELS = ("expert", "hard", "normal", "easy")
FEWEST = 100  # positions in a tenth, for it to count


class Prediction(NamedTuple):
    """A seat's chance, its lead in points, and how the game ended for it. A draw is a half."""

    chance: float
    lead: int
    result: float


def measure() -> Iterator[Figure]:
    for rules, seeds in GAMES.items():
        found = [each for seed in seeds for each in between_experts(seed, rules)]
        yield from calibration(f"{rules.title()}, {len(seeds):,} games between Experts", found)
    found = [each for seed in ROUNDS for each in by_the_autoplayer(seed)]
    yield from calibration(f"Spell Lode, {len(ROUNDS):,} rounds", found)
    yield from accuracy()


def between_experts(seed: int, rules: str) -> list[Prediction]:
    """The mover's prediction at the start of each turn."""
    state, seen = spellosion.new_game(seed=seed, rules=rules), []
    while not state.over:
        view = state.view(seat := state.turn)
        if not (view.history and view.history[-1].kind == "guess"):
            lead = view.totals[seat] - view.totals[1 - seat]
            seen.append((spellosion.win_chance(view), lead, seat))
        state = state.play(spellosion.choose_move(view, level="expert"))
    return [
        Prediction(chance, lead, 0.5 if state.winner is None else state.winner == seat)
        for chance, lead, seat in seen
    ]


def by_the_autoplayer(seed: int) -> list[Prediction]:
    """Before each of the first ten digs, and every tenth after. Two rounds in three start short of
    hearts, or the lower half of the scale would be all but empty."""
    state, views = replace(lode.new_game(seed=seed), hearts=1 + seed % 3), []
    while state.status == "digging":
        views.append(state.view())
        state = state.play(lode.choose_move(views[-1]))
    return [
        Prediction(lode.win_chance(view), view.score, state.status == "cleared")
        for view in (*views[:10], *views[10::10])
    ]


def calibration(what: str, predictions: Sequence[Prediction]) -> Iterator[Figure]:
    chance, lead, result = np.array(predictions, dtype=float).T
    tenths = [np.minimum(chance * 10, 9).astype(int) == tenth for tenth in range(10)]
    pairs = [(chance[t].mean(), result[t].mean()) for t in tenths if t.sum() >= FEWEST]
    worst = max(abs(said - won) for said, won in pairs)
    table = ", ".join(f"{100 * said:.0f}→{100 * won:.0f}" for said, won in pairs)
    yield Figure(
        f"{what}: the chance given and the share won, by tenths of {len(chance):,} positions",
        f"at most {100 * worst:.1f} points apart ({table})",
        "within 5",
        worst <= 0.05,
    )
    ours = np.mean((chance - result) ** 2)
    by_lead = minimize(
        lambda w: np.mean((expit(w[0] + w[1] * lead / 50) - result) ** 2), [0, 1]
    ).fun
    yield Figure(
        f"{what}: Brier score, against the best logistic curve of the lead in points",
        f"{ours:.3f}, against {by_lead:.3f}",
        "lower",
        ours < by_lead,
    )


def accuracy() -> Iterator[Figure]:
    """Each level plays the next weaker one."""
    games: dict[str, list[float]] = {name: [] for name in LEVELS}
    for pair in pairwise(LEVELS):
        for seed in REVIEWED:
            end = states(seed, level(pair[0]), level(pair[1]), "showdown")[-1]
            by_player = review(end).accuracy
            for name, seat in zip(pair, (seed % 2, 1 - seed % 2), strict=True):
                games[name].append(by_player[f"Player {seat + 1}"])
    means = [fmean(each) for each in games.values()]
    yield Figure(
        f"Mean accuracy of Expert, Hard, Normal and Easy, over {3 * len(REVIEWED)} Showdowns",
        ", ".join(f"{mean:.0%}" for mean in means),
        "in that order",
        all(one > other for one, other in pairwise(means)),
    )
    above = fmean(one > other for one, other in zip(games["expert"], games["hard"], strict=False))
    what = f"Games in which Expert's accuracy is above Hard's, of {len(REVIEWED)}"
    yield Figure(what, f"{above:.0%}", "at least 75%", above >= 0.75)
