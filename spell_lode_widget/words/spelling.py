"""How text becomes a word: in lower case, with its accents folded away or kept."""

import re
import unicodedata
from dataclasses import dataclass

from spell_lode_widget.core import limits

# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})

# The apostrophes and hyphens that word processors put in, and the characters that they hide.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("’‘`\u00b4\u02bc", "'")
    | dict.fromkeys("\u2010\u2011–", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\ufeff", "")
)
_LIGATURE_OR_WIDE = re.compile("[\ufb00-\ufb06\uff01-\uff5e]")
# Marks that are no part of a spelling: Cyrillic stress, and the dot that lower() leaves of an İ.
_STRAY_MARK = re.compile("(?<=[\u0400-\u04ff])[\u0300\u0301]|(?<=i)\u0307")
_NEEDS_NO_TILE = re.compile(r'[\s.,:;!?¡¿·…"“”„«»]')

PUNCTUATION_TILES = "'-"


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


def lower_case(text: str) -> str:
    """Text in lower case with its accents, one character to a letter wherever Unicode has one.

    >>> lower_case(" STRAẞE "), lower_case("Don’t"), len(lower_case("an\u0303o"))
    ('straße', "don't", 3)
    """
    if text.isascii():
        return text.strip().lower().replace("`", "'")
    text = _LIGATURE_OR_WIDE.sub(lambda odd: unicodedata.normalize("NFKC", odd[0]), text)
    composed = unicodedata.normalize("NFC", text.translate(_TYPOGRAPHY).lower())
    return _STRAY_MARK.sub("", composed).strip()


def tiles_for(entry: str) -> str:
    """The tiles that spell an entry of a spelling list. Spaces and full stops need none.

    >>> [tiles_for(entry) for entry in ("ice cream", "O’Clock", "¿Qué tal?")]
    ['icecream', "o'clock", 'quétal']
    """
    return _NEEDS_NO_TILE.sub("", lower_case(entry))


def capitals(text: str) -> str:
    """Text as tiles show it. A letter with no capital of its own, such as ß, stays as it is.

    >>> capitals("años"), capitals("straße")
    ('AÑOS', 'STRAßE')
    """
    if text.isascii():
        return text.upper()
    return "".join(c.upper() if c.upper().lower() == c else c for c in text)


def is_any_letter(character: str) -> bool:
    """Whether a character is a letter of some script, or a vowel sign such as Hindi has."""
    return unicodedata.category(character)[0] in "LM"


def is_letters(text: str) -> bool:
    """Whether text is nothing but the lower-case letters a to z."""
    return text.isascii() and text.isalpha() and text.islower()


def fault_in(word: str, *, keep_accents: bool = False) -> str | None:
    """Why lower-case text cannot be in a word list, or None if it can.

    >>> fault_in("ice cream")
    'has something other than the letters a to z'
    """
    if keep_accents:
        if not (word.isalpha() or all(map(is_any_letter, word))):
            return "has something other than letters"
    elif word and not is_letters(word):
        return "has something other than the letters a to z"
    if not limits.SHORTEST_WORD <= len(word) <= limits.LONGEST_WORD:
        return f"is not {limits.SHORTEST_WORD} to {limits.LONGEST_WORD} letters long"
    return None


def fault_in_target(tiles: str) -> str | None:
    """Why these tiles cannot be a target of an assignment, or None if they can.

    >>> fault_in_target("a"), fault_in_target("well-known"), fault_in_target("4th")
    (None, None, "has '4', and a tile is a letter, an apostrophe or a hyphen")
    """
    if len(tiles) > limits.TARGET_TILES:
        return f"needs {len(tiles):,} tiles, and a board has room for {limits.TARGET_TILES}"
    for tile in tiles:
        if not (is_any_letter(tile) or tile in PUNCTUATION_TILES):
            return f"has {tile!r}, and a tile is a letter, an apostrophe or a hyphen"
    return None if any(map(str.isalpha, tiles)) else "has no letters"
