"""A board as a puzzle for pencil and paper, where nothing can be dug.

Every tile shows a letter, so the mines wear decoys. Only some safe tiles show their clues.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from spell_lode_widget.classroom.rude_words import with_polite_filler
from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.solver.evidence import Evidence
from spell_lode_widget.lode.solver.masks import AROUND, EVERY_TILE, mask_of

_MOST_UNNUMBERED = 14  # safe tiles; with the 16 mines, about half of the board is to be decided


@dataclass(frozen=True)
class Puzzle:
    letters: Mapping[Cell, str]
    clues: Mapping[Cell, int]
    mines: Cells


def puzzle_of(layout: tuple[str, ...]) -> Puzzle:
    """A puzzle with one answer, which a pupil can reach by reading one clue at a time."""
    field, rng = Minefield(layout), SeededRandom("".join(layout), "classroom/paper")
    clues = dict(field.clues)
    for cell in rng.shuffled(clues):
        fewer = {other: clue for other, clue in clues.items() if other != cell}
        enough = len(field.clues) - len(fewer) <= _MOST_UNNUMBERED
        if enough and _proves_the_rest(fewer, field):
            clues = fewer
    decoys = {cell: rng.choice(list(field.letters.values())) for cell in field.mines}
    letters = with_polite_filler(field.letters | decoys, decoys, Counter(field.letters.values()))
    return Puzzle(letters, clues, field.mines)


def _proves_the_rest(clues: Mapping[Cell, int], field: Minefield) -> bool:
    """Whether these clues prove every other safe tile safe. What is then left is the mines."""
    undecided = EVERY_TILE - mask_of(clues)
    around = {cell: (AROUND[cell] & undecided, clue) for cell, clue in clues.items()}
    safe, _ = Evidence(around, undecided, len(field.mines)).plain()
    return undecided - safe == mask_of(field.mines)
