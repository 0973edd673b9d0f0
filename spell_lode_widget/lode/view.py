"""What the player of a round can see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.gamekit.moves import unknown_word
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


@dataclass(frozen=True, repr=False)
class View:
    """A round as its player sees it: enough to write a bot on, and no secret.

    `letters` and `clues` are those of the open tiles, used or not. `covered` is every tile that is
    neither open nor a mine already `hit`, flagged or not. `layout` is None until the round is over.
    `mine_count` is 16, except on the easy boards of an assignment.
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

    @property
    def over(self) -> bool:
        return self.status in ENDED

    @property
    def totals(self) -> tuple[int]:
        """The score, by seat, as every game gives it."""
        return (self.score,)

    def __repr__(self) -> str:
        from spell_lode_widget.lode.picture import as_text

        return as_text(self)

    def _repr_svg_(self) -> str:
        from spell_lode_widget.lode.picture import as_svg

        return as_svg(self)


def safe_tiles(view: View) -> int:
    """How many tiles of the board are safe, open or not."""
    return len(BOARD.cells) - view.mine_count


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
