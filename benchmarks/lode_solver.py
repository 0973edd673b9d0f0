"""Spell Lode's solver beside ms_toollib and SciPy, and against its own limits. All in CPU time."""

import tracemalloc
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import mean

import ms_toollib
from scipy.optimize import LinearConstraint, milp  # type: ignore[import-untyped, unused-ignore]

from benchmarks.figure import Figure, percentile
from benchmarks.lode_positions import (
    checkerboards,
    cleared,
    huge_lexicon,
    lattices,
    milliseconds,
    real_play,
)
from spell_lode_widget import lode
from spell_lode_widget.lode.scoring import BOARD, MINES
from spell_lode_widget.lode.solver import best_guess
from spell_lode_widget.words.lexicon import Lexicon

_COVERED, _KNOWN_MINE = 10, 11  # as ms_toollib writes them


def measure() -> Iterator[Figure]:
    digging = [view for view in real_play() if view.status == "digging"]
    yield from _odds("real play", digging)
    yield from _odds("checkerboards", checkerboards())
    yield _best_words()
    yield _hints("real play", real_play())
    yield _hints("checkerboards", checkerboards())
    yield _hints("every fourth tile open", lattices())
    yield _deals()
    huge = huge_lexicon()
    boards = [cleared(lode.new_game(seed=seed, lexicon=huge)) for seed in range(100)]
    yield _hints("cleared boards, 300,000 words", boards)
    yield _index(Lexicon.default())
    yield _index(huge)


def _odds(where: str, views: Sequence[lode.View]) -> Iterator[Figure]:
    ours, theirs = [], []
    for view in views:
        board = [
            [view.clues.get(cell, _KNOWN_MINE if cell in view.hit else _COVERED) for cell in row]
            for row in BOARD.rows
        ]
        ours.append(milliseconds(lode.mine_odds, view))
        theirs.append(milliseconds(ms_toollib.cal_probability_onboard, board, MINES))
    for name, summary in (("mean", mean), ("99th percentile", partial(percentile, percent=99))):
        own, peer = summary(ours), summary(theirs)
        measured = f"{own:.3f} ms against {peer:.3f} ms"
        yield Figure(f"`mine_odds`, {name}, {where}", measured, "≤ ms_toollib", own <= peer)


def _best_words() -> Figure:
    """Our time includes finding the paths. SciPy is handed them, with its matrix ready."""
    ours, theirs = [], []
    for view in (cleared(lode.new_game(seed=seed)) for seed in range(200)):
        ours.append(milliseconds(lode.best_words, view))
        paths = lode.find_words(view)
        rows = [[cell in each.path for each in paths] for cell in view.letters]
        rows += [[each.word == word for each in paths] for word in sorted({p.word for p in paths})]
        solve = partial(milp, constraints=LinearConstraint(rows, ub=1), integrality=1)
        theirs.append(milliseconds(solve, [-each.points for each in paths]))
    own, peer = mean(ours), mean(theirs)
    measured = f"{own:.1f} ms against {peer:.1f} ms"
    return Figure("`best_words`, mean, cleared boards", measured, "≤ ⅓ of MILP", own <= peer / 3)


def _hints(where: str, views: Sequence[lode.View]) -> Figure:
    times = []
    for view in views:
        best_guess.search.cache_clear()  # the autoplayer has been here before
        times.append(milliseconds(lode.hint, view))
    slow = percentile(times, 99)
    return Figure(f"Lode hint, 99th percentile, {where}", f"{slow:.0f} ms", "≤ 100 ms", slow <= 100)


def _deals() -> Figure:
    deals = [partial(lode.new_game, seed=seed, deal="no-guess") for seed in range(500)]
    slow = percentile([milliseconds(deal) for deal in deals], 99)
    return Figure("`no-guess` deal, 99th percentile", f"{slow:.0f} ms", "≤ 300 ms", slow <= 300)


def _index(words: Lexicon) -> Figure:
    lexicon = words | ["unindexed"]  # a new list, so that its index starts empty
    views = [cleared(lode.new_game(seed=seed, lexicon=lexicon)) for seed in range(200)]
    tracemalloc.start()
    for view in views:
        lode.find_words(view)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    what = f"Lode word index after 200 boards, {len(words):,} words"
    return Figure(what, f"{peak:.0f} MB", "≤ 60 MB", peak <= 60)
