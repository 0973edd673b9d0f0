"""The best few moves of a position, each with its chance of completing the round."""

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.display.heat import percent
from spell_lode_widget.gamekit.advice import Remark, Suggestion
from spell_lode_widget.lode.scoring import WordPath
from spell_lode_widget.lode.solver.autoplayer import toward_digging
from spell_lode_widget.lode.solver.chances import Outlook
from spell_lode_widget.lode.solver.hints import hint
from spell_lode_widget.lode.solver.odds import mine_odds
from spell_lode_widget.lode.solver.words import QUICK, suggested_words
from spell_lode_widget.lode.view import View
from spell_lode_widget.words.spelling import capitals

_SUGGESTED = 4


def suggestions(view: View) -> list[Suggestion]:
    """The hint's move, and then the rest of the best set of words, or the safest digs."""
    if view.over:
        return []
    if view.status == "cleared":
        finish = Suggestion("finish", 1.0, 0, Remark("No word is left to suggest.", move="finish"))
        return [_word(word, 1.0) for word in suggested_words(view, QUICK)[:_SUGGESTED]] or [finish]
    first, outlook, odds = hint(view).move, Outlook(view), mine_odds(view)
    digs = {toward_digging(view, cell): cell for cell in odds.keys() if odds[cell] < 1}  # noqa: SIM118
    safest = sorted(digs, key=lambda move: (move != first, odds[digs[move]]))
    found = [_dig(outlook, digs[move], odds[digs[move]], first) for move in safest[:_SUGGESTED]]
    if first in digs:
        return found
    word = next(each for each in suggested_words(view, QUICK) if each.move == first)
    return [_word(word, outlook.chance()), *found[:-1]]


def _dig(outlook: Outlook, cell: Cell, risk: float, best: str) -> Suggestion:
    move = toward_digging(outlook.view, cell)
    text = f"The chance of a mine on {cell} is {percent(risk)}." if risk else f"{cell} is safe."
    chance = outlook.chance() if move == best else outlook.chance_unspelt(risk)
    return Suggestion(move, chance, 0, Remark(text, {cell: "look" if risk else "good"}, move))


def _word(word: WordPath, chance: float) -> Suggestion:
    text = f"{capitals(word.word)} earns {word.points} points."
    remark = Remark(text, dict.fromkeys(word.path, "good"), word.move)
    return Suggestion(word.move, chance, word.points, remark)
