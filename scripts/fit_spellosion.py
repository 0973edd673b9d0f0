"""Fits the numbers of Spellosion's engine to self-play.

    python -m scripts.fit_spellosion

The evaluation plays itself with the numbers that it has, so each run is one round of improvement.
Those games leave the hunt out, but give up a few points for a four-letter word as a hunter would.
What clues tell is measured in games between Hards, and the engine's optimism between Experts.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq, minimize  # type: ignore[import-untyped, unused-ignore]

from scripts.fitted import write_numbers
from spell_lode_widget import Lexicon, spellosion
from spell_lode_widget.core.cells import grid
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.spellosion.clues import GREEN
from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.showdown import RULES, SHOWDOWN_ORBS, SQUARE_POINTS
from spell_lode_widget.spellosion.solver import evaluation, fitted
from spell_lode_widget.spellosion.solver.endgame import Node, Racks
from spell_lode_widget.spellosion.solver.engine import Analysis
from spell_lode_widget.spellosion.solver.evaluation import KNOTS, Standing, along, earliness
from spell_lode_widget.spellosion.solver.forecasts import PASS, clue_words
from spell_lode_widget.spellosion.solver.hunt import fitting, suspects
from spell_lode_widget.spellosion.tiles import RACK, TILES, refill, without

KINDS = [
    (slots, orbs, lettered, to_move)
    for slots in (2, 3, 4)
    for orbs in range(slots)
    for lettered, to_move in product((False, True), repeat=2)
]
LETTERS = sorted(set(TILES))
EACH = SQUARE_POINTS["showdown"]
CLUE = 4  # points given up for one
WHIM = 3  # the most points by which a play is favoured at random, so that the games vary
TRACE = 0.7  # TD(λ)'s λ: how far a turn is credited with what happens after the next
RIDGE = 100
MANY = 10  # candidates
CUTS = 6  # equally likely results of a clue
BOARD_SEEDS = range(4000)
FOLLOW_UP_SEEDS = range(4000, 4600)
HUNT_SEEDS = range(100_000, 100_250)  # none that a benchmark plays
CAUTION_SEEDS = {"classic": range(1000, 2000), "showdown": range(1000, 1400)}


def game(seed: int) -> Iterator[tuple[Node, Play]]:
    """Each position, and the play that was made in it."""
    rng = SeededRandom(seed, "fit")
    rack, bag = refill("", "".join(rng.shuffled(TILES)))
    other, bag = refill("", bag)
    standing = Standing(grid(9), SHOWDOWN_ORBS, EACH, {}, {}, {}, 0, len(TILES))
    node = Node(standing, rack, other, bag, 0, Racks(Lexicon.default()))
    while node.plays:
        yield node, (play := chosen(node, rng))
        node = node.after(play)


def chosen(node: Node, rng: SeededRandom) -> Play:
    def appeal(weighed: tuple[float, bool, Play]) -> float:
        margin, _, play = weighed
        kept = evaluation.kept_worth(without(node.rack, play.tiles), len(node.bag))
        return margin + kept + CLUE * bool(clue_words(play)) + rng.below(WHIM + 1)

    return max(node.plays[:-1][:25] or node.plays, key=appeal)[2]


def features(standing: Standing, kept: str, bag: int) -> list[float]:
    """For the seat that has just moved: its squares, the other's tempo, and what it kept."""
    counts, early = Counter(standing.kinds(standing.mover)), earliness(standing.tiles)
    squares = [EACH * counts[kind] * early for kind in KINDS]
    knots = [-along(curve, standing.tiles) for curve in np.eye(len(KNOTS)).tolist()]
    rack = [*map(kept.count, LETTERS), *evaluation.rack_faults(kept)]
    return [*squares, *knots, *(evaluation.rack_weight(bag) * count for count in rack)]


class Turns(NamedTuple):
    """A game's positions but the last, each for the seat that has just moved."""

    features: NDArray[Any]
    tiles: NDArray[Any]
    lead: NDArray[Any]
    next_gain: NDArray[Any]
    result: NDArray[Any]


def turns_of(seed: int) -> Turns:
    """A row ends with the tiles that the other seat kept, since its turn will show their worth."""
    turns = [
        (node.after(play).standing, without(node.rack, play.tiles), len(node.bag))
        for node, play in game(seed)
    ]
    own = np.array([features(*turn) for turn in turns[:-1]])
    kept = own[:, -len(LETTERS) - 2 :]
    leads = np.array([-standing.lead for standing, _, _ in turns])
    final = leads[-1] * (-1) ** np.arange(len(own), 0, -1)
    return Turns(
        features=np.hstack([own, np.vstack([0 * kept[0], kept[:-1]])]),
        tiles=np.array([standing.tiles for standing, _, _ in turns[:-1]]),
        lead=leads[:-1],
        next_gain=-leads[1:] - leads[:-1],
        result=(1 + np.sign(final)) / 2,
    )


def fit_weights(games: list[Turns]) -> NDArray[Any]:
    """Least-squares TD(λ). A position is worth the next turn's gain, less the position after it."""
    traces, steps = [], []
    for rows in (turns.features for turns in games):
        trace = 0 * rows[0]
        for row in rows:
            trace = row - TRACE * trace
            traces.append(trace)
        steps.append(rows + np.vstack([rows[1:], 0 * rows[0]]))
    credit = np.array(traces).T
    matrix = credit @ np.vstack(steps) + RIDGE * np.eye(len(credit))
    return np.linalg.solve(matrix, credit @ np.hstack([turns.next_gain for turns in games]))


