"""Fits Spell Lode's chance of completing a round to the autoplayer's rounds.

python -m scripts.fit_lode
"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize  # type: ignore[import-untyped, unused-ignore]
from scipy.special import expit  # type: ignore[import-untyped, unused-ignore]

from scripts.fitted import write_numbers
from spell_lode_widget import Lexicon, lode
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.lode.scoring import BOARD, MINES
from spell_lode_widget.lode.solver import fitted
from spell_lode_widget.lode.solver.chances import Outlook
from spell_lode_widget.lode.stock import lettered, stock_of

ROUNDS = 1500
HEARTS = (1, 1, 1, 2, 2, 3)  # to start with: full rounds are too seldom lost to learn from
MINE_COUNTS = (MINES, MINES, MINES, MINES, 10)
MOST_HEARTS = 5  # a position with more tells nothing
EARLY = 12  # digs, of which every one is a row


def rows_of(seed: int) -> Iterator[tuple[Outlook, bool]]:
    """Some positions of a round, each with whether the round was completed."""
    rng = SeededRandom(seed, "fit")
    mines = rng.shuffled(BOARD.cells)[: rng.choice(MINE_COUNTS)]
    field = lettered(mines, {}, rng, stock_of(Lexicon.default()))
    state = lode.State(field, (), Lexicon.default(), hearts=rng.choice(HEARTS))
    views = []
    while state.status == "digging":
        views.append(state.view())
        state = state.play(lode.choose_move(views[-1]))
    for outlook in map(Outlook, [*views[:EARLY], *views[EARLY + seed % 20 :: 20]]):
        if outlook.is_fitted and outlook.hearts <= MOST_HEARTS:
            yield outlook, state.status == "cleared"


def fit(rows: Iterable[tuple[Outlook, bool]]) -> tuple[float, ...]:
    """The weights that make the results likeliest. The model is that of `Outlook.chance`."""
    outlooks, results = zip(*rows, strict=True)
    counts = range(1, MOST_HEARTS + 1)
    features = np.array([[each.features(hearts) for each in outlooks] for hearts in counts])
    held = np.array([each.hearts for each in outlooks])
    risk = np.array([each.least_risk for each in outlooks])

    def surprise(weights: NDArray[Any]) -> float:
        chance = 0 * risk
        for hearts, if_safe in zip(counts, expit(features @ weights), strict=True):
            chance = np.where(hearts <= held, risk * chance + (1 - risk) * if_safe, chance)
        likelihood = np.where(results, chance, 1 - chance).clip(1e-9)
        return float(weights @ weights / 10 - np.log(likelihood).sum())

    return tuple(minimize(surprise, np.zeros(features.shape[-1])).x.round(3).tolist())


if __name__ == "__main__":
    weights = fit(row for seed in range(ROUNDS) for row in rows_of(seed))
    write_numbers(fitted, {"WEIGHTS": weights})
