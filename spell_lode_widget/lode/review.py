"""A coach's opinion of each move, on what the player could know when making it."""

from dataclasses import replace

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.gamekit.advice import Judgement, Remark
from spell_lode_widget.lode.rules import read_move
from spell_lode_widget.lode.solver.autoplayer import toward_digging, word_for_a_heart
from spell_lode_widget.lode.solver.best_guess import best_gamble, peril
from spell_lode_widget.lode.solver.chances import win_chance
from spell_lode_widget.lode.solver.masks import BIT, mask_of
from spell_lode_widget.lode.solver.odds import Odds, mine_odds, percent
from spell_lode_widget.lode.solver.proofs import simplest_proof
from spell_lode_widget.lode.solver.words import CAREFUL, WordSet, suggested_words
from spell_lode_widget.lode.view import View, safe_tiles
from spell_lode_widget.words.spelling import capitals

_POINTS_A_TILE = 10  # about what the best set of words makes of a random board
_LEAST_HEART = 20.0  # points, so that a mine is never free
_CLOSE_ODDS = 0.03  # a gamble within this of the computer's is as good
_LONG_ODDS = 0.15  # and one past this is poor
_SMALL_LOSS = 30  # points
_WORDS_NAMED = 4


def judge(before: View, move: str, after: View) -> Judgement:
    """A review of an accepted move, from the views before and after it."""
    return replace(_judged(before, move, after), chance=win_chance(before))


def _judged(before: View, move: str, after: View) -> Judgement:
    verb, cells = read_move(move)
    match verb:
        case "dig":
            return _dig(before, cells[0], hit=cells[0] in after.hit)
        case "word":
            return _word(before, after)
        case "finish":
            return _finish(before)
    return Judgement("flag", None)


def _dig(view: View, cell: Cell, *, hit: bool) -> Judgement:
    odds = mine_odds(view)
    risk = odds[cell]
    if risk == 0:
        proof = simplest_proof(view, BIT[cell])
        told = Remark(f"The clues proved that {cell} was safe.", {cell: "good"})
        return Judgement("proven dig", "good", f"dig {cell}", remarks=(told, *proof.remarks))
    choice, stake = _risk(view, cell, odds), _stake(view)
    remarks = (*_outcome(view, cell, risk, hit=hit), *choice.remarks)
    return replace(choice, luck=(risk - hit) * stake, remarks=remarks)


def _risk(view: View, cell: Cell, odds: Odds) -> Judgement:
    """The choice of a tile that might have been a mine, whatever came of it."""
    cost = odds[cell] * _stake(view)
    if safe := mask_of(other for other, risk in odds.items() if risk == 0):
        proof = simplest_proof(view, safe)
        told = Remark(f"There was no need to guess: {proof.cell} was safe.", {proof.cell: "good"})
        best = toward_digging(view, proof.cell)
        return Judgement("needless risk", "poor", best, cost, remarks=(told, *proof.remarks))
    if word := word_for_a_heart(view):
        name = capitals(word.word)
        text = f"That was your last heart. Spelling {name} first would have added to it."
        told = Remark(text, dict.fromkeys(word.path, "good"), word.move)
        return Judgement("needless risk", "poor", word.move, cost, remarks=(told,))
    return _gamble(view, cell, odds)


def _gamble(view: View, cell: Cell, odds: Odds) -> Judgement:
    better = best_gamble(view)
    extra = odds[cell] - odds[better]
    if extra <= _CLOSE_ODDS:
        told = Remark("No tile was certain to be safe, and this was a sensible one to try.")
        return Judgement("forced gamble", "good", f"dig {cell}", remarks=(told,))
    text = (
        f"No tile was certain to be safe, but the chance on {better} was {percent(odds[better])}."
    )
    return Judgement(
        "risky gamble",
        "fair" if extra <= _LONG_ODDS else "poor",
        toward_digging(view, better),
        extra * _stake(view),
        remarks=(Remark(text, {better: "look"}),),
    )


def _outcome(view: View, cell: Cell, risk: float, *, hit: bool) -> tuple[Remark, ...]:
    if risk == 1:
        told = Remark(f"The clues proved that {cell} was a mine.", {cell: "bad"})
        return told, *simplest_proof(view, BIT[cell]).remarks
    result = "and it was one" if hit else "but it was safe"
    text = f"The chance of a mine on {cell} was {percent(risk)}, {result}."
    return (Remark(text, {cell: "bad" if hit else "look"}),)


def _stake(view: View) -> float:
    """What a mine costs here: the points still to win, times how much likelier it makes a loss."""
    to_win, opened = _POINTS_A_TILE * (safe_tiles(view) - len(view.used)), len(view.letters)
    likelier = peril(view.hearts - 1, opened) - peril(view.hearts, opened)
    return max(to_win * likelier, _LEAST_HEART)


def _word(before: View, after: View) -> Judgement:
    """A word against the set that a hint would have offered, so a rare word is never expected."""
    word, best = after.words[-1], suggested_words(before, CAREFUL)
    rest = suggested_words(replace(after, status=before.status), CAREFUL)  # even at the move cap
    kept = word.points + rest.points
    name = capitals(word.word)
    if kept >= best.points or not rest.exact:
        sure = best.exact and rest.exact
        better = "better set of familiar words" if sure else "set that the search found"
        text = f"{name} earns {word.points} points, and spoils no {better}."
        told = Remark(text, dict.fromkeys(word.path, "good"), word.move)
        return Judgement("good word", "good", word.move, remarks=(told,))
    cost = best.points - kept
    text = f"With {name}, the open letters could make {kept} points. Without it, {best.points}."
    remarks = (Remark(text, dict.fromkeys(word.path, "look"), word.move), _better(best))
    excused = cost <= _SMALL_LOSS or (before.hearts == 1 and before.status == "digging")
    return Judgement(
        "spoiled a better set", "fair" if excused else "poor", best[0].move, cost, remarks=remarks
    )


def _finish(view: View) -> Judgement:
    if not (best := suggested_words(view, CAREFUL)):
        return Judgement(
            "clean finish", "good", "finish", remarks=(Remark("No word was left to suggest."),)
        )
    told = Remark(f"The unused letters could still make {best.points} points.")
    return Judgement(
        "words left",
        "fair" if len(best) == 1 else "poor",
        best[0].move,
        best.points,
        remarks=(told, _better(best)),
    )


def _better(best: WordSet) -> Remark:
    named = best[:_WORDS_NAMED]
    more = [counted(len(best) - len(named), "more word")] if len(best) > len(named) else []
    text = f"You could have played {listed([*(capitals(each.word) for each in named), *more])}."
    return Remark(text, {cell: "good" for each in named for cell in each.path}, best[0].move)
