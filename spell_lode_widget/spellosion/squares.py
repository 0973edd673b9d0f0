"""What is on the board: letters, orbs and owners. A lesson may start from a prepared position."""

from bisect import insort
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell, Grid, reading_order
from spell_lode_widget.core.errors import quoted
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
    tiles = {
        cell: _letter(cell, text, alphabet) for cell, text in _by_cell("letters", letters, board)
    }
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


def _by_cell(name: str, given: object, board: Grid) -> list[tuple[Cell, object]]:
    if given is None:
        return []
    if not isinstance(given, Mapping):
        raise ValueError(f"{name} must be a mapping by cell name, not {quoted(given)}.")
    named = {key.lower() if isinstance(key, str) else key: value for key, value in given.items()}
    for cell in named:
        if cell not in board:
            last = board.cells[-1]
            raise ValueError(f"{name} names {quoted(cell)}, but the board runs from a1 to {last}.")
    return list(_updated({}, named).items())


def _letter(cell: Cell, text: object, alphabet: Alphabet) -> str:
    if not (tile := alphabet.tile(text)):
        raise ValueError(
            f"The letter on {cell} must be {alphabet.description}, not {quoted(text)}."
        )
    return tile


def _updated(by_cell: Mapping[Cell, T], changes: Mapping[Cell, T]) -> dict[Cell, T]:
    """A mapping in reading order, once changed."""
    cells = list(by_cell)
    for cell in changes:
        if cell not in by_cell:
            insort(cells, cell, key=reading_order)
    ordered: dict[Cell, Any] = dict.fromkeys(cells)
    ordered.update(by_cell)
    ordered.update(changes)
    return ordered
