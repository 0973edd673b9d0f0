"""Finding every play that a rack has. The rules need this too, for the `no-words` ending.

The words that fit a stretch of a line are an `&` of masks: one for the letters already there, one
for the rack on each space, and one for each space on which a tile must also make a cross word.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from operator import itemgetter
from typing import TypeAlias

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.spellosion.lines import Gap, Line, Stretch, line_reader
from spell_lode_widget.spellosion.plays import Direction, Play
from spell_lode_widget.spellosion.word_index import indexes_of
from spell_lode_widget.words.lexicon import Lexicon

# Plays that differ only in their word: their points, direction, line and stretch, their words as a
# mask, and by place in the word, the cross word that each tile makes there.
Spot: TypeAlias = tuple[
    int, Direction, tuple[Cell, ...], Stretch, int, Sequence[tuple[int, Mapping[str, str]]]
]
_Way: TypeAlias = tuple[Direction, Sequence[tuple[Cell, ...]], list[Line]]
# On one line: the gaps that a tile can fill, their squares, and the squares of the other gaps.
_Crossings: TypeAlias = tuple[list[tuple[int, Gap]], int, int]


def spots_by_line(
    board: Grid,
    letters: Mapping[Cell, str],
    rack: str,
    lexicon: Lexicon,
    order: Iterable[int] | None = None,
) -> Iterator[list[Spot]]:
    """Where a rack can be played, for each line that has room: the rows, and then the columns.

    A line is searched only when it is asked for. `order` takes them by their numbers instead.
    """
    return RackSearch(rack, lexicon).spots_by_line(board, letters, order)


def plays_at(spots: Iterable[Spot], lexicon: Lexicon) -> list[Play]:
    """One play for each distinct set of new tiles, those that score most first."""
    indexes, plays = indexes_of(lexicon), []
    for points, direction, line, stretch, mask, crossed in sorted(
        spots, key=itemgetter(0), reverse=True
    ):
        start, new, broken = stretch.start, stretch.at_spaces, stretch.broken
        opening, cells = f"play {line[start]} {direction} ", new(line[start:])
        listed = indexes[stretch.end - start].words
        while digits := mask.bit_length():  # `words_in`, without a call and a list for each spot
            mask ^= 1 << digits - 1
            word = listed[-digits]
            words: tuple[str, ...] = (word,)
            for place, cross_words in crossed:
                words += (cross_words[word[place]],)
            tiles = "".join(new(word)) if broken else new(word)
            plays.append(Play(opening + word, points, words, tiles, cells))
    return plays


class RackSearch:
    """One rack's search, of any board. It keeps what fits each pattern, such as "  a "."""

    def __init__(self, rack: str, lexicon: Lexicon) -> None:
        self._tiles = frozenset(rack)
        self._indexes, self._read = indexes_of(lexicon), line_reader(lexicon)
        self._copies = [(tile, rack.count(tile)) for tile in self._tiles]
        self._fitting: dict[str, int] = {}
        self._any_tile: dict[int, list[int]] = {}
        self._surplus: dict[int, int] = {}

    def spots_by_line(
        self, board: Grid, letters: Mapping[Cell, str], order: Iterable[int] | None = None
    ) -> Iterator[list[Spot]]:
        if not self._tiles:
            return
        size, read = board.size, self._read
        text = "".join(map(letters.get, board.cells, repeat(" ")))
        rows = [read(text[start : start + size]) for start in range(0, len(text), size)]
        columns = [read(text[start::size]) for start in range(size)]
        ways: list[_Way] = [("across", board.rows, rows), ("down", board.columns, columns)]
        crossings: list[list[_Crossings]] = [[], []]
        for number in range(2 * size) if order is None else order:
            way, place = divmod(number, size)
            direction, cells, lines = ways[way]
            crossings[way] = crossings[way] or self._crossings(rows if way else columns)
            line, crossing = lines[place], crossings[way][place]
            connects = line.filled | crossing[1] if letters else (place == size // 2) << place
            if connects and (
                spots := self._along(direction, cells[place], line, crossing, connects)
            ):
                yield spots

    def _along(
        self,
        direction: Direction,
        cells: tuple[Cell, ...],
        line: Line,
        crossings: _Crossings,
        connects: int,
    ) -> list[Spot]:
        """The spots on one line that cover a square of `connects`."""
        fitting, tiles = self._fitting, self._tiles
        spots: list[Spot] = []
        text, (gaps, crossing, blocked) = line.text, crossings
        for squares, span, stretch in line.stretches:
            if squares & blocked or not squares & connects:
                continue
            crosses = squares & crossing
            if crosses and direction == "down" and len(stretch.spaces) == 1:
                continue  # a single tile is named by its across word, if it has one
            pattern = text[span]
            mask = fitting[pattern] if pattern in fitting else self.fit(pattern, stretch)
            if not mask:
                continue
            if not crosses:
                spots.append((stretch.points, direction, cells, stretch, mask, ()))
                continue
            points, crossed, places = stretch.points, [], self._indexes[len(pattern)].places
            for place, gap in gaps:
                if squares >> place & 1:
                    having, hooked = places[place - stretch.start], 0
                    for tile in gap.hooks & tiles:
                        hooked |= having[tile]
                    if not (mask := mask & hooked):
                        break
                    crossed.append((place - stretch.start, gap.hooked))
                    points += gap.points
            else:
                spots.append((points, direction, cells, stretch, mask, crossed))
        return spots

    def _crossings(self, others: Sequence[Line]) -> list[_Crossings]:
        """How some lines cross each of those that run the other way."""
        gaps: list[list[tuple[int, Gap]]] = [[] for _ in others]
        crossing, blocked = [0] * len(others), [0] * len(others)
        unsuited = self._tiles.isdisjoint
        for place, other in enumerate(others):
            square = 1 << place
            for number, gap in other.gaps:
                if unsuited(gap.hooks):
                    blocked[number] |= square
                else:
                    crossing[number] |= square
                    gaps[number].append((place, gap))
        return list(zip(gaps, crossing, blocked, strict=True))

    def fit(self, pattern: str, stretch: Stretch) -> int:
        """The words that the rack can make of a pattern, using no tile twice."""
        if mask := self._indexes.matching(pattern):
            length = len(pattern)
            if length not in self._any_tile:
                self._any_tile[length] = self._indexes[length].with_any(self._tiles)
            any_tile = self._any_tile[length]
            for place in stretch.spaces:
                mask &= any_tile[place]
            if mask and len(stretch.spaces) > 1:
                mask ^= mask & self._needing_more(pattern)
        self._fitting[pattern] = mask
        return mask

    def _needing_more(self, pattern: str) -> int:
        """The words that need more of some tile than the rack and the pattern have together."""
        length = len(pattern)
        if (apart := self._tiles.isdisjoint(pattern)) and length in self._surplus:
            return self._surplus[length]
        mask, more_than = 0, self._indexes[length].more_than
        for tile, copies in self._copies:
            mask |= more_than[tile][copies + pattern.count(tile) if tile in pattern else copies]
        if apart:
            self._surplus[length] = mask
        return mask
