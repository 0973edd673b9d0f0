"""The plays that a seat has."""

from operator import attrgetter

from spell_lode_widget.display.table import Table
from spell_lode_widget.spellosion.moves import seat_of
from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.search import plays_of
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
    plays = () if view.over else plays_of(board_of(view), view.letters, view.rack, view.lexicon)
    return Table(sorted(plays, key=attrgetter("points"), reverse=True))
