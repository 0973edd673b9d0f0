"""A word list's alphabet: the letters that its tiles can show, and how typed text becomes them."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_lowercase

from spell_lode_widget.words.spelling import fold, is_any_letter, lower_case

# Latin, Greek, Cyrillic, Armenian and Georgian. In any other script a rack is not balanced.
VOWELS = frozenset(
    "aeiou"
    "àáâãäåāăąæèéêëēĕėęěəìíîïĩīĭįıòóôõöøōŏőœơùúûüũūŭůűųư"
    "ạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữự"
    "αεηιουωάέήίόύώϊϋΐΰ"
    "аеёиоуыэюяіїєәөүұ"
    "աեէըիոօ"
    "აეიოუ"
)


@dataclass(frozen=True)
class Alphabet:
    """The `letters` that words are made of. Unless it `keeps_accents`, typed accents are ignored.

    >>> A_TO_Z.spell("Café"), Alphabet.of(["año"]).spell("AÑO"), Alphabet.of(["кот"]).letters
    ('cafe', 'año', 'кот')
    """

    letters: str
    keeps_accents: bool

    @classmethod
    def of(cls, words: Iterable[str]) -> "Alphabet":
        """The letters of these words, accents kept. Any one of a to z brings in the rest."""
        letters = set("".join(words))
        if not letters.isdisjoint(ascii_lowercase):
            letters.update(ascii_lowercase)
        return cls("".join(sorted(letters)), keeps_accents=True)

    def spell(self, text: str) -> str:
        """Typed text as it would be spelled on tiles."""
        return lower_case(text) if self.keeps_accents else fold(text)

    def spells(self, word: str) -> bool:
        """Whether a word has at least one letter, and none from outside this alphabet."""
        return bool(word) and not word.strip(self.letters)

    def tile(self, text: object) -> str | None:
        """One tile of a user's own layout or bag, in lower case, or None if it cannot be one.

        Where accents are kept, any letter will do, since a short list leaves many letters out.
        """
        if not isinstance(text, str) or not (self.keeps_accents or text.isascii()):
            return None
        tile = lower_case(text)
        fits = len(tile) == 1 and (tile in self.letters or is_any_letter(tile))
        return tile if fits else None

    def composed(self, tiles: str) -> str:
        """A user's string of tiles, with any accent that was typed apart joined to its letter."""
        apart = any(unicodedata.combining(tile) and tile not in self.letters for tile in tiles)
        return unicodedata.normalize("NFC", tiles) if apart else tiles

    @property
    def description(self) -> str:
        """What a tile may be, for an error to name."""
        return "a letter" if self.keeps_accents else "a letter from a to z"


A_TO_Z = Alphabet(ascii_lowercase, keeps_accents=False)
