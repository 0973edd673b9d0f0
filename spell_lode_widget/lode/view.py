"""What the player of a round can see."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal, TypeAlias

from spell_lode_widget.core.cells import Cell, Cells, Grid, grid, place_of, reading_order
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.image import Pictured
from spell_lode_widget.gamekit.moves import unknown_word
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.picture import Picture, Tile
from spell_lode_widget.lode.scoring import BOARD, WORD_LENGTHS, WordPath, points_for
from spell_lode_widget.words.lexicon import Lexicon, targets_of
from spell_lode_widget.words.spelling import capitals

Status: TypeAlias = Literal["digging", "cleared", "complete", "lost", "capped"]
ENDED: tuple[Status, ...] = ("complete", "lost", "capped")


@dataclass(frozen=True)
class Event:
    """What the last move did, and to which tiles. A flood lists its tiles nearest first."""

    kind: Literal["open", "mine", "flag", "unflag", "word", "finish"]
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Setup:
    """How a teacher's position stood before move one. A `bare` tile is open, with no letter."""

    open: Cells
    bare: Cells
    flags: Cells
    hit: Cells
    hearts: int


@dataclass(frozen=True, repr=False)
class View(Pictured):
    """A round as its player sees it: enough to write a bot on, and no secret.

    `letters` and `clues` are those of the open tiles, used or not. `covered` is every tile that is
    neither open nor a mine already `hit`, flagged or not. `layout` is None until the round is over.
    `mine_count` is 16, except on the easy boards of an assignment and in a `position`, where
    an open tile may also have no letter.
    """

    letters: Mapping[Cell, str]
    clues: Mapping[Cell, int]
    covered: Cells
    flags: Cells
    hit: Cells
    mine_count: int
    used: Cells
    words: tuple[WordPath, ...]
    hearts: int
    score: int
    status: Status
    moves: tuple[str, ...]
    last: Event | None
    layout: tuple[str, ...] | None
    lexicon: Lexicon
    # The rules import this module, so they hand over the function that makes one of their states.
    _sample: Callable[["View", Seed | None], Any] = field(compare=False)
    _setup: Setup | None = field(default=None, compare=False)

    def sample(self, seed: Seed | None = None) -> Any:
        """A `State` that this view could be of, to play forward. Its secrets come from the seed.

        >>> from spell_lode_widget.lode import new_game
        >>> view = new_game(seed=7, deal="classic").view()
        >>> view.sample(1).view() == view, view.sample(1) == view.sample(2)
        (True, False)
        """
        return self._sample(self, seed)

    @property
    def key(self) -> Hashable:
        """The position as a dictionary's key, whatever the order of the moves that led to it."""
        tiles = tuple(self.letters.items()), tuple(self.clues.items()), self.covered
        words = frozenset(found.word for found in self.words)
        return *tiles, self.flags, self.hit, self.used, words, self.mine_count, self.status

    @property
    def over(self) -> bool:
        return self.status in ENDED

    @property
    def totals(self) -> tuple[int]:
        """The score, by seat, as every game gives it."""
        return (self.score,)

    def __repr__(self) -> str:
        return picture_of(self).as_text()

    def _repr_svg_(self) -> str:
        return picture_of(self).as_svg()


def board_of(view: View) -> Grid:
    """The board, which is smaller than a round's if a teacher wrote it so."""
    if len(view.clues) + len(view.covered) + len(view.hit) == len(BOARD.cells):
        return BOARD
    column, row = place_of(max([*view.clues, *view.covered, *view.hit], key=reading_order))
    return grid(column + 1, row + 1)


def safe_tiles(view: View) -> int:
    """How many tiles of the board are safe, open or not."""
    return len(board_of(view).cells) - view.mine_count


def word_along(view: View, path: Sequence[Cell]) -> WordPath:
    """The word that a path plays, or `IllegalMove`. No part of this rule needs a secret."""
    word = "".join(view.letters.get(cell, "?") for cell in path)
    if len(path) not in WORD_LENGTHS and word not in targets_of(view.lexicon):
        shortest, longest = WORD_LENGTHS[0], WORD_LENGTHS[-1]
        raise IllegalMove("length", f"A word needs {shortest} to {longest} letters.")
    for n, cell in enumerate(path):
        if cell in path[:n]:
            raise IllegalMove("tile-repeated", f"{cell} comes twice. A word uses each tile once.")
    for cell in path:
        if cell in view.used or cell not in view.letters:
            fault = "is part of an earlier word" if cell in view.used else "shows no letter"
            raise IllegalMove("tile-unavailable", f"{cell} {fault}. Use open, unused tiles.")
    for one, other in pairwise(path):
        if other not in BOARD.around[one]:
            raise IllegalMove(
                "not-adjacent",
                f"{one} and {other} do not touch. Each tile must touch the one before.",
            )
    if word not in view.lexicon:
        raise unknown_word(word)
    if any(word == earlier.word for earlier in view.words):
        raise IllegalMove(
            "word-repeated", f"You have played {capitals(word)} already. Find a new word."
        )
    return WordPath(word, tuple(path), points_for(word))


def picture_of(view: View) -> Picture:
    score, hearts = counted(view.score, "point"), counted(view.hearts, "heart")
    standing = f"{view.status}, {score}"
    if view._setup and not view.moves:
        standing = f"{counted(view.mine_count, 'mine')} in all"
    return Picture(f"Spell Lode: {standing}, {hearts}", board_of(view), tiles_of(view))


def tiles_of(view: View) -> dict[Cell, Tile]:
    """How each tile looks, for the board, the picture and the printed text alike."""
    revealed = Minefield(view.layout) if view.layout else None
    return {cell: _tile(view, cell, revealed) for cell in board_of(view).cells}


def _tile(view: View, cell: Cell, revealed: Minefield | None) -> Tile:
    if cell in view.clues:
        letter = view.letters.get(cell)
        return Tile("used" if cell in view.used else "open", letter, view.clues[cell])
    if cell in view.hit:
        return Tile("hit")
    flag = cell in view.flags
    if revealed is None:
        return Tile("covered", flag=flag)
    if cell in revealed.mines:
        return Tile("mine", flag=flag)
    return Tile("buried", revealed.letters[cell], flag=flag)
