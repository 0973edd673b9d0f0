"""A layout: where the mines and the letters lie, and how a dig floods through them."""

from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.lode.scoring import BOARD, MINES
from spell_lode_widget.words.alphabet import A_TO_Z, Alphabet

MINE = "*"


@dataclass(frozen=True)
class Minefield:
    """Eight rows of eight tiles, each a letter or `*` for a mine."""

    layout: tuple[str, ...]

    @classmethod
    def read(
        cls, layout: Iterable[str], alphabet: Alphabet = A_TO_Z, mines: int = MINES
    ) -> "Minefield":
        """A user's layout, checked."""
        rows = tuple(islice(layout, BOARD.size + 1)) if isinstance(layout, Iterable) else ()
        if isinstance(layout, str) or len(rows) != BOARD.size:
            raise ValueError(f"A layout is a list of {BOARD.size} strings, not {quoted(layout)}.")
        field = cls(tuple(_read_row(n, row, alphabet) for n, row in enumerate(rows, start=1)))
        if len(field.mines) != mines:
            raise ValueError(f"A layout has exactly {mines} mines, not {len(field.mines)}.")
        return field

    @cached_property
    def letters(self) -> dict[Cell, str]:
        """The letter on each safe tile."""
        tiles = zip(BOARD.cells, "".join(self.layout), strict=True)
        return {cell: letter for cell, letter in tiles if letter != MINE}

    @cached_property
    def mines(self) -> Cells:
        return Cells(cell for cell in BOARD.cells if cell not in self.letters)

    @cached_property
    def clues(self) -> dict[Cell, int]:
        """How many neighbours of each safe tile are mines."""
        return {cell: len(self.mines.intersection(BOARD.around[cell])) for cell in self.letters}

    def with_words(self, paths: Mapping[str, Sequence[Cell]]) -> "Minefield":
        """This layout with each word written along its path."""
        tiles = dict(zip(BOARD.cells, "".join(self.layout), strict=True))
        for word, path in paths.items():
            tiles.update(zip(path, word, strict=True))
        return Minefield(tuple("".join(map(tiles.__getitem__, row)) for row in BOARD.rows))

    def flood(self, start: Cell, blocked: AbstractSet[Cell]) -> tuple[Cell, ...]:
        """The tiles that digging a safe tile opens, nearest first. None of `blocked` is entered."""
        opened = [start]
        for cell in opened:
            if self.clues[cell] == 0:
                opened += [n for n in BOARD.around[cell] if n not in blocked and n not in opened]
        return tuple(opened)


def _read_row(number: int, row: object, alphabet: Alphabet) -> str:
    given = alphabet.composed(row[: 4 * BOARD.size]) if isinstance(row, str) else ""
    tiles = [tile if tile == MINE else alphabet.tile(tile) or "" for tile in given]
    if len(tiles) != BOARD.size or not all(tiles):
        raise ValueError(
            f"Row {number} of the layout is {quoted(row)}. A row has {BOARD.size} tiles, "
            f"each {alphabet.description} or {MINE} for a mine."
        )
    return "".join(tiles)
