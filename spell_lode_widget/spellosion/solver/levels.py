"""The computer's strengths."""

from spell_lode_widget.core.errors import one_of
from spell_lode_widget.spellosion.moves import can_swap, seat_of
from spell_lode_widget.spellosion.solver.plays import legal_plays
from spell_lode_widget.spellosion.view import View

LEVELS = ("easy", "normal", "hard")


def choose_move(view: View, *, level: str = "hard") -> str:
    """The play that scores most, or else a swap or a pass."""
    one_of("level", level, LEVELS)
    if plays := legal_plays(view):
        return plays[0].move
    return "swap" if can_swap(view, seat_of(view)) else "pass"
