"""A layout: where the mines and the letters lie, and how a dig floods through them."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.lode.scoring import BOARD, MINES
from spell_lode_widget.words.alphabet import A_TO_Z, Alphabet

MINE = "*"
# For each tile, a number with a byte for each tile of the board: 1 for its neighbours, or else 0.
_RINGS = {
    cell: int.from_bytes(other in near for other in BOARD.cells)
    for cell, near in BOARD.around.items()
}


class Tiles(Cells):
    """Cells of this board, which come in reading order without being sorted."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Cell]:
        return filter(self.__contains__, BOARD.cells)


@dataclass(frozen=True)
class Minefield:
    """Eight rows of eight tiles, each a letter or `*` for a mine."""

    layout: tuple[str, ...]
    letters: dict[Cell, str] = field(init=False, compare=False, repr=False)
    """The letter on each safe tile."""
    clues: dict[Cell, int] = field(init=False, compare=False, repr=False)
    """How many neighbours of each safe tile are mines."""
    mines: Cells = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        letters = dict(zip(BOARD.cells, "".join(self.layout), strict=True))
        mines = [cell for cell, letter in letters.items() if letter == MINE]
        counts = sum(map(_RINGS.__getitem__, mines)).to_bytes(len(BOARD.cells))
        clues = dict(zip(BOARD.cells, counts, strict=True))
        for mine in mines:
            del letters[mine], clues[mine]
        self.__dict__.update(letters=letters, clues=clues, mines=Tiles(mines))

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
        opened = [start]
        for cell in opened:
            if self.clues[cell] == 0:
                opened += [n for n in BOARD.around[cell] if n in within and n not in opened]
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
