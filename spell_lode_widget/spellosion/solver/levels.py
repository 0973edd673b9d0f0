"""The computer's strengths. Each is a function of the view alone."""

from collections.abc import Callable

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.spellosion.moves import can_swap, seat_in_play
from spell_lode_widget.spellosion.solver.engine import Analysis
from spell_lode_widget.spellosion.solver.human_like import Person
from spell_lode_widget.spellosion.solver.move_values import Appraiser
from spell_lode_widget.spellosion.solver.plays import plays_at_random
from spell_lode_widget.spellosion.view import View
from spell_lode_widget.words.suggesting import vocabulary_of

_EASY = Person(("common-1",), notices=3, curiosity=0, memory=1, hunch=6, recall=10)
_NORMAL = Person(("common-1", "familiar-1"), notices=20, curiosity=8, memory=8, hunch=4, recall=45)


def _hard(view: View) -> str:
    """The move of most worth, but it spends its guesses when the game may be ending.

    In Classic it otherwise guesses only when sure. Trying three or four candidates in one turn
    would end most games on its second turn.
    """
    appraiser = Appraiser(view, only_when_sure=view.rules == "classic", playing=True)
    best = appraiser.ranked()[0]
    may_end = not view.bag_size or best.move == "pass"
    if may_end and not best.urgent and view.guesses_left[appraiser.seat] > 0:
        return f"guess {appraiser.suspects[0]}"
    return best.move


def _expert(view: View) -> str:
    """The hint's move."""
    return Analysis(view).options[0].move


def _at_random(view: View) -> str:
    """Any play, on any line that has one. It never hunts the secret."""
    words, seat = vocabulary_of(view.lexicon), seat_in_play(view)
    rng = SeededRandom(f"{len(view.history)} {view.rack}", "spellosion/random")
    for play in plays_at_random(view, rng):
        if words.allows(play.words):
            return play.move
    return "swap" if can_swap(view, seat) else "pass"


LEVELS: dict[str, Callable[[View], str]] = {
    "random": _at_random,
    "easy": _EASY.choose_move,
    "normal": _NORMAL.choose_move,
    "hard": _hard,
    "expert": _expert,
}


def choose_move(view: View, *, level: str = "hard") -> str:
    """A legal move for the view's seat. Within a release, the same view gives the same move."""
    choose = LEVELS[one_of("level", level, LEVELS)]
    seat_in_play(view)
    return choose(view)
