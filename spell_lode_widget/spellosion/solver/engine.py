"""A seat's chance of winning."""

from math import sqrt

from spell_lode_widget.spellosion.moves import seat_of
from spell_lode_widget.spellosion.view import View


def win_chance(view: View) -> float:
    """The chance that the view's seat wins, with good play on both sides. A draw counts half."""
    seat = seat_of(view)
    if view.over:
        return 0.5 if view.winner is None else float(view.winner == seat)
    lead = view.totals[seat] - view.totals[1 - seat] + (8 if view.turn == seat else -8)
    return 0.5 + 0.5 * lead / sqrt(lead * lead + 50 * (view.bag_size + sum(view.rack_sizes)))
