"""Finding every play that a rack has. The rules need this too, for the `no-words` ending.

The words that fit a stretch of a line are an `&` of masks: one for the letters already there, one
for the rack on each space, and one for each space on which a tile must also make a cross word.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import repeat
from operator import and_, or_
from typing import TypeAlias

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.lexicon import Lexicon
from spell_lode_widget.spellosion.patterns import Gap, Line, Pattern, patterns_of
from spell_lode_widget.spellosion.plays import Direction, Play

# A place on a line, the gap that the crossing line has there, and the rack's tiles that suit it.
_Crossing: TypeAlias = tuple[int, Gap, frozenset[str]]


def plays_of(board: Grid, letters: Mapping[Cell, str], rack: str, lexicon: Lexicon) -> list[Play]:
    """One play for each distinct set of new tiles: across, then down, from the top left."""
    if not rack:
        return []
    size, read = board.size, patterns_of(lexicon).line
    text = "".join(map(letters.get, board.cells, repeat(" ")))
    rows = [read(text[start : start + size]) for start in range(0, len(text), size)]
    columns = [read(text[start::size]) for start in range(size)]
    search = _Search(rack, star=None if letters else size // 2)
    search.along("across", board.rows, rows, columns)
    search.along("down", tuple(zip(*board.rows, strict=True)), columns, rows)
    return search.plays


class _Search:
    """One rack's search. Stretches share patterns and patterns share masks, so it keeps both."""

    def __init__(self, rack: str, star: int | None) -> None:
        self.plays: list[Play] = []
        self._rack, self._tiles, self._star = rack, frozenset(rack), star
        self._fitting: dict[Pattern, int] = {}
        self._any_tile: dict[int, list[int]] = {}
        self._surplus: dict[tuple[int, str], int] = {}

    def along(
        self,
        direction: Direction,
        cells: Sequence[Sequence[Cell]],
        lines: Sequence[Line],
        others: Sequence[Line],
    ) -> None:
        fitting = self._fitting
        for number, (crossings, blocked) in enumerate(self._crossings(others)):
            connects, stretches, _ = lines[number]
            for place, _, _ in crossings:
                connects |= 1 << place
            if number == self._star:
                connects = 1 << number
            for squares, start, pattern in stretches if connects else ():
                if squares & blocked or not squares & connects:
                    continue
                if mask := fitting[pattern] if pattern in fitting else self._fit(pattern):
                    self._add(direction, cells[number], start, pattern, mask, crossings)

    def _crossings(self, others: Sequence[Line]) -> Iterator[tuple[list[_Crossing], int]]:
        """For each line, where a tile would make a cross word, and the squares where none can."""
        crossings: list[list[_Crossing]] = [[] for _ in others]
        blocked = [0] * len(others)
        for place, other in enumerate(others):
            for gap in other.gaps:
                if tiles := gap.hooks & self._tiles:
                    crossings[gap.place].append((place, gap, tiles))
                else:
                    blocked[gap.place] |= 1 << place
        return zip(crossings, blocked, strict=True)

    def _fit(self, pattern: Pattern) -> int:
        """The words that the rack can make of a pattern, using no tile twice."""
        if pattern.length not in self._any_tile:
            self._any_tile[pattern.length] = [
                reduce(or_, map(having.__getitem__, self._tiles)) for having in pattern.shelf.places
            ]
        mask: int = reduce(and_, pattern.at_spaces(self._any_tile[pattern.length]), pattern.mask)
        if mask and pattern.spaces > 1:
            mask ^= mask & self._needing_more(pattern)
        self._fitting[pattern] = mask
        return mask

    def _needing_more(self, pattern: Pattern) -> int:
        """The words that need more of some tile than the rack and the pattern have together."""
        shared = "" if self._tiles.isdisjoint(pattern.letters) else pattern.letters
        key = (pattern.length, shared)
        if key not in self._surplus:
            stock, with_copies, mask = self._rack + shared, pattern.shelf.with_copies, 0
            for tile in self._tiles:
                mask |= with_copies(tile, stock.count(tile) + 1)
            self._surplus[key] = mask
        return self._surplus[key]

    def _add(
        self,
        direction: Direction,
        line: Sequence[Cell],
        start: int,
        pattern: Pattern,
        mask: int,
        crossings: Sequence[_Crossing],
    ) -> None:
        """Keep the plays of those words of a mask whose cross words are words too."""
        shelf, points, crossed = pattern.shelf, pattern.points, []
        for place, gap, tiles in crossings:
            if 0 <= (place := place - start) < pattern.length:
                mask &= reduce(or_, map(shelf.places[place].__getitem__, tiles))
                # A single tile is named by its across word, if it has one.
                if not mask or (pattern.spaces == 1 and direction == "down"):
                    return
                crossed.append((gap.before, place, gap.after))
                points += gap.points
        new, opening = pattern.at_spaces, f"play {line[start]} {direction} "
        cells = new(line[start:])
        for word in shelf.words_in(mask):
            words: tuple[str, ...] = (word,)
            for before, place, after in crossed:
                words += (before + word[place] + after,)
            self.plays.append(Play(opening + word, points, words, "".join(new(word)), cells))
