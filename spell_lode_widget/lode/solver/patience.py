"""What a word costs by being spelt before the board is cleared, when its letters might do more."""

from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.minefield import MINE
from spell_lode_widget.lode.scoring import WordPath
from spell_lode_widget.lode.solver.best_words import best_set
from spell_lode_widget.lode.solver.word_paths import word_paths
from spell_lode_widget.lode.solver.words import CAREFUL, QUICK, suggested
from spell_lode_widget.lode.view import View, board_of

_SAMPLES = 16


class Haste(NamedTuple):
    """The points that a word gives up on average, and the standard error of that."""

    cost: float
    noise: float


def haste(view: View, word: WordPath, instead: WordPath | None = None) -> Haste:
    """A word against waiting, or against another word, on samples of the cleared board."""
    costs = []
    for seed in range(_SAMPLES):
        cleared = replace(view, letters=_sampled_letters(view, seed))
        paths = suggested(word_paths(cleared, CAREFUL.finding)[0], view)[: QUICK.paths]
        own, other = _total(paths, word), _total(paths, instead)
        costs.append(other - own if instead else max(other - own, 0))
    return Haste(max(0.0, fmean(costs)), stdev(costs) / sqrt(_SAMPLES))


def _sampled_letters(view: View, seed: int) -> dict[Cell, str]:
    tiles = zip(board_of(view).cells, "".join(view.sample(seed).layout), strict=True)
    buried = {cell: tile for cell, tile in tiles if cell in view.covered and tile != MINE}
    return {**view.letters, **buried}


def _total(paths: list[WordPath], word: WordPath | None) -> int:
    """What the best set scores, if it must have this word."""
    if word:
        used = set(word.path)
        paths = [each for each in paths if each.word != word.word and used.isdisjoint(each.path)]
    chosen, _ = best_set(paths, QUICK.packing)
    return sum(each.points for each in chosen) + (word.points if word else 0)
