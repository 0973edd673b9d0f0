"""Dealers. A seed's deal is fixed for good, so a changed dealer needs a new name."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.randomness import Seed, SeededRandom, seed_text
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.planting import plant
from spell_lode_widget.lode.rules import State, first_state
from spell_lode_widget.lode.scoring import BOARD, MINES
from spell_lode_widget.lode.solver.provable import is_provable, single_clue_progress
from spell_lode_widget.lode.stock import Stock, lettered, stock_of
from spell_lode_widget.words.lexicon import Lexicon, as_lexicon

_PLANTED_WORDS = 12  # offered to the board; those that find no room are left out
EASY = "easy"  # the dealer of an assignment's easy boards
EASY_MINES = 6
_EASY_OPENING = 29  # tiles at most; with so few mines, one flood often clears nearly all the board


Deal: TypeAlias = tuple[Minefield, tuple[Cell, ...]]


def new_game(
    *,
    seed: Seed | None = None,
    deal: str | None = None,
    layout: Iterable[str] | None = None,
    opening: Iterable[str] | None = None,
    lexicon: Iterable[str] | None = None,
) -> State:
    """A new round: a `deal` ("random" unless named) from a `seed`, or your `layout` and `opening`.

    >>> new_game(seed=7).status, new_game(seed=7) == new_game(seed=7)
    ('digging', True)
    """
    words = as_lexicon(lexicon)
    if layout is not None:
        if seed is not None or deal is not None:
            raise ValueError(
                "A layout is a deal already. Give layout=, or seed= and deal=, not both."
            )
        field = Minefield.read(layout, words.alphabet)
        return first_state(field, read_opening(() if opening is None else opening, field), words)
    if opening is not None:
        raise ValueError("opening= names cells of a layout, so it needs layout= too.")
    name = one_of("deal", "random" if deal is None else deal, DEALERS)
    field, cells = DEALERS[name](SeededRandom(seed, f"lode/{name}"), stock_of(words))
    return first_state(field, cells, words, deal=name, seed=seed_text(seed))


def read_layout(layout: Iterable[str], lexicon: Lexicon, dealer: str | None) -> Minefield:
    """A stored layout, checked."""
    return Minefield.read(layout, lexicon.alphabet, EASY_MINES if dealer == EASY else MINES)


def read_opening(opening: Iterable[str], field: Minefield) -> tuple[Cell, ...]:
    """A user's opening, checked."""
    if isinstance(opening, str) or not isinstance(opening, Iterable):
        raise ValueError(f'An opening is a list of cells, such as ["a1"], not {quoted(opening)}.')
    cells = tuple(cell.lower() if isinstance(cell, str) else cell for cell in opening)
    for cell in cells:
        if cell not in BOARD or cell in field.mines:
            fault = "is a mine" if cell in BOARD else "is not on the board"
            raise ValueError(
                f"An opening names safe cells from a1 to h8, and {quoted(cell)} {fault}."
            )
    return cells


def _random(rng: SeededRandom, stock: Stock) -> Deal:
    mines = set(rng.shuffled(BOARD.cells)[:MINES])
    return lettered(mines, {}, rng, stock), ()


def _classic(rng: SeededRandom, stock: Stock) -> Deal:
    zero, mines = mines_around_a_zero(rng)
    return planted(mines, rng, stock), (zero,)


def _no_guess(rng: SeededRandom, stock: Stock) -> Deal:
    zero, mines = provable_mines(rng)
    return planted(mines, rng, stock), (zero,)


def provable_mines(rng: SeededRandom) -> tuple[Cell, set[Cell]]:
    """The first zero and mines that the rng give from which no dig need be a guess."""
    while True:
        zero, mines = mines_around_a_zero(rng)
        if is_provable(mines, zero):
            return zero, mines


def easy_mines(rng: SeededRandom) -> tuple[Cell, set[Cell]]:
    """A zero and a few mines, with enough left to dig, where each step needs only one clue."""
    while True:
        zero, mines = mines_around_a_zero(rng, EASY_MINES)
        if (opened := single_clue_progress(mines, zero)) and opened[0] <= _EASY_OPENING:
            return zero, mines


def mines_around_a_zero(rng: SeededRandom, count: int = MINES) -> tuple[Cell, set[Cell]]:
    """A cell, and mines that leave it and its neighbours safe."""
    zero = rng.choice(BOARD.cells)
    spared = {zero, *BOARD.around[zero]}
    return zero, set(rng.shuffled(cell for cell in BOARD.cells if cell not in spared)[:count])


def planted(mines: set[Cell], rng: SeededRandom, stock: Stock) -> Minefield:
    """A layout with words from the stock planted between these mines."""
    offered = [rng.choice(stock.words) for _ in range(_PLANTED_WORDS) if stock.words]
    free = [cell for cell in BOARD.cells if cell not in mines]
    return lettered(mines, plant(dict.fromkeys(offered), free, rng), rng, stock)


DEALERS: dict[str, Callable[[SeededRandom, Stock], Deal]] = {
    "random": _random,
    "classic": _classic,
    "no-guess": _no_guess,
}
