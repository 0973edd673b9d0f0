"""The words on a board, and the best set of them."""

from typing import NamedTuple

from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.display.table import Findings
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.lode.scoring import WordPath
from spell_lode_widget.lode.solver.best_words import best_set
from spell_lode_widget.lode.solver.evidence import require_view
from spell_lode_widget.lode.solver.word_paths import word_paths
from spell_lode_widget.lode.view import View, picture_of
from spell_lode_widget.words.spelling import capitals
from spell_lode_widget.words.suggesting import vocabulary_of


class Budget(NamedTuple):
    """The most that a search may take: steps to find paths, paths to weigh, steps to choose."""

    finding: int
    paths: int
    packing: int


THOROUGH = Budget(finding=500_000, paths=20_000, packing=100_000)
CAREFUL = Budget(finding=50_000, paths=3_000, packing=5_000)  # for each move of a whole round
QUICK = Budget(finding=12_000, paths=700, packing=600)  # for a hint


class Words(Findings[WordPath]):
    _CAVEAT = "The search stopped early, so there may be more words."


class WordSet(Words):
    """Words that can all be played, best first. It draws them on the board."""

    _view: View
    _CAVEAT = "The search stopped early, so this may not be the best set."

    @property
    def points(self) -> int:
        """What they score together."""
        return sum(each.points for each in self)

    @property
    def drawing(self) -> Drawing:
        words = listed(capitals(each.word) for each in self) or "No word"
        caption = f"{words}: {counted(self.points, 'point')}."
        return Drawing(paths=tuple(each.path for each in self), caption=caption)

    def _repr_html_(self) -> str:
        board = picture_of(self._view).as_svg(self.drawing)
        layout = "display:flex;flex-wrap:wrap;gap:1em;align-items:start"
        return f'<div style="{layout}">{board}<div>{super()._repr_html_()}</div></div>'


def find_words(view: View) -> Words:
    """Every path that can be played now, each with its `word`, `path`, `points` and `move`."""
    require_view(view)
    return Words(*word_paths(view, THOROUGH.finding))


def best_words(view: View) -> WordSet:
    """The playable words, on separate tiles and all different, that score most together."""
    require_view(view)
    return best_within(view, THOROUGH)


def best_within(view: View, budget: Budget) -> WordSet:
    """The best set of words that can be found within a budget."""
    return _best_of(*word_paths(view, budget.finding), view, budget)


def suggested_words(view: View, budget: Budget) -> WordSet:
    """The best set to offer a player: of familiar words while there is one, and none withheld."""
    found, all_found = word_paths(view, budget.finding)
    return _best_of(suggested(found, view), all_found, view, budget)


def suggested(found: list[WordPath], view: View) -> list[WordPath]:
    vocabulary = vocabulary_of(view.lexicon)
    allowed = [each for each in found if vocabulary.allows([each.word])]
    return [each for each in allowed if vocabulary.is_familiar([each.word])] or allowed


def _best_of(found: list[WordPath], all_found: bool, view: View, budget: Budget) -> WordSet:
    chosen, proved = best_set(found[: budget.paths], budget.packing)
    words = WordSet(chosen, all_found and len(found) <= budget.paths and proved)
    words._view = view
    return words
