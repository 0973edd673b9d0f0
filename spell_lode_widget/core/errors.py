"""The errors that a user can meet. Each message names the cause, and the cure if it can."""

from collections.abc import Collection
from typing import TypeVar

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
    text = repr(value[:80] if isinstance(value, str) else value)
    return text if len(text) <= 40 else text[:40] + "…"


def one_of(name: str, value: object, allowed: Collection[T]) -> T:
    """The allowed value that equals `value`, or an error that lists them all.

    >>> one_of("size", 8, (7, 9, 11))
    Traceback (most recent call last):
    ValueError: size must be 7, 9 or 11, not 8.
    """
    for choice in allowed:
        if choice == value and isinstance(choice, bool) == isinstance(value, bool):
            return choice
    *others, last = map(repr, allowed)
    choices = f"{', '.join(others)} or {last}" if others else last
    raise ValueError(f"{name} must be {choices}, not {quoted(value)}.")
