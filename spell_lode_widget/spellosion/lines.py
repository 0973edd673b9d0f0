"""Where words could go on one line of the board, whatever the rack.

A line is text, with a space for an empty square. A play changes few lines, so most of them are
remembered from earlier turns. A set of squares is an integer with a bit for each.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter
from typing import Any, NamedTuple

from spell_lode_widget.spellosion.plays import bonus_for, points_for
from spell_lode_widget.spellosion.tiles import RACK
from spell_lode_widget.spellosion.word_index import indexes_of
from spell_lode_widget.words.lexicon import Lexicon

_FILLED = str.maketrans(" abcdefghijklmnopqrstuvwxyz", "0" + "1" * 26)


@dataclass(frozen=True, slots=True)
class Stretch:
    """Room for a whole word, with `letters` already at some places and so many `spaces`.

    `at_spaces` picks out of a sequence what would lie on the spaces.
    """

    squares: int
    span: slice
    length: int
    spaces: int
    letters: tuple[int, ...]
    at_spaces: Callable[[Sequence[Any]], Any]
    points: int


@dataclass(frozen=True, slots=True)
class Gap:
    """An empty square that touches a line's letters. Each of `hooks` makes a word there."""

    before: str
    after: str
    hooks: frozenset[str]
    points: int


class Line(NamedTuple):
    text: str
    filled: int
    gaps: list[tuple[int, Gap]]


@lru_cache(maxsize=2)
def line_reader(lexicon: Lexicon) -> Callable[[str], Line]:
    """A function that reads a line against one word list.

    >>> place, gap = line_reader(Lexicon(["at", "cat", "oat"]))("  at ").gaps[0]
    >>> place, sorted(gap.hooks)
    (1, ['c', 'o'])
    """
    indexes = indexes_of(lexicon)

    @lru_cache(maxsize=4096)
    def read_gap(text: str) -> Gap:
        index, (before, after) = indexes[len(text)], text.split(" ")
        mask = index.everything
        for having, letter in zip(index.places, text, strict=True):
            if letter != " ":
                mask &= having[letter]
        hooks = frozenset([word[len(before)] for word in index.words_in(mask)])
        return Gap(before, after, hooks, points_for(text))

    @lru_cache(maxsize=1024)
    def read_line(text: str) -> Line:
        filled = int(text.translate(_FILLED)[::-1], 2)
        gaps = [(place, read_gap(text[span])) for place, span in _gaps(len(text), filled)]
        return Line(text, filled, gaps)

    return read_line


@cache
def stretches(size: int, filled: int) -> list[Stretch]:
    """Where a word could lie on a line: no tile adjoins either end, and a rack could fill it."""
    found = []
    for start, end in combinations(range(size + 1), 2):
        squares, length = (1 << end) - (1 << start), end - start
        ends = (squares << 1 | squares >> 1) & ~squares
        letters = tuple(n for n in range(length) if filled >> start + n & 1)
        spaces = [n for n in range(length) if n not in letters]
        if length > 1 and 0 < len(spaces) <= RACK and not ends & filled:
            span, points = slice(start, end), points_for(" " * length) + bonus_for(len(spaces))
            found.append(
                Stretch(squares, span, length, len(spaces), letters, _picker(spaces), points)
            )
    return found


def _picker(places: Sequence[int]) -> Callable[[Sequence[Any]], Any]:
    """Like `itemgetter`, but one item comes in a sequence too."""
    return itemgetter(*places) if places[1:] else itemgetter(slice(places[0], places[0] + 1))


@cache
def _gaps(size: int, filled: int) -> list[tuple[int, slice]]:
    """The empty squares beside letters, each with the span of the word that it would make."""
    singles = (stretch for stretch in stretches(size, filled) if stretch.spaces == 1)
    return [((one.squares & ~filled).bit_length() - 1, one.span) for one in singles]
