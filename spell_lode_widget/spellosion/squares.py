"""What is on the board: letters, orbs and owners. A lesson may start from a prepared position."""

from bisect import insort
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell, Grid, reading_order
from spell_lode_widget.gamekit.diagrams import read_letters
from spell_lode_widget.gamekit.drawing import by_cell
from spell_lode_widget.spellosion.orbs import Explosion, slots
from spell_lode_widget.spellosion.view import SEATS
from spell_lode_widget.words.alphabet import Alphabet

T = TypeVar("T")


@dataclass(frozen=True)
class Position:
    """Each mapping is in reading order, and leaves out the squares that have nothing."""

    letters: Mapping[Cell, str] = field(default_factory=dict, hash=False)
    orbs: Mapping[Cell, int] = field(default_factory=dict, hash=False)
    owners: Mapping[Cell, int] = field(default_factory=dict, hash=False)

    def after(self, seat: int, tiles: Mapping[Cell, str], explosion: Explosion) -> "Position":
        """The position once a seat has laid these tiles, and the last wave has passed."""
        reached = explosion.squares
        orbs = _updated(self.orbs, reached)
        for cell, count in reached.items():
            if not count:
                del orbs[cell]
        owners = _updated(self.owners, dict.fromkeys(reached, seat))
        return Position(_updated(self.letters, tiles), orbs, owners)


def read_position(
    board: Grid, alphabet: Alphabet, letters: object, orbs: object, owners: object
) -> Position:
    """A user's position, checked. Its letters need not spell words."""
    tiles = read_letters(letters, board, alphabet)
    seats = {
        cell: one_of(f"The owner of {cell}", seat, SEATS)
        for cell, seat in _by_cell("owners", owners, board)
    }
    counts = {
        cell: one_of(f"The orbs on {cell}", count, range(slots(board, cell)))
        for cell, count in _by_cell("orbs", orbs, board)
    }
    for cell, count in counts.items():
        if count and cell not in seats:
            raise ValueError(f"{cell} has orbs, so it needs an owner. Add it to owners.")
    return Position(tiles, {cell: count for cell, count in counts.items() if count}, seats)


def _by_cell(name: str, given: object, board: Grid) -> Iterable[tuple[Cell, object]]:
    return () if given is None else _updated({}, dict(by_cell(name, given, board))).items()


def _updated(before: Mapping[Cell, T], changes: Mapping[Cell, T]) -> dict[Cell, T]:
    """A mapping in reading order, once changed."""
    cells = list(before)
    for cell in changes:
        if cell not in before:
            insort(cells, cell, key=reading_order)
    ordered: dict[Cell, Any] = dict.fromkeys(cells)
    ordered.update(before)
    ordered.update(changes)
    return ordered
