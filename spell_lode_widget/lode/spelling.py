"""From a typed word to the tiles that spell it."""

from collections.abc import Iterator
from itertools import islice

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.gamekit.moves import read_word, split_move
from spell_lode_widget.lode.scoring import BOARD
from spell_lode_widget.lode.view import View
from spell_lode_widget.words.spelling import capitals

_MOST_PATHS = 24
_MOST_STEPS = 50_000  # only a board of one repeated letter comes near this


def paths_of(view: View, letters: str) -> list[tuple[Cell, ...]]:
    """The first paths, in reading order, along which open and unused tiles show these letters."""
    free = {cell: letter for cell, letter in view.letters.items() if cell not in view.used}

    def walks(path: tuple[Cell, ...]) -> Iterator[tuple[Cell, ...]]:
        yield path
        if len(path) < len(letters):
            for cell in BOARD.around[path[-1]] if path else free:
                if free.get(cell) == letters[len(path)] and cell not in path:
                    yield from walks((*path, cell))

    whole = (path for path in islice(walks(()), _MOST_STEPS) if len(path) == len(letters))
    return list(islice(whole, _MOST_PATHS))


def spelling_move(view: View, text: str) -> str:
    """The move that plays a word along the first of its paths."""
    parts = split_move(text, 'one word, such as "lode"')
    if len(parts) > 1:
        raise IllegalMove("malformed", f"{quoted(text)} is not one word.")
    word = read_word(parts[0], view.lexicon.alphabet)
    if not (paths := paths_of(view, word)):
        raise no_path(word)
    return " ".join(["word", *paths[0]])


def no_path(word: str) -> IllegalMove:
    return IllegalMove(
        "tile-unavailable", f"No path of open, unused tiles spells {capitals(word)}."
    )
