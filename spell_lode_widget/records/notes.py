"""What a record keeps beside the moves. A `step` is the number of moves made so far."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import whole_number
from spell_lode_widget.core.errors import quoted

_CELL = re.compile(r"[a-zA-Z][1-9][0-9]?")


@dataclass(frozen=True)
class Note:
    """A remark on a position, with the cells that it lights."""

    step: int
    text: str
    cells: tuple[str, ...] = ()


@dataclass(frozen=True)
class Refusal:
    """A word that was tried and is not in the list."""

    step: int
    word: str = field(repr=False)  # a refused probe or guess is its seat's secret


def checked_note(step: object, text: object, cells: object, last_step: int) -> Note:
    """A user's note, or a `ValueError` that says what is allowed."""
    index = whole_number("A note's step", step, 0, last_step)
    if not isinstance(text, str) or len(text) > limits.NOTE_CHARACTERS:
        raise ValueError(f"A note is text of at most {limits.NOTE_CHARACTERS:,} characters.")
    return Note(index, text, _checked_cells(cells))


def _checked_cells(cells: object) -> tuple[str, ...]:
    names = [None] if isinstance(cells, str) or not isinstance(cells, Iterable) else list(cells)
    if not all(isinstance(name, str) and _CELL.fullmatch(name) for name in names):
        raise ValueError(f'A note\'s cells are a list such as ["d4", "e5"], not {quoted(cells)}.')
    return tuple(dict.fromkeys(str(name).lower() for name in names))
