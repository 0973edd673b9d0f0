"""Checking a user's arguments. Each refusal says what is allowed."""

import os
from collections.abc import Collection, Hashable, Iterator, Mapping
from itertools import islice
from numbers import Integral
from pathlib import Path
from typing import TypeVar

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.sentences import listed

T = TypeVar("T")


def one_of(name: str, value: object, allowed: Collection[T]) -> T:
    """The allowed value that equals `value`, or an error that lists them all.

    >>> one_of("size", 8, (7, 9, 11))
    Traceback (most recent call last):
    ValueError: size must be 7, 9 or 11, not 8.
    """
    for choice in allowed:
        if choice is value or _equal(choice, value):
            return choice
    choices = listed(map(repr, allowed), "or")
    raise ValueError(f"{name} must be {choices}, not {quoted(value)}.")


def _equal(choice: object, value: object) -> bool:
    if isinstance(choice, bool) != isinstance(value, bool):
        return False
    return isinstance(value, Hashable) and choice == value  # an array would answer with an array


def yes_or_no(name: str, value: object) -> bool:
    return one_of(name, value, (True, False))


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """A number within bounds. One from a DataFrame's column will do.

    >>> whole_number("step", 9, 0, 4)
    Traceback (most recent call last):
    ValueError: step must be a whole number from 0 to 4, not 9.
    """
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    raise ValueError(
        f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}."
    )


def reusable(options: Mapping[str, object]) -> dict[str, object]:
    """Options that can be used again and again, which a generator among them could not."""
    most = limits.LEXICON_WORDS + 1
    return {
        name: tuple(islice(value, most)) if isinstance(value, Iterator) else value
        for name, value in options.items()
    }


def as_path(name: str, value: object) -> Path:
    """What an argument that names a file or a folder means. `~` is the user's home."""
    text = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(text, str):
        raise TypeError(f"{name} must be text or a Path, not {quoted(value)}.")
    if not text or "\0" in text:
        raise ValueError(f"{name} must name a file or a folder, and {quoted(text)} cannot.")
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own refuses Excel's "~$list.xlsx"


def path_ending(value: object, *suffixes: str) -> Path:
    """A path to write to. Another kind of file, such as a word list, is never overwritten."""
    path = as_path("path", value)
    if path.suffix.lower() not in suffixes:
        endings = listed(suffixes, "or")
        raise ValueError(f"The file's name must end in {endings}, unlike {quoted(path.name)}.")
    return path
