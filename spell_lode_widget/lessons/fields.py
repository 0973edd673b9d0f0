"""Reading the fields of a lesson, with errors that its author can act on."""

from collections.abc import Collection
from difflib import get_close_matches

from spell_lode_widget.core import limits
from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.gamekit.moves import read_cell


def only(data: Json, allowed: Collection[str]) -> None:
    """Refuse a key that would otherwise be ignored.

    >>> only({"hnit": "Look up."}, ["say", "hint"])
    Traceback (most recent call last):
    ValueError: 'hnit' is not known here. Did you mean "hint"?
    """
    for key in data:
        if key not in allowed:
            close = get_close_matches(key[:80].lower(), allowed, 1)
            cure = f'Did you mean "{close[0]}"?' if close else f"Use {listed(allowed, 'or')}."
            raise ValueError(f"{quoted(key)} is not known here. {cure}")


def sentences(data: Json, key: str, most: int = limits.NOTE_CHARACTERS) -> str:
    """Text that must be there, on one line. A number counts as text."""
    value = data.get(key)
    if isinstance(value, float):  # which has forgotten how it was written
        raise ValueError(f'Put {value} in "{key}" in quotes.')
    text = " ".join((str(value) if type(value) is int else required(data, key, str)).split())
    if not 0 < len(text) <= most:
        raise ValueError(f'"{key}" must have from 1 to {most:,} characters.')
    return text


def texts(data: Json, key: str) -> list[str]:
    """A list of texts, where one text is a list of one. A missing list is empty."""
    value = data.get(key, [])
    return [sentences({key: item}, key) for item in (value if isinstance(value, list) else [value])]


def cells_in(text: str, board: Grid) -> list[Cell]:
    """The cells of a text such as "a1 b1" or "A1, B1"."""
    names = dict.fromkeys(text.lower().replace(",", " ").split())
    return [read_cell(name, board) for name in names]
