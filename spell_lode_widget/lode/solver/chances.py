"""The chance of completing a round."""

from spell_lode_widget.lode.solver.best_guess import peril
from spell_lode_widget.lode.solver.evidence import require_view
from spell_lode_widget.lode.view import View


def win_chance(view: View) -> float:
    """The chance of completing the round, with good play from here."""
    require_view(view)
    if view.status != "digging":
        return float(view.status in ("cleared", "complete"))
    return 1 - peril(view.hearts, len(view.letters))
