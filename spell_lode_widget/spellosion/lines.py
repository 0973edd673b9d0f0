"""Where words could go on one line of the board, whatever the rack.

A line is text, with a space for an empty square. A play changes few lines, so most of them are
remembered from earlier turns. A set of squares is an integer with a bit for each.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter
from typing import Any, NamedTuple

from spell_lode_widget.spellosion.plays import bonus_for, points_for
from spell_lode_widget.spellosion.tiles import RACK
from spell_lode_widget.spellosion.word_index import indexes_of
from spell_lode_widget.words.lexicon import Lexicon

_FILLED = bytes(ord("0" if byte == ord(" ") else "1") for byte in range(256))


@dataclass(frozen=True, slots=True)
class Stretch:
    """Room for a whole word, from `start` up to `end`, with `spaces` at some of its places.

    `at_spaces` picks out of a sequence what would lie on the spaces: as a slice, unless a letter
    has `broken` their run.
    """

    start: int
    end: int
    spaces: tuple[int, ...]
    broken: bool
    at_spaces: Callable[[Sequence[Any]], Any]
    points: int


@dataclass(frozen=True, slots=True)
class Gap:
    """An empty square that touches a line's letters. `hooked` is the word that each hook makes."""

    hooks: frozenset[str]
    hooked: Mapping[str, str]
    points: int


class Line(NamedTuple):
    """A row or a column: its squares with letters, its gaps by place, and its stretches."""

    text: str
    filled: int
    gaps: list[tuple[int, Gap]]
    stretches: list[tuple[int, slice, Stretch]]


@lru_cache(maxsize=2)
def line_reader(lexicon: Lexicon) -> Callable[[str], Line]:
    """A function that reads a line against one word list.

    >>> place, gap = line_reader(Lexicon(["at", "cat", "oat"]))("  at ").gaps[0]
    >>> place, gap.hooked
    (1, {'c': 'cat', 'o': 'oat'})
    """
    indexes = indexes_of(lexicon)

    @lru_cache(maxsize=4096)
    def read_gap(text: str) -> Gap:
        index, place = indexes[len(text)], text.index(" ")
        hooked = {word[place]: word for word in index.words_in(index.matching(text))}
        return Gap(frozenset(hooked), hooked, points_for(text))

    @lru_cache(maxsize=1024)
    def read_line(text: str) -> Line:
        filled = int(text.encode("ascii", "replace").translate(_FILLED)[::-1], 2)
        stretches, singles = _stretches(len(text), filled)
        gaps = [(place, read_gap(text[span])) for place, span in singles]
        return Line(text, filled, gaps, stretches)

    return read_line


@cache
def _stretches(
    size: int, filled: int
) -> tuple[list[tuple[int, slice, Stretch]], list[tuple[int, slice]]]:
    """Where a word could lie on a line: no tile adjoins either end, and a rack could fill it.

    Each comes with its squares and its span. Then come those with one space, by its place.
    """
    found = []
    for start, end in combinations(range(size + 1), 2):
        squares = (1 << end) - (1 << start)
        ends = (squares << 1 | squares >> 1) & ~squares
        if end - start > 1 and not ends & filled and 0 < (squares & ~filled).bit_count() <= RACK:
            found.append((squares, slice(start, end), _stretch(start, end, squares & filled)))
    return found, [(s.start + s.spaces[0], span) for _, span, s in found if len(s.spaces) == 1]


@cache
def _stretch(start: int, end: int, filled: int) -> Stretch:
    spaces = tuple(n for n in range(end - start) if not filled >> start + n & 1)
    points = points_for(" " * (end - start)) + bonus_for(len(spaces))
    broken = spaces[-1] - spaces[0] >= len(spaces)
    picker = itemgetter(*spaces) if broken else itemgetter(slice(spaces[0], spaces[-1] + 1))
    return Stretch(start, end, spaces, broken, picker, points)
