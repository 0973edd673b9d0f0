"""What a word list says of a line of the board, whatever the rack.

A line is text, with a space for an empty square. A play changes few lines, and the same patterns
come up all over the board, so most answers are remembered from earlier turns.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from spell_lode_widget.core.lexicon import Lexicon
from spell_lode_widget.spellosion.plays import bonus_for, points_for
from spell_lode_widget.spellosion.shelves import Shelf, shelves_of
from spell_lode_widget.spellosion.tiles import RACK

_FILLED = str.maketrans(" abcdefghijklmnopqrstuvwxyz", "0" + "1" * 26)


@dataclass(eq=False, slots=True)
class Pattern:
    """Part of a line, such as "  a ". `mask` holds the words of `shelf` that have its `letters`."""

    shelf: Shelf
    mask: int
    letters: str
    length: int
    spaces: int
    at_spaces: Callable[[Sequence[Any]], Any]
    """Picks out what lies on the spaces, as a sequence."""
    points: int


class Gap(NamedTuple):
    """An empty square that touches a line's letters. Each of `hooks` makes a word there."""

    place: int
    before: str
    after: str
    hooks: frozenset[str]
    points: int


class Line(NamedTuple):
    """Squares are bits. Each stretch that could hold a word is its squares, start and pattern."""

    filled: int
    stretches: list[tuple[int, int, Pattern]]
    gaps: list[Gap]


class Patterns:
    """One word list's answers.

    >>> Patterns(Lexicon(["at", "cat", "oat"])).line("  at ").gaps[0].hooks == {"c", "o"}
    True
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._shelves = shelves_of(lexicon)
        self.line = lru_cache(maxsize=1024)(self._read_line)
        self._pattern = lru_cache(maxsize=16384)(self._read_pattern)
        self._gap = lru_cache(maxsize=4096)(self._read_gap)

    def _read_line(self, text: str) -> Line:
        filled = text.translate(_FILLED)
        stretches = [
            (squares, start, pattern)
            for squares, start, end in _stretches(filled)
            if (pattern := self._pattern(text[start:end]))
        ]
        gaps = [
            self._gap(place, text[a:place], text[place + 1 : b]) for a, place, b in _gaps(filled)
        ]
        return Line(int(filled[::-1], 2), stretches, gaps)

    def _read_pattern(self, text: str) -> Pattern | None:
        """None if no word has these letters."""
        shelf = self._shelves[len(text)]
        mask = shelf.everything
        for having, letter in zip(shelf.places, text, strict=True):
            if letter != " " and not (mask := mask & having[letter]):
                return None
        spaces = [place for place, letter in enumerate(text) if letter == " "]
        pick = itemgetter(*spaces) if spaces[1:] else itemgetter(slice(spaces[0], spaces[0] + 1))
        points = points_for(text) + bonus_for(len(spaces))
        return Pattern(shelf, mask, text.replace(" ", ""), len(text), len(spaces), pick, points)

    def _read_gap(self, place: int, before: str, after: str) -> Gap:
        pattern = self._pattern(text := f"{before} {after}")
        words = pattern.shelf.words_in(pattern.mask) if pattern else []
        hooks = frozenset([word[len(before)] for word in words])
        return Gap(place, before, after, hooks, points_for(text))


@lru_cache(maxsize=2)
def patterns_of(lexicon: Lexicon) -> Patterns:
    return Patterns(lexicon)


@cache
def _stretches(filled: str) -> list[tuple[int, int, int]]:
    """Where a whole word could lie on a line such as "000110000": its squares, start and end."""
    places = range(len(filled) + 1)
    return [
        ((1 << end) - (1 << start), start, end)
        for start in places
        for end in places[start + 2 :]
        if "1" not in filled[start - 1 : start] + filled[end : end + 1]
        and 0 < filled.count("0", start, end) <= RACK
    ]


@cache
def _gaps(filled: str) -> list[tuple[int, int, int]]:
    """The empty squares beside letters: where the word made there starts, the place, its end."""
    runs = (
        (len(filled[:place].rstrip("1")), place, len(filled) - len(filled[place + 1 :].lstrip("1")))
        for place, square in enumerate(filled)
        if square == "0"
    )
    return [(start, place, end) for start, place, end in runs if end - start > 1]
