"""A board apart from any word list, and the line of text that stands for it in codes and work."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Self

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.lode.dealers import EASY, EASY_MINES, read_layout, read_opening
from spell_lode_widget.lode.minefield import MINE
from spell_lode_widget.lode.rules import first_state
from spell_lode_widget.lode.scoring import BOARD
from spell_lode_widget.lode.series import Board
from spell_lode_widget.words.lexicon import Lexicon

_TEXT = re.compile(r"(\S{64}) ((?:[a-h][1-8]){0,64})((?: [a-h][1-8][0-7]{0,63}){1,64})")


@dataclass(frozen=True)
class Plan:
    """A board's `tiles` in reading order, the cells that start open, and its targets' paths."""

    tiles: str
    opening: tuple[Cell, ...]
    paths: tuple[tuple[Cell, ...], ...]

    @classmethod
    def of(cls, board: Board) -> Self:
        paths = tuple(target.path for target in board.targets)
        return cls("".join(board.state.layout), board.state.opening, paths)

    @staticmethod
    @lru_cache(maxsize=256)  # a pupil's file is read again at every move
    def read(text: str) -> "Plan":
        """The plan that `text` wrote, or a `ValueError`."""
        if not (found := _TEXT.fullmatch(text)):
            raise ValueError(f"{quoted(text)} is not a board.")
        tiles, opening, paths = found.groups()
        return Plan(tiles, tuple(re.findall("..", opening)), tuple(map(_walk, paths.split())))

    @cached_property
    def text(self) -> str:
        """A path is its first cell, then which neighbour each step goes to, in reading order."""
        paths = (
            path[0] + "".join(str(BOARD.around[at].index(to)) for at, to in pairwise(path))
            for path in self.paths
        )
        return " ".join([self.tiles, "".join(self.opening), *paths])

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(map(self.word_along, self.paths))

    def word_along(self, path: Iterable[Cell]) -> str:
        return "".join(self.tiles[BOARD.cells.index(cell)] for cell in path if cell in BOARD)

    def board(self, lexicon: Lexicon) -> Board:
        """The board to play, or a `ValueError` unless the rules accept all its targets together."""
        dealer = EASY if self.tiles.count(MINE) == EASY_MINES else None
        field = read_layout(re.findall(f".{{{BOARD.size}}}", self.tiles), lexicon, dealer)
        cleared = first_state(field, tuple(field.letters), lexicon)
        for path in self.paths:
            cleared = cleared.play(" ".join(["word", *path]))
        state = first_state(field, read_opening(self.opening, field), lexicon, deal=dealer)
        return Board(state, cleared.view().words)


def _walk(text: str) -> tuple[Cell, ...]:
    path = [text[:2]]
    for step in map(int, text[2:]):
        if step >= len(neighbours := BOARD.around[path[-1]]):
            raise ValueError(f"the path {quoted(text)} leaves the board.")
        path.append(neighbours[step])
    return tuple(path)
