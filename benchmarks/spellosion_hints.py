"""How quick Spellosion's hints and reviews are, and how small its indexes, at best and at worst."""

import tracemalloc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from benchmarks.figure import Figure, percentile
from benchmarks.spellosion_levels import level, positions, seconds
from benchmarks.spellosion_showdown import states
from spell_lode_widget import Lexicon, review
from spell_lode_widget.core.cells import grid
from spell_lode_widget.core.limits import MB
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.spellosion import View, best_probes, hint, legal_plays, new_game
from spell_lode_widget.spellosion.lines import line_reader
from spell_lode_widget.spellosion.tiles import TILES
from spell_lode_widget.spellosion.word_index import indexes_of

HUGE = 300_000


def measure() -> Iterator[Figure]:
    # Each case has a process of its own, so that it builds its own indexes.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for case in CASES:
            yield fresh.submit(hint_time, case).result()
        for case in ("real play", "300,000 words"):
            yield fresh.submit(index_size, case).result()
        yield fresh.submit(review_time).result()


def real_play() -> list[View]:
    """The start of each turn of Showdowns between Hards, and Classic played to its last word."""
    games = (states(seed, level("hard"), level("hard"), "showdown") for seed in range(20))
    turns = (s for game in games for s in game[:-1] if "guess" not in "".join(s.moves[-1:]))
    classic = (view for seed in range(10) for view in positions(seed))
    return [*(state.view(state.turn) for state in turns), *classic]


def no_theme() -> list[View]:
    return [view for seed in range(10) for view in positions(seed, secret="wolf", size=11)]


def primed_board() -> list[View]:
    """An 11×11 board with most squares one orb short of full, so every play starts a long chain."""
    board, views = grid(11), []
    for seed, view in enumerate(no_theme()[:100]):
        rng = SeededRandom(seed, "primed")
        orbs = {cell: len(board.beside[cell]) - 1 - (rng.below(4) == 0) for cell in board.cells}
        options: dict[str, Any] = {"letters": view.letters, "owners": dict.fromkeys(orbs, 1)}
        views.append(new_game(seed=seed, size=11, orbs_per_tile=2, orbs=orbs, **options).view(0))
    return views


def huge_list() -> list[View]:
    """The shipped words, padded with strings of common letters, and no theme to narrow the hunt."""
    words, rng = set(Lexicon.default()), SeededRandom(0, "padding")
    while len(words) < HUGE:
        words.add("".join(rng.choice(TILES) for _ in range(4 + rng.below(8))))
    lexicon = Lexicon(words)
    return [view for seed in range(6) for view in positions(seed, lexicon=lexicon, secret="wolf")]


CASES = {
    "real play": real_play,
    "no theme, 11×11": no_theme,
    "a board primed to pop": primed_board,
    "300,000 words": huge_list,
}


def hint_time(case: str) -> Figure:
    views = CASES[case]()
    forget_indexes()
    first, *later = (seconds(hint, view) for view in views)
    slow = percentile(later, 99)
    return Figure(
        f"Spellosion hint, {case}: 99th percentile of {len(later)} positions",
        f"{1000 * slow:.0f} ms (the first, with its indexes, {1000 * first:.0f} ms)",
        "under 300 ms",
        slow < 0.3,
    )


def index_size(case: str) -> Figure:
    views = CASES[case]()
    forget_indexes()
    tracemalloc.start()
    for view in views:
        legal_plays(view)
        best_probes(view)
    _, peak = tracemalloc.get_traced_memory()
    what = f"Spellosion's indexes, {case}: peak memory over {len(views)} positions"
    return Figure(what, f"{peak / MB:.0f} MB", "under 60 MB", peak < 60 * MB)


def forget_indexes() -> None:
    """Making the positions has built them already."""
    line_reader.cache_clear()
    indexes_of.cache_clear()


def review_time() -> Figure:
    ends = [states(seed, level("hard"), level("hard"), "showdown")[-1] for seed in range(10)]
    forget_indexes()
    spent = max(seconds(review, end) for end in ends)
    what = f"The review of a whole Showdown, slowest of {len(ends)}"
    return Figure(what, f"{spent:.1f} s", "under 10 s", spent < 10)
