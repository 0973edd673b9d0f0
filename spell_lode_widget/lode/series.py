"""A list of words as a series of `no-guess` boards, with every word planted on one of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.randomness import Seed, SeededRandom
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.lode.dealers import EASY, easy_mines, provable_mines
from spell_lode_widget.lode.planting import plant_snugly
from spell_lode_widget.lode.rules import State, first_state
from spell_lode_widget.lode.scoring import BOARD, WORD_LENGTHS, WordPath, points_for
from spell_lode_widget.lode.stock import Stock, lettered, stock_of
from spell_lode_widget.words.lexicon import Lexicon, as_lexicon

_TARGET_TILES = 40  # the other safe tiles get drawn letters, which keep the last word hidden


@dataclass(frozen=True)
class Board:
    """A round before its first move, and the words planted on it. All can be played together.

    The paths of the `targets` are as secret as the layout.
    """

    state: State
    targets: tuple[WordPath, ...]


@dataclass(frozen=True, repr=False)
class Series:
    """Boards in order, and for each word that no board can hold, the reason."""

    boards: tuple[Board, ...]
    left_out: Mapping[str, str]

    def __repr__(self) -> str:
        words = counted(sum(len(board.targets) for board in self.boards), "word")
        lines = [f"{words} on {counted(len(self.boards), 'board')}"]
        for number, board in enumerate(self.boards, start=1):
            lines.append(f"{number}. {', '.join(target.word for target in board.targets)}")
        lines += [f"Left out: {word} {reason}." for word, reason in self.left_out.items()]
        return "\n".join(lines)


def series(words: Lexicon, *, seed: Seed | None, lexicon: Iterable[str] | None = None) -> Series:
    """Boards that hold each of the words once. They accept `lexicon`, or else these and English.

    >>> series(Lexicon(["ore", "nugget", "quarry"]), seed=7)
    2 words on 1 board
    1. nugget, quarry
    Left out: ore has 3 letters, and a word needs 4 to 24.
    """
    words = as_lexicon(words)
    accepted = Lexicon.default() | words if lexicon is None else as_lexicon(lexicon)
    left_out = {word: reason for word in words if (reason := _obstacle(word, accepted))}
    rng = SeededRandom(seed, "lode/series")
    waiting = rng.shuffled(word for word in words if word not in left_out)
    filler = words if words.alphabet.keeps_accents else Lexicon.default()
    boards = boards_holding(waiting, rng, accepted, stock=stock_of(filler))
    return Series(boards, left_out)


def boards_holding(
    waiting: Sequence[str],
    rng: SeededRandom,
    lexicon: Lexicon,
    *,
    stock: Stock,
    dealer: str | None = None,
    most_words: int = _TARGET_TILES,
) -> tuple[Board, ...]:
    """As many boards as these words need, with filler from `stock`. The dealer may be `EASY`."""
    boards = []
    while waiting:
        zero, mines = easy_mines(rng) if dealer == EASY else provable_mines(rng)
        free = [cell for cell in BOARD.cells if cell not in mines]
        if paths := plant_snugly(_share(waiting, most_words), free, rng):
            state = first_state(lettered(mines, paths, rng, stock), (zero,), lexicon, deal=dealer)
            boards.append(Board(state, _targets(paths)))
            waiting = [word for word in waiting if word not in paths]
    return tuple(boards)


def _obstacle(word: str, accepted: Lexicon) -> str | None:
    if len(word) not in WORD_LENGTHS:
        shortest, longest = WORD_LENGTHS[0], WORD_LENGTHS[-1]
        return f"has {len(word)} letters, and a word needs {shortest} to {longest}"
    return None if word in accepted else "is not in the word list that the boards accept"


def _share(waiting: Sequence[str], most_words: int) -> list[str]:
    """The next board's words, longest first: an even share, so that the last board is not bare."""
    letters = sum(map(len, waiting))
    boards = max(ceil(letters / _TARGET_TILES), ceil(len(waiting) / most_words))
    share: list[str] = []
    size = 0
    for word in waiting:
        fits = size + len(word) <= _TARGET_TILES and len(share) < most_words
        if not share or (fits and size < letters / boards):
            share.append(word)
            size += len(word)
    return sorted(share, key=len, reverse=True)


def _targets(paths: Mapping[str, tuple[Cell, ...]]) -> tuple[WordPath, ...]:
    return tuple(WordPath(word, paths[word], points_for(word)) for word in sorted(paths))
