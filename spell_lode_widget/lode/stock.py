"""The letters and words that boards are filled from."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.lode.minefield import MINE, Minefield
from spell_lode_widget.lode.scoring import BOARD, WORD_LENGTHS
from spell_lode_widget.words.lexicon import Lexicon, shipped_id


@dataclass(frozen=True)
class Stock:
    """What a dealer draws from: how common each letter is, and the words that it may plant."""

    letters: Mapping[str, int]
    words: Sequence[str]


@lru_cache(maxsize=4)
def stock_of(lexicon: Lexicon) -> Stock:
    """A shipped list deals from frozen tables, so that correcting the list moves no seed."""
    if shipped_id(lexicon):
        counts = {line[0]: int(line[1:]) for line in shipped_lines("letters-1")}
        return Stock(counts, shipped_lines("planted-1"))
    counts = dict(sorted(Counter("".join(lexicon)).items()))
    return Stock(counts, [word for word in lexicon if len(word) in WORD_LENGTHS])


def lettered(
    mines: Iterable[Cell],
    paths: Mapping[str, Sequence[Cell]],
    rng: SeededRandom,
    stock: Stock,
    board: Grid = BOARD,
) -> Minefield:
    """A layout with each word along its path, and a drawn letter on every other safe tile."""
    tiles = dict.fromkeys(mines, MINE)
    for word, path in paths.items():
        tiles.update(zip(path, word, strict=True))
    drawn = iter(rng.many_weighted(stock.letters, len(board.cells) - len(tiles)))
    text = "".join([tiles.get(cell) or next(drawn) for cell in board.cells])
    return Minefield(tuple(text[n : n + board.size] for n in range(0, len(text), board.size)))
