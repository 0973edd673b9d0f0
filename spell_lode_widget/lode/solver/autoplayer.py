"""The computer's move."""

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.lode.scoring import WordPath
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.evidence import evidence_in, require_view
from spell_lode_widget.lode.solver.masks import cells_of
from spell_lode_widget.lode.solver.odds import mine_odds
from spell_lode_widget.lode.solver.words import best_words, quick_words
from spell_lode_widget.lode.view import View


def choose_move(view: View) -> str:
    """The computer's move: a proven dig, else a gamble, and words only when they are due."""
    require_in_play(view)
    if view.status == "cleared":
        best = best_words(view)
        return best[0].move if best else "finish"
    evidence = evidence_in(view)
    if safe := evidence.plain()[0] or tally(evidence).safe:
        return toward_digging(view, cells_of(safe)[0])
    if word := word_for_a_heart(view):
        return word.move
    return toward_digging(view, best_gamble(view))


def require_in_play(view: View) -> None:
    require_view(view)
    if view.over:
        raise IllegalMove("over", "This round is over. Start a new one to play on.")


def toward_digging(view: View, cell: Cell) -> str:
    """The move that digs a tile, or first takes its flag off."""
    return f"{'flag' if cell in view.flags else 'dig'} {cell}"


def best_gamble(view: View) -> Cell:
    odds = mine_odds(view)
    return min(odds.keys(), key=odds.__getitem__)


def word_for_a_heart(view: View) -> WordPath | None:
    if view.hearts > 1:
        return None
    return next(iter(quick_words(view)), None)
