"""Finding every play that a rack has. The rules need this too, for the `no-words` ending.

Each stretch of a line is a pattern: a square holds a letter, or allows those tiles of the rack
that make a word across it. The words that fit are the `&` of one mask for each square.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.lexicon import Lexicon
from spell_lode_widget.spellosion.plays import Direction, Play, bonus_for, centre, points_for
from spell_lode_widget.spellosion.shelves import shelves_of


class _Spot(NamedTuple):
    """A square of a line, with the letters `before` and `after` it in the crossing line."""

    cell: Cell
    allows: str
    empty: bool
    connects: bool
    before: str = ""
    after: str = ""


def plays_of(
    board: Grid, letters: Mapping[Cell, str], rack: str, lexicon: Lexicon
) -> Iterator[Play]:
    """One play for each distinct set of new tiles: across, then down, from the top left."""
    search = _Search(board, letters, rack, lexicon)
    columns = tuple(zip(*board.rows, strict=True))
    yield from search.along("across", board.rows, columns)
    yield from search.along("down", columns, board.rows)


class _Search:
    def __init__(self, board: Grid, letters: Mapping[Cell, str], rack: str, lexicon: Lexicon):
        self._letters = letters
        self._star = None if letters else centre(board)
        self._tiles = len(rack)
        self._rack = Counter(rack)
        self._any_tile = "".join(self._rack)
        self._lexicon = lexicon
        self._shelves = shelves_of(lexicon)
        self._masks: dict[tuple[int, int, str], int] = {}

    def along(
        self,
        direction: Direction,
        lines: Sequence[Sequence[Cell]],
        others: Sequence[Sequence[Cell]],
    ) -> Iterator[Play]:
        crossing = ["".join(self._letters.get(cell, " ") for cell in line) for line in others]
        for number, line in enumerate(lines):
            spots = [self._spot(*pair, number) for pair in zip(line, crossing, strict=True)]
            for stretch in self._stretches(spots):
                if mask := self._fitting(stretch):
                    yield from self._plays(stretch, mask, direction)

    def _spot(self, cell: Cell, crossing: str, place: int) -> _Spot:
        if cell in self._letters:
            return _Spot(cell, self._letters[cell], empty=False, connects=True)
        before = crossing[:place].rpartition(" ")[2]
        after = crossing[place + 1 :].partition(" ")[0]
        if not (before or after):
            return _Spot(cell, self._any_tile, empty=True, connects=cell == self._star)
        allows = "".join(tile for tile in self._any_tile if before + tile + after in self._lexicon)
        return _Spot(cell, allows, empty=True, connects=True, before=before, after=after)

    def _stretches(self, spots: Sequence[_Spot]) -> Iterator[Sequence[_Spot]]:
        """The parts of a line that a whole word could fill, touching the tiles already down."""
        for start in range(len(spots) - 1):
            if start and not spots[start - 1].empty:
                continue
            needed, connected = 0, False
            for end, spot in enumerate(spots[start:], start + 1):
                needed += spot.empty
                connected = connected or spot.connects
                if needed > self._tiles or not spot.allows:
                    break
                whole = end == len(spots) or spots[end].empty
                if connected and whole and needed and end - start > 1:
                    yield spots[start:end]

    def _fitting(self, stretch: Sequence[_Spot]) -> int:
        """The words that fit a stretch, and use no tile more often than the rack has it."""
        length = len(stretch)
        shelf = self._shelves[length]
        mask = shelf.everything
        for place, spot in enumerate(stretch):
            key = (length, place, spot.allows)
            if key not in self._masks:
                self._masks[key] = reduce(or_, (shelf.having(tile, place) for tile in spot.allows))
            if not (mask := mask & self._masks[key]):
                return 0
        down = [spot.allows for spot in stretch if not spot.empty]
        for tile, copies in self._rack.items():
            mask ^= mask & shelf.with_copies(tile, copies + down.count(tile) + 1)
        return mask

    def _plays(self, stretch: Sequence[_Spot], mask: int, direction: Direction) -> Iterator[Play]:
        new = [(place, spot) for place, spot in enumerate(stretch) if spot.empty]
        crossed = [(place, spot) for place, spot in new if spot.before or spot.after]
        if direction == "down" and len(new) == 1 and crossed:
            return  # a single tile is named by its across word
        cells = tuple(spot.cell for _, spot in new)
        opening, bonus = f"play {stretch[0].cell} {direction} ", bonus_for(len(new))
        for word in self._shelves[len(stretch)].words_in(mask):
            words = (word, *[spot.before + word[place] + spot.after for place, spot in crossed])
            tiles = "".join([word[place] for place, _ in new])
            yield Play(opening + word, sum(map(points_for, words)) + bonus, words, tiles, cells)
