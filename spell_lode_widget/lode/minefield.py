"""A layout: where the mines and the letters lie, and how a dig floods through them."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from spell_lode_widget.core.cells import Cell, Cells, Grid, grid
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.lode.scoring import BOARD, MINES
from spell_lode_widget.words.alphabet import A_TO_Z, Alphabet

MINE = "*"


@cache
def _rings(board: Grid) -> dict[Cell, int]:
    """For each tile, a number with a byte for each tile: 1 for its neighbours, or else 0."""
    around = board.around.items()
    return {cell: int.from_bytes(other in near for other in board.cells) for cell, near in around}


class Tiles(Cells):
    """Cells of this board, which come in reading order without being sorted."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Cell]:
        return filter(self.__contains__, BOARD.cells)


@dataclass(frozen=True)
class Minefield:
    """Rows of tiles, each a letter or `*` for a mine. A round has eight rows of eight."""

    layout: tuple[str, ...]
    letters: dict[Cell, str] = field(init=False, compare=False, repr=False)
    """The letter on each safe tile."""
    clues: dict[Cell, int] = field(init=False, compare=False, repr=False)
    """How many neighbours of each safe tile are mines."""
    mines: Cells = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        board = self.board
        letters = dict(zip(board.cells, "".join(self.layout), strict=True))
        mines = [cell for cell, letter in letters.items() if letter == MINE]
        counts = sum(map(_rings(board).__getitem__, mines)).to_bytes(len(board.cells))
        clues = dict(zip(board.cells, counts, strict=True))
        for mine in mines:
            del letters[mine], clues[mine]
        self.__dict__.update(letters=letters, clues=clues, mines=Tiles(mines))

    @property
    def board(self) -> Grid:
        return grid(len(self.layout[0]), len(self.layout))

    @classmethod
    def read_any_size(cls, layout: Sequence[str], alphabet: Alphabet) -> "Minefield":
        """The layout of a teacher's position, checked."""
        size = len(layout[0]) if layout else 0
        if not 0 < size <= BOARD.size or len(layout) > BOARD.size:
            raise ValueError(f"A position has 1 to {BOARD.size} rows of 1 to {BOARD.size} tiles.")
        return cls(tuple(_read_row(n, row, alphabet, size) for n, row in enumerate(layout, 1)))

    @classmethod
    def read(
        cls, layout: Iterable[str], alphabet: Alphabet = A_TO_Z, mines: int = MINES
    ) -> "Minefield":
        """A user's layout, checked."""
        rows = tuple(islice(layout, BOARD.size + 1)) if isinstance(layout, Iterable) else ()
        if isinstance(layout, str) or len(rows) != BOARD.size:
            raise ValueError(f"A layout is a list of {BOARD.size} strings, not {quoted(layout)}.")
        read = cls(tuple(_read_row(n, row, alphabet) for n, row in enumerate(rows, start=1)))
        if len(read.mines) != mines:
            raise ValueError(f"A layout has exactly {mines} mines, not {len(read.mines)}.")
        return read

    def with_words(self, paths: Mapping[str, Sequence[Cell]]) -> "Minefield":
        """This layout with each word written along its path."""
        tiles = dict(zip(BOARD.cells, "".join(self.layout), strict=True))
        for word, path in paths.items():
            tiles.update(zip(path, word, strict=True))
        return Minefield(tuple("".join(map(tiles.__getitem__, row)) for row in BOARD.rows))

    def flood(self, start: Cell, within: Container[Cell] = BOARD) -> tuple[Cell, ...]:
        """The tiles that digging a safe tile opens, nearest first, keeping `within` some cells."""
        opened, around = [start], self.board.around
        for cell in opened:
            if self.clues[cell] == 0:
                opened += [n for n in around[cell] if n in within and n not in opened]
        return tuple(opened)


def _read_row(number: int, row: object, alphabet: Alphabet, size: int = BOARD.size) -> str:
    given = alphabet.composed(row[: 4 * BOARD.size]) if isinstance(row, str) else ""
    tiles = [tile if tile == MINE else alphabet.tile(tile) or "" for tile in given]
    if len(tiles) != size or not all(tiles):
        raise ValueError(
            f"Row {number} of the layout is {quoted(row)}. A row has {size} tiles, "
            f"each {alphabet.description} or {MINE} for a mine."
        )
    return "".join(tiles)
