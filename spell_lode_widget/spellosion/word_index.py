"""Words of one length as the bits of an integer, so that one `&` tests them all at once.

Masks are made by `bytes.translate` and `int`, with no loop over the words in Python. So an index
takes a moment to build, and a mask costs one bit a word.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import compress, groupby

from spell_lode_widget.spellosion.tiles import RACK
from spell_lode_widget.words.lexicon import Lexicon


class WordIndex:
    """Words of one length. Written in binary, a mask has a digit for each word, in order.

    `places[n][letter]` is the words with that letter at place n, and `more_than[letter][n]` is
    those with more than n of it.

    >>> index = WordIndex(["flow", "loot", "wolf"], 4)
    >>> index.words_in(index.places[1]["o"] & ~index.with_copies("o", 2))
    ['wolf']
    """

    def __init__(self, words: Iterable[str], length: int) -> None:
        self.words = tuple(words)
        self.everything = (1 << len(self.words)) - 1
        letters = "".join(self.words)
        self.places = tuple(_Masks(letters[place::length]) for place in range(length))
        self.more_than = _Copies(self)

    def with_copies(self, letter: str, copies: int) -> int:
        """The words with at least so many of this letter."""
        return self.more_than[letter][copies - 1] if copies else self.everything

    def with_any(self, letters: Collection[str]) -> list[int]:
        """For each place, the words that have one of these letters there."""
        masks = []
        for having in self.places:
            mask = 0
            for letter in letters:
                mask |= having[letter]
            masks.append(mask)
        return masks

    def matching(self, pattern: str) -> int:
        """The words that have a pattern's letters. A space stands for any letter."""
        mask = self.everything
        for having, letter in zip(self.places, pattern, strict=True):
            if letter != " ":
                mask &= having[letter]
        return mask

    def words_in(self, mask: int) -> list[str]:
        """The words of a mask, in the index's order. It is quickest when they are few."""
        found = []
        while digits := mask.bit_length():
            found.append(self.words[-digits])
            mask ^= 1 << digits - 1
        return found

    def sifted(self, mask: int) -> list[str]:
        """The same as `words_in`, in one pass over the index. It is quickest when they are many."""
        return list(compress(self.words, map("1".__eq__, f"{mask:0{len(self.words)}b}")))


class _Copies(dict[str, list[int]]):
    def __init__(self, index: WordIndex) -> None:
        self._places, self._everything = index.places, index.everything

    def __missing__(self, letter: str) -> list[int]:
        at_least = [self._everything] + [0] * (len(self._places) + RACK)  # a rack may add its own
        for place, having in enumerate(self._places):
            for count in range(place + 1, 0, -1):
                at_least[count] |= at_least[count - 1] & having[letter]
        self[letter] = at_least[1:]
        return self[letter]


class _Masks(dict[str, int]):
    """The words that have each letter at one place. A letter is matched a byte at a time."""

    def __init__(self, column: str) -> None:
        wide, width = column.encode("utf-32-le"), 1 if column.isascii() else 3
        self._planes = [wide[n::4] for n in range(width)]

    def __missing__(self, letter: str) -> int:
        mask, code = -1, ord(letter)
        for plane in self._planes:
            code, byte = divmod(code, 256)
            digits = b"0" * byte + b"1".ljust(256 - byte, b"0")
            mask &= int(plane.translate(digits) or b"0", 2)
        self[letter] = 0 if code else mask
        return self[letter]


class WordIndexes(dict[int, WordIndex]):
    """A word list, indexed by length."""

    def __init__(self, words: Iterable[str]) -> None:
        by_length = groupby(sorted(words, key=len), len)
        self._words = {length: tuple(alike) for length, alike in by_length}
        self.matching = lru_cache(maxsize=4096)(self._matching)

    def _matching(self, pattern: str) -> int:
        return self[len(pattern)].matching(pattern)

    def __missing__(self, length: int) -> WordIndex:
        self[length] = index = WordIndex(self._words.get(length, ()), length)
        return index


@lru_cache(maxsize=6)
def indexes_of(lexicon: Lexicon) -> WordIndexes:
    return WordIndexes(lexicon)