def fit_spread(games: list[Turns], weights: NDArray[Any]) -> list[float]:
    """The curve that makes the games' results likeliest, given the margins that were expected."""
    rows, tiles, lead, _, result = map(np.concatenate, zip(*games, strict=True))
    margins, chance_from = lead + rows @ weights, np.vectorize(evaluation.chance_from)

    def surprise(logs: NDArray[Any]) -> float:
        chance = chance_from(margins, np.interp(tiles, KNOTS, np.exp(logs)))
        return float(-np.mean(result * np.log(chance) + (1 - result) * np.log1p(-chance)))

    return list(np.exp(minimize(surprise, np.log(fitted.SPREAD)).x).round(1).tolist())


def fit_board(seeds: range) -> dict[str, object]:
    games = [turns_of(seed) for seed in seeds]
    weights = fit_weights(games)
    each = iter(weights.round(2).tolist())
    return {
        "SQUARES": {kind: next(each) for kind in KINDS},
        "TEMPO": tuple(next(each) for _ in KNOTS),
        "KEPT": {letter: next(each) for letter in LETTERS},
        "KEPT_TWICE": next(each),
        "KEPT_UNEVEN": next(each),
        "SPREAD": tuple(fit_spread(games, weights)),
    }


def follow_ups(seed: int) -> Iterator[list[float]]:
    """For each turn with tiles to draw: how far the margin moved from that after the reply, what
    the kept tiles were worth, and what a second turn would have gained with each of two draws."""
    turns, racks = list(game(seed)), Racks(Lexicon.default())
    margins = [node.standing.margin_after(play.cells, play.points) for node, play in turns]
    for now, (node, play) in enumerate(turns[:-4]):
        if len(node.bag) <= RACK:
            return
        kept, board = without(node.rack, play.tiles), node.after(play).after(PASS).standing
        bags = node.bag, node.bag[::-1]
        again = (Node(board, refill(kept, bag)[0], node.other, bag, 0, racks) for bag in bags)
        moved = (margins[now + 4] - margins[now + 3]) / 2 + margins[now + 1]
        worth = evaluation.kept_worth(kept, len(node.bag))
        yield [moved, worth, *(each.plays[0][0] - margins[now] for each in again)]


def fit_follow_up(seeds: range) -> dict[str, object]:
    """The draw that was not made is the instrument, since the engine cannot know the real one."""
    moved, kept, real, other = np.array([row for s in seeds for row in follow_ups(s)]).T
    features, known = (np.array([gain, kept, np.ones_like(kept)]) for gain in (real, other))
    weights = np.linalg.solve(known @ features.T, known @ moved)
    return {"FOLLOW_UP": tuple(weights.round(2).tolist())}


def hunting_turns(seeds: range, rules: str) -> Iterator[tuple[float | None, bool]]:
    """For each play with many candidates: the share that its clues left, and if one had a green."""
    for seed in seeds:
        state = spellosion.new_game(seed=seed, rules=rules)
        while not state.over:
            before = state.view(state.turn)
            state = state.play(spellosion.choose_move(before))
            event, words = state.view(before.seat).history[-1], suspects(before)
            if event.kind == "play" and len(words) >= MANY:
                left = (len(fitting(words, event.clues)) - 1) / (len(words) - 1)
                yield left if event.clues else None, any(GREEN in c.colours for c in event.clues)


def fit_hunt(seeds: range) -> dict[str, object]:
    turns = {rules: list(hunting_turns(seeds, rules)) for rules in RULES}
    clued = {rules: [turn for turn in turns[rules] if turn[0] is not None] for rules in RULES}
    middles = (np.arange(CUTS) + 0.5) / CUTS
    cuts = {rules: np.quantile(np.array(clued[rules])[:, 0], middles) for rules in RULES}
    return {
        "CLUE_CUTS": {rules: tuple(cuts[rules].round(3).tolist()) for rules in RULES},
        "CLUE_CHANCE": {rules: round(len(clued[rules]) / len(turns[rules]), 2) for rules in RULES},
        "GREEN_CHANCE": round(fmean(green for rules in RULES for _, green in clued[rules]), 2),
    }


def estimates(seed: int, rules: str) -> list[tuple[float, float]]:
    """The engine's estimate at the start of each turn between Experts, and the mover's result."""
    state, seen = spellosion.new_game(seed=seed, rules=rules), []
    while not state.over:
        view = state.view(state.turn)
        if not (view.history and view.history[-1].kind == "guess"):
            seen.append((Analysis(view).best.estimate, state.turn))
        state = state.play(spellosion.choose_move(view, level="expert"))
    return [(each, 0.5 if state.winner is None else state.winner == seat) for each, seat in seen]


def fit_caution(seeds: dict[str, range]) -> dict[str, object]:
    """The share of the odds at which movers win, in all, as often as they are told."""
    turns = [turn for rules in seeds for seed in seeds[rules] for turn in estimates(seed, rules)]
    estimate, result = np.array(turns, dtype=float).T

    def excess(share: float) -> float:
        return float(np.mean(share * estimate / (share * estimate + 1 - estimate) - result))

    return {"CAUTION": round(float(brentq(excess, 0.1, 10)), 2)}


if __name__ == "__main__":
    write_numbers(fitted, fit_board(BOARD_SEEDS) | fit_hunt(HUNT_SEEDS))
    write_numbers(fitted, fit_follow_up(FOLLOW_UP_SEEDS))
    write_numbers(fitted, fit_caution(CAUTION_SEEDS))
