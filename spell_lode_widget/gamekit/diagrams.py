"""Boards as a teacher writes them: a string for each row, and a character for each cell."""

import unicodedata
from collections.abc import Iterable
from itertools import islice

from spell_lode_widget.core.cells import Cell, Grid, name_of, reading_order
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.gamekit.drawing import by_cell, checked_cell
from spell_lode_widget.words.alphabet import Alphabet

_LONGEST = 2_000  # characters, of a row or of a whole diagram
_NO_LETTER = ".#*·_-"


def read_rows(name: str, given: object, most: int) -> list[str]:
    """Up to `most` rows of up to `most` cells, from a list or from lines. Spaces mean nothing.

    >>> read_rows("rows", "# # #\\n1 2 1\\n", 8)
    ['###', '121']
    """
    if isinstance(given, str) and len(given) <= _LONGEST:
        given = given.strip().splitlines()
    listed = isinstance(given, Iterable) and not isinstance(given, str | set | frozenset)
    lines = list(islice(given, most + 1)) if isinstance(given, Iterable) and listed else [None]
    if not all(isinstance(line, str) for line in lines):
        raise ValueError(f"{name} must be a list of strings, one a row, not {quoted(given)}.")
    rows = ["".join(unicodedata.normalize("NFC", str(line)[:_LONGEST]).split()) for line in lines]
    if len(rows) > most or any(len(row) > most for row in rows):
        raise ValueError(f"{name} can be at most {most} rows of {most}.")
    return rows


def cells_in_rows(rows: Iterable[str]) -> dict[Cell, str]:
    return {name_of(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}


def read_letters(given: object, board: Grid, alphabet: Alphabet) -> dict[Cell, str]:
    """Letters by cell name, or as rows from the top left with a dot where there is none."""
    if given is None:
        return {}
    if not hasattr(given, "items"):
        signs = cells_in_rows(read_rows("letters", given, max(board.size, board.height)))
        given = {
            checked_cell("letters", cell, board): sign
            for cell, sign in signs.items()
            if sign not in _NO_LETTER
        }
    letters = {
        cell: _letter(cell, text, alphabet) for cell, text in by_cell("letters", given, board)
    }
    return {cell: letters[cell] for cell in sorted(letters, key=reading_order)}


def _letter(cell: Cell, text: object, alphabet: Alphabet) -> str:
    if not (tile := alphabet.tile(text)):
        raise ValueError(
            f"The letter on {cell} must be {alphabet.description}, not {quoted(text)}."
        )
    return tile
