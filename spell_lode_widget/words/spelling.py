"""What counts as a word: 2 to 24 of the letters a to z, once case and accents are folded away."""

import unicodedata
from dataclasses import dataclass

from spell_lode_widget.core import limits

# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})


@dataclass(frozen=True)
class Skipped:
    """Something in a word file that did not become a word, and why."""

    line: int
    text: str
    reason: str


def fold(text: str) -> str:
    """Text in lower case, without accents or the space around it.

    >>> fold(" Café ")
    'cafe'
    """
    if text.isascii():
        return text.strip().lower()
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(part for part in parts if not unicodedata.combining(part)).strip()


def is_letters(text: str) -> bool:
    """Whether text is nothing but the lower-case letters a to z."""
    return text.isascii() and text.isalpha() and text.islower()


def fault_in(word: str) -> str | None:
    """Why folded text is no word, or None if it is one.

    >>> fault_in("ice cream")
    'has something other than the letters a to z'
    """
    if word and not is_letters(word):
        return "has something other than the letters a to z"
    if not limits.SHORTEST_WORD <= len(word) <= limits.LONGEST_WORD:
        return f"is not {limits.SHORTEST_WORD} to {limits.LONGEST_WORD} letters long"
    return None
