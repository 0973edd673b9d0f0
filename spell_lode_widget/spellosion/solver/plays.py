"""The plays that a seat has."""

from spell_lode_widget.display.table import Table
from spell_lode_widget.spellosion.moves import seat_of
from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.search import Spot, plays_at, spots_for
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
    return list(spots_for(board_of(view), view.letters, rack, view.lexicon))
