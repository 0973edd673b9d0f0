"""The errors that a user can meet. Each message names the cause, and the cure if it can."""

import os
from collections.abc import Collection, Hashable
from pathlib import Path
from typing import TypeVar

from spell_lode_widget.core.sentences import listed

T = TypeVar("T")


class IllegalMove(ValueError):
    """A refused move. It changed nothing and cost nothing.

    `code` names the rule for programs, and the message is a sentence for the player.
    `word` is the word that the list lacks, when the code is `unknown-word`.
    """

    def __init__(self, code: str, reason: str, word: str | None = None) -> None:
        super().__init__(code, reason, word)
        self.code = code
        self.reason = reason
        self.word = word

    def __str__(self) -> str:
        return self.reason


class LexiconError(ValueError):
    """A word list that cannot be read or used."""


class RecordError(ValueError):
    """A record or a code that cannot be read or replayed."""


class LessonError(ValueError):
    """A lesson that cannot be read or solved."""


def quoted(value: object) -> str:
    """A user's value as an error quotes it: never more than a line.

    >>> quoted("x" * 100)
    "'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…"
    """
    try:
        text = repr(value[:80] if isinstance(value, str) else value)
    except (ValueError, RecursionError):  # a number too long to write, or a list too deep
        text = ""
    if not text or "\n" in text:
        return f"<{type(value).__name__}>"
    return text if len(text) <= 40 else text[:40] + "…"


def one_of(name: str, value: object, allowed: Collection[T]) -> T:
    """The allowed value that equals `value`, or an error that lists them all.

    >>> one_of("size", 8, (7, 9, 11))
    Traceback (most recent call last):
    ValueError: size must be 7, 9 or 11, not 8.
    """
    for choice in allowed:
        if isinstance(choice, bool) == isinstance(value, bool) and _equal(choice, value):
            return choice
    choices = listed(map(repr, allowed), "or")
    raise ValueError(f"{name} must be {choices}, not {quoted(value)}.")


def _equal(choice: object, value: object) -> bool:
    return isinstance(value, Hashable) and choice == value  # an array would answer with an array


def as_path(name: str, value: object) -> Path:
    """What an argument that names a file or a folder means. `~` is the user's home."""
    text = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(text, str):
        raise TypeError(f"{name} must be text or a Path, not {quoted(value)}.")
    if not text or "\0" in text:
        raise ValueError(f"{name} must name a file or a folder, and {quoted(text)} cannot.")
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own refuses Excel's "~$list.xlsx"
