"""The plays that a seat has."""

from collections.abc import Iterator
from itertools import chain

from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.display.table import Table
from spell_lode_widget.spellosion.moves import seat_of
from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.search import Spot, plays_at, spots_by_line
from spell_lode_widget.spellosion.view import View, board_of


def legal_plays(view: View) -> Table[Play]:
    """Every play that the view's rack has, one for each distinct set of new tiles, best first.

    >>> from spell_lode_widget.spellosion import new_game
    >>> state = new_game(bag="wolfseatinghers", lexicon=["owls"], letters={"e5": "s"})
    >>> legal_plays(state.view(0))
    move                 points  words  tiles
    play b5 across owls  4       owls   owl
    play e2 down owls    4       owls   owl
    """
    seat_of(view)
    return Table(plays_at(spots_of(view), view.lexicon))


def spots_of(view: View) -> list[Spot]:
    rack = "" if view.over else view.rack
    lines = spots_by_line(board_of(view), view.letters, rack, view.lexicon)
    return list(chain.from_iterable(lines))


def plays_at_random(view: View, rng: SeededRandom) -> Iterator[Play]:
    """Every play, a line at a time in a random order, so that the first costs little to find."""
    board = board_of(view)
    order = rng.shuffling(range(2 * board.size))
    for spots in spots_by_line(board, view.letters, view.rack, view.lexicon, order):
        for spot in rng.shuffling(spots):
            yield from rng.shuffling(plays_at([spot], view.lexicon))
