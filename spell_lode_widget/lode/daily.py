"""The daily round: a deal that needs no guess, played against par."""

from spell_lode_widget.gamekit.daily import Daily
from spell_lode_widget.lode.minefield import Minefield
from spell_lode_widget.lode.rules import State, first_state, read_move
from spell_lode_widget.lode.solver.words import best_words
from spell_lode_widget.lode.view import View

_BAR = 10  # squares


def par(state: State) -> int:
    """The best score possible: clearing costs nothing, so it is the best set of words after it."""
    field = Minefield(state.layout)
    return best_words(first_state(field, tuple(field.letters), state.lexicon).view()).points


def result(view: View, par: int | None) -> list[str]:
    """The score as a bar, and then the round's words and mines in the order that they came."""
    story = ""
    for verb, cells in map(read_move, view.moves):
        story += "💎" if verb == "word" else "💥" if verb == "dig" and cells[0] in view.hit else ""
    story += "🏁" if view.status == "complete" else "💔"
    if not par:
        return [f"{view.score} points", story]
    filled = min(_BAR * view.score // par, _BAR)
    return [f"{view.score} of par {par}", "🟨" * filled + "⬛" * (_BAR - filled), story]


DAILY = Daily({"deal": "no-guess"}, result, "odds", par)
