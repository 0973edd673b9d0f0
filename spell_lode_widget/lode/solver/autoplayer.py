"""The computer's move."""

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.gamekit.moves import game_over
from spell_lode_widget.lode.scoring import BOARD, WordPath, hearts_for
from spell_lode_widget.lode.solver.best_guess import best_gamble
from spell_lode_widget.lode.solver.counting import tally
from spell_lode_widget.lode.solver.evidence import evidence_in, require_view
from spell_lode_widget.lode.solver.masks import cells_of
from spell_lode_widget.lode.solver.words import CAREFUL, QUICK, suggested_words
from spell_lode_widget.lode.view import View

LEVELS = ("random", "hard")


def choose_move(view: View, *, level: str = "hard") -> str:
    """The computer's move: a proven dig, else a gamble, and the words once every letter is open.

    The `level` "random" is a baseline. It digs any covered tile, and spells nothing.

    >>> from spell_lode_widget.lode import new_game
    >>> state = new_game(seed=7, deal="no-guess")
    >>> while not state.over:
    ...     state = state.play(choose_move(state.view()))
    >>> state.status
    'complete'
    """
    require_in_play(view)
    if one_of("level", level, LEVELS) == "random":
        return _random_move(view)
    if view.status == "cleared":
        best = suggested_words(view, CAREFUL)
        return best[0].move if best else "finish"
    evidence = evidence_in(view)
    if safe := evidence.plain()[0] or tally(evidence).safe:
        return toward_digging(view, cells_of(safe)[0])
    if word := word_for_a_heart(view):
        return word.move
    return toward_digging(view, best_gamble(view))


def _random_move(view: View) -> str:
    if view.status == "cleared":
        return "finish"
    rng = SeededRandom(f"{len(view.moves)} {''.join(view.letters.values())}", "lode/random-level")
    return toward_digging(view, rng.choice(list(view.covered - view.flags or view.covered)))


def require_in_play(view: View) -> None:
    require_view(view)
    if view.over:
        raise game_over()


def toward_digging(view: View, cell: Cell) -> str:
    """The move that digs a tile, or first takes its flag off."""
    return f"{'flag' if cell in view.flags else 'dig'} {cell}"


def word_for_a_heart(view: View) -> WordPath | None:
    """A word to play before a gamble with the last heart.

    Letters spent early might have made longer words with those still covered. So it is the word
    of the best set that touches the fewest covered tiles for each heart that it earns.
    """

    def exposure(word: WordPath) -> float:
        touched = {near for cell in word.path for near in BOARD.around[cell]}
        return len(view.covered & touched) / hearts_for(word.word)

    words = suggested_words(view, QUICK) if view.hearts == 1 else ()
    return min(words, key=exposure, default=None)
