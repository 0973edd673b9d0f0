"""The computer's strengths. Each is a function of the view alone."""

from collections.abc import Callable

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.spellosion.moves import seat_in_play
from spell_lode_widget.spellosion.solver.human_like import Person
from spell_lode_widget.spellosion.solver.move_values import Appraiser
from spell_lode_widget.spellosion.view import View

_EASY = Person(("common-1",), notices=3, curiosity=0, memory=1, hunch=6, recall=10)
_NORMAL = Person(("common-1", "familiar-1"), notices=20, curiosity=8, memory=8, hunch=4, recall=45)


def _hard(view: View) -> str:
    """The hint's move, except that it guesses only when sure, or when the game may be ending.

    Trying three or four candidates in one turn would end most games on its second turn.
    """
    appraiser = Appraiser(view, only_when_sure=True)
    best = appraiser.ranked()[0]
    may_end = not view.bag_size or best.move == "pass"
    if may_end and not best.wins and view.guesses_left[appraiser.seat] > 0:
        return f"guess {appraiser.suspects[0]}"
    return best.move


LEVELS: dict[str, Callable[[View], str]] = {
    "easy": _EASY.choose_move,
    "normal": _NORMAL.choose_move,
    "hard": _hard,
}


def choose_move(view: View, *, level: str = "hard") -> str:
    """A legal move for the view's seat. Within a release, the same view gives the same move."""
    choose = LEVELS[one_of("level", level, LEVELS)]
    seat_in_play(view)
    return choose(view)
