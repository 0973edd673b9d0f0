"""Finding every play that a rack has. The rules need this too, for the `no-words` ending.

The words that fit a stretch of a line are an `&` of masks: one for each letter already there, one
for the rack on each space, and one for each space on which a tile must also make a cross word.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import repeat
from operator import and_, itemgetter, or_
from typing import TypeAlias

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.spellosion.lines import Gap, Line, Stretch, line_reader, stretches
from spell_lode_widget.spellosion.plays import Direction, Play
from spell_lode_widget.spellosion.word_index import WordIndex, WordIndexes, indexes_of
from spell_lode_widget.words.lexicon import Lexicon

# A place on a line, the gap that the crossing line has there, and the rack's tiles that suit it.
_Crossing: TypeAlias = tuple[int, Gap, frozenset[str]]


def plays_of(board: Grid, letters: Mapping[Cell, str], rack: str, lexicon: Lexicon) -> list[Play]:
    """One play for each distinct set of new tiles: across, then down, from the top left."""
    if not rack:
        return []
    size, read = board.size, line_reader(lexicon)
    text = "".join(map(letters.get, board.cells, repeat(" ")))
    rows = [read(text[start : start + size]) for start in range(0, len(text), size)]
    columns = [read(text[start::size]) for start in range(size)]
    search = _Search(rack, indexes_of(lexicon), star=None if letters else size // 2)
    search.along("across", board.rows, rows, columns)
    search.along("down", tuple(zip(*board.rows, strict=True)), columns, rows)
    return search.plays


class _Search:
    """One rack's search. Stretches share patterns, such as "  a ", so it keeps what fits each."""

    def __init__(self, rack: str, indexes: WordIndexes, star: int | None) -> None:
        self.plays: list[Play] = []
        self._rack, self._tiles, self._indexes, self._star = rack, frozenset(rack), indexes, star
        self._fitting: dict[str, int] = {}
        self._any_tile: dict[int, list[int]] = {}
        self._surplus: dict[tuple[int, str], int] = {}
        self._for_tiles = itemgetter(rack[0], *self._tiles)  # two keys at least, to get a tuple

    def along(
        self,
        direction: Direction,
        cells: Sequence[Sequence[Cell]],
        lines: Sequence[Line],
        others: Sequence[Line],
    ) -> None:
        fitting = self._fitting
        for number, (crossings, blocked) in enumerate(self._crossings(others)):
            text, filled, _ = lines[number]
            connects = 1 << number if number == self._star else filled
            for place, _, _ in crossings:
                connects |= 1 << place
            for stretch in stretches(len(text), filled) if connects else ():
                if stretch.squares & blocked or not stretch.squares & connects:
                    continue
                pattern = text[stretch.span]
                if mask := fitting[pattern] if pattern in fitting else self._fit(pattern, stretch):
                    self._add(direction, cells[number], stretch, mask, crossings)

    def _crossings(self, others: Sequence[Line]) -> Iterator[tuple[list[_Crossing], int]]:
        """For each line, where a tile would make a cross word, and the squares where none can."""
        crossings: list[list[_Crossing]] = [[] for _ in others]
        blocked = [0] * len(others)
        for place, other in enumerate(others):
            for number, gap in other.gaps:
                if tiles := gap.hooks & self._tiles:
                    crossings[number].append((place, gap, tiles))
                else:
                    blocked[number] |= 1 << place
        return zip(crossings, blocked, strict=True)

    def _fit(self, pattern: str, stretch: Stretch) -> int:
        """The words that the rack can make of a pattern, using no tile twice."""
        index = self._indexes[stretch.length]
        mask = index.everything
        for place in stretch.letters:
            mask &= index.places[place][pattern[place]]
        if mask:
            any_tile = self._any_tile.get(stretch.length) or self._holding_tiles(index)
            mask = reduce(and_, stretch.at_spaces(any_tile), mask)
            if mask and stretch.spaces > 1:
                mask ^= mask & self._needing_more(index, pattern)
        self._fitting[pattern] = mask
        return mask

    def _holding_tiles(self, index: WordIndex) -> list[int]:
        """For each place, the words that have one of the rack's tiles there."""
        masks = [reduce(or_, self._for_tiles(having)) for having in index.places]
        self._any_tile[len(masks)] = masks
        return masks

    def _needing_more(self, index: WordIndex, pattern: str) -> int:
        """The words that need more of some tile than the rack and the pattern have together."""
        shared = "" if self._tiles.isdisjoint(pattern) else pattern.replace(" ", "")
        key = (len(pattern), shared)
        if key not in self._surplus:
            stock, mask = self._rack + shared, 0
            for tile in self._tiles:
                mask |= index.with_copies(tile, stock.count(tile) + 1)
            self._surplus[key] = mask
        return self._surplus[key]

    def _add(
        self,
        direction: Direction,
        line: Sequence[Cell],
        stretch: Stretch,
        mask: int,
        crossings: Sequence[_Crossing],
    ) -> None:
        """Keep the plays of those words of a mask whose cross words are words too."""
        index, start = self._indexes[stretch.length], stretch.span.start
        points, crossed = stretch.points, []
        for place, gap, tiles in crossings:
            if 0 <= (place := place - start) < stretch.length:
                mask &= reduce(or_, map(index.places[place].__getitem__, tiles))
                # A single tile is named by its across word, if it has one.
                if not mask or (stretch.spaces == 1 and direction == "down"):
                    return
                crossed.append((gap.before, place, gap.after))
                points += gap.points
        new, opening = stretch.at_spaces, f"play {line[start]} {direction} "
        cells = new(line[start:])
        for word in index.words_in(mask):
            words: tuple[str, ...] = (word,)
            for before, place, after in crossed:
                words += (before + word[place] + after,)
            self.plays.append(Play(opening + word, points, words, "".join(new(word)), cells))
