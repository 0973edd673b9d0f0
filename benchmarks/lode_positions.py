"""Positions for Spell Lode's benchmarks: from real play, and the worst that can be built."""

import time
from collections.abc import Callable, Iterator
from functools import cache

from spell_lode_widget import lode
from spell_lode_widget.core.cells import Cell, place_of
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.scoring import BOARD, MINES
from spell_lode_widget.lode.stock import lettered, stock_of
from spell_lode_widget.words.lexicon import Lexicon


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    """The CPU time of one call."""
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def played(state: lode.State) -> list[lode.State]:
    """A round by the autoplayer, from this state to its last."""
    states = [state]
    while not states[-1].over:
        states.append(states[-1].play(lode.choose_move(states[-1].view())))
    return states


@cache
def real_play() -> list[lode.View]:
    """Every position in which the autoplayer had to move, in 100 random rounds."""
    return [s.view() for seed in range(100) for s in played(lode.new_game(seed=seed))[:-1]]


def cleared(state: lode.State) -> lode.View:
    """What a player who saw everything would have to spell with."""
    safe = Minefield(state.layout).letters
    return lode.new_game(layout=state.layout, opening=safe, lexicon=state.lexicon).view()


def patterned(is_open: Callable[[int, int], bool], count: int) -> Iterator[lode.View]:
    """Boards opened in a pattern of columns and rows, so that the clues all overlap."""
    opening: list[Cell] = [cell for cell in BOARD.cells if is_open(*place_of(cell))]
    for seed in range(count):
        rng = SeededRandom(seed, "benchmark")
        mines = set(rng.shuffled(cell for cell in BOARD.cells if cell not in opening)[:MINES])
        layout = lettered(mines, {}, rng, stock_of(Lexicon.default())).layout
        yield lode.new_game(layout=layout, opening=opening).view()


def checkerboards() -> list[lode.View]:
    return list(patterned(lambda column, row: (column + row) % 2 == 0, 100))


def lattices() -> list[lode.View]:
    """Every fourth tile open: fewer clues than a checkerboard, so far more layouts fit."""
    return list(patterned(lambda column, row: column % 2 == row % 2 == 1, 100))


def huge_lexicon() -> Lexicon:
    """300,000 words: the shipped ones, and others that join the start of one to another's end."""
    english, rng = list(Lexicon.default()), SeededRandom(0, "benchmark")
    words = set(english)
    while len(words) < 300_000:
        start, end = rng.choice(english), rng.choice(english)
        words.add((start[: len(start) // 2 + 1] + end[len(end) // 2 :])[:24])
    return Lexicon(words)
