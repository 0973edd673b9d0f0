"""Words of one length as the bits of an integer, so that one `&` tests them all at once.

A mask is made when it is first asked for, by `bytes.translate` and `int`, with no loop over the
words in Python. So there is no index to wait for, and a mask costs one bit a word.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from spell_lode_widget.core.lexicon import Lexicon


class Shelf:
    """Words of one length. Bit n of a mask stands for `words[n]`.

    >>> shelf = Shelf(["flow", "loot", "wolf"])
    >>> list(shelf.words_in(shelf.having("o", 1) & ~shelf.with_copies("o", 2)))
    ['wolf']
    """

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(words)
        self.everything = (1 << len(self.words)) - 1
        self._length = len(self.words[0]) if self.words else 0
        self._backwards = "".join(reversed(self.words)).encode("ascii")  # bit 0 is written last
        self._having: dict[tuple[str, int], int] = {}
        self._copies: dict[str, list[int]] = {}

    def having(self, letter: str, place: int) -> int:
        """The words with this letter at this place."""
        if (letter, place) not in self._having:
            digits = bytearray(b"0" * 256)
            digits[ord(letter)] = ord("1")
            column = self._backwards[place :: self._length or 1]
            self._having[letter, place] = int(column.translate(digits) or b"0", 2)
        return self._having[letter, place]

    def with_copies(self, letter: str, copies: int) -> int:
        """The words with at least so many of this letter."""
        if letter not in self._copies:
            at_least = [self.everything] + [0] * self._length
            for place in range(self._length):
                for count in range(place + 1, 0, -1):
                    at_least[count] |= at_least[count - 1] & self.having(letter, place)
            self._copies[letter] = at_least
        return self._copies[letter][copies] if copies <= self._length else 0

    def words_in(self, mask: int) -> Iterator[str]:
        """The words of a mask, in the shelf's order."""
        digits = f"{mask:b}"
        last = place = len(digits)
        while (place := digits.rfind("1", 0, place)) >= 0:
            yield self.words[last - 1 - place]


_EMPTY = Shelf(())


class Shelves:
    """A word list, shelved by length."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words: dict[int, list[str]] = defaultdict(list)
        for word in words:
            self._words[len(word)].append(word)
        self._shelves: dict[int, Shelf] = {}

    def __getitem__(self, length: int) -> Shelf:
        if length not in self._shelves:
            self._shelves[length] = Shelf(self._words[length]) if length in self._words else _EMPTY
        return self._shelves[length]


@lru_cache(maxsize=6)
def shelves_of(lexicon: Lexicon) -> Shelves:
    return Shelves(lexicon)
