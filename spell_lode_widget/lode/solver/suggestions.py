"""The best few moves of a position, each with its chance of completing the round."""

from spell_lode_widget.gamekit.advice import Suggestion
from spell_lode_widget.lode.solver.chances import win_chance
from spell_lode_widget.lode.solver.hints import hint
from spell_lode_widget.lode.view import View


def suggestions(view: View) -> list[Suggestion]:
    if view.over:
        return []
    best = hint(view)
    return [Suggestion(best.move, win_chance(view), 0, best.ladder[-1][-1])]
