"""A coach's opinion of each move, on what the player could know when making it."""

from dataclasses import replace

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.display.heat import percent
from spell_lode_widget.gamekit.advice import Judgement, Remark
from spell_lode_widget.gamekit.grading import graded, slips
from spell_lode_widget.lode.rules import read_move
from spell_lode_widget.lode.solver.autoplayer import toward_digging, word_for_a_heart
from spell_lode_widget.lode.solver.best_guess import best_gamble
from spell_lode_widget.lode.solver.chances import Outlook, win_chance
from spell_lode_widget.lode.solver.hints import hint
from spell_lode_widget.lode.solver.masks import BIT, mask_of
from spell_lode_widget.lode.solver.odds import Odds, mine_odds
from spell_lode_widget.lode.solver.patience import haste
from spell_lode_widget.lode.solver.proofs import simplest_proof
from spell_lode_widget.lode.solver.words import CAREFUL, WordSet, suggested_words
from spell_lode_widget.lode.view import View, safe_tiles
from spell_lode_widget.words.spelling import capitals

_POINTS_A_TILE = 10  # about what the best set of words makes of a random board
_LEAST_HEART = 20.0  # points, so that a mine is never free
_CLOSE_ODDS = 0.03  # a gamble within this of the computer's is as good
_DIG_SLIP, _WORD_SLIP = 5, 10  # points
_WORDS_NAMED = 4


def judge(before: View, move: str, after: View) -> Judgement:
    """A review of an accepted move, from the views before and after it."""
    verb, cells = read_move(move)
    if verb == "dig":
        return _dig(Outlook(before), cells[0], hit=cells[0] in after.hit)
    if verb == "flag":
        return Judgement("flag", None, chance=win_chance(before))
    found = _word(before, after) if verb == "word" else _finish(before)
    # A word's hearts can be had whenever they are needed, so only points hang on it.
    return graded(replace(found, chance=win_chance(before)), found.cost / _WORD_SLIP)


def _dig(outlook: Outlook, cell: Cell, *, hit: bool) -> Judgement:
    view, odds, chance = outlook.view, mine_odds(outlook.view), outlook.chance()
    risk = odds[cell]
    if risk == 0:
        told = Remark(f"The clues proved that {cell} was safe.", {cell: "good"})
        remarks = (told, *simplest_proof(view, BIT[cell]).remarks)
        return Judgement("proven dig", "good", f"dig {cell}", remarks=remarks, chance=chance)
    (choice, par), stake = _choice(view, cell, odds), _stake(outlook)
    lost = min(chance, round(outlook.chance(par) - outlook.chance_unspelt(risk), 4))
    if choice.grade == "good":
        lost, par = 0.0, risk
    choice = replace(
        choice,
        cost=round((risk - (0 if choice.verdict == "needless risk" else par)) * stake, 2),
        luck=(risk - hit) * stake,
        remarks=(*_outcome(view, cell, risk, hit=hit), *choice.remarks),
        chance=chance,
        lost=max(0.0, lost),
    )
    heart = (risk - par) * _LEAST_HEART / _DIG_SLIP  # however little it matters to the round
    return graded(choice, max(heart, slips(chance, choice.lost, choice.cost, _DIG_SLIP)))


def _choice(view: View, cell: Cell, odds: Odds) -> tuple[Judgement, float]:
    """The choice of a tile that might have been a mine, and the risk that the best would run."""
    if safe := mask_of(other for other, risk in odds.items() if risk == 0):
        proof = simplest_proof(view, safe)
        told = Remark(f"There was no need to guess: {proof.cell} was safe.", {proof.cell: "good"})
        best = toward_digging(view, proof.cell)
        return Judgement("needless risk", "fair", best, remarks=(told, *proof.remarks)), 0
    if word := word_for_a_heart(view):
        name = capitals(word.word)
        text = f"That was your last heart. Spelling {name} first would have added to it."
        told = Remark(text, dict.fromkeys(word.path, "good"), word.move)
        return Judgement("needless risk", "fair", word.move, remarks=(told,)), min(odds.values())
    better = best_gamble(view)
    if odds[cell] - (par := odds[better]) <= _CLOSE_ODDS:
        told = Remark("No tile was certain to be safe, and this was a sensible one to try.")
        return Judgement("forced gamble", "good", f"dig {cell}", remarks=(told,)), par
    text = f"No tile was certain to be safe, but the chance on {better} was {percent(par)}."
    remarks = (Remark(text, {better: "look"}),)
    return Judgement("risky gamble", "fair", toward_digging(view, better), remarks=remarks), par


def _outcome(view: View, cell: Cell, risk: float, *, hit: bool) -> tuple[Remark, ...]:
    if risk == 1:
        told = Remark(f"The clues proved that {cell} was a mine.", {cell: "bad"})
        return told, *simplest_proof(view, BIT[cell]).remarks
    result = "and it was one" if hit else "but it was safe"
    text = f"The chance of a mine on {cell} was {percent(risk)}, {result}."
    return (Remark(text, {cell: "bad" if hit else "look"}),)


def _stake(outlook: Outlook) -> float:
    """What a mine costs here: the points still to win, times how much likelier it makes a loss."""
    to_win = _POINTS_A_TILE * (safe_tiles(outlook.view) - len(outlook.view.used))
    return max(to_win * (outlook.chance_unspelt(0) - outlook.chance_unspelt(1)), _LEAST_HEART)


def _word(before: View, after: View) -> Judgement:
    """A word against the others that are open, and against digging on."""
    word, among_open = after.words[-1], _among_open_words(before, after)
    if before.status != "digging":
        return among_open
    best = hint(before).move
    needed = word_for_a_heart(before) if best.startswith("word") else None
    if word == needed:
        return among_open
    cost, noise = haste(before, word, needed)
    if cost - among_open.cost <= max(_WORD_SLIP, 2 * noise, among_open.cost):
        return among_open  # a loss that can be seen is told first, unless it is the lesser part
    name, cost = capitals(word.word), round(cost)
    if needed:
        text = f"You needed a heart, but {capitals(needed.word)} was the cheaper way."
        advice = Remark(text, dict.fromkeys(needed.path, "good"), needed.move)
    else:
        text = "Dig on first. The word will still be there if you need a heart."
        advice = Remark(text, {best.split()[-1]: "good"})
    text = f"The letters of {name} could make about {cost} points more with tiles still covered."
    remarks = (Remark(text, dict.fromkeys(word.path, "look"), word.move), advice)
    return Judgement("spelt too soon", "fair", best, cost, remarks=remarks)


def _among_open_words(before: View, after: View) -> Judgement:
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
    return Judgement("spoiled a better set", "fair", best[0].move, cost, remarks=remarks)


def _finish(view: View) -> Judgement:
    if not (best := suggested_words(view, CAREFUL)):
        return Judgement(
            "clean finish", "good", "finish", remarks=(Remark("No word was left to suggest."),)
        )
    told = Remark(f"The unused letters could still make {best.points} points.")
    return Judgement(
        "words left",
        "fair",
        best[0].move,
        best.points,
        remarks=(told, _better(best)),
    )


def _better(best: WordSet) -> Remark:
    named = best[:_WORDS_NAMED]
    more = [counted(len(best) - len(named), "more word")] if len(best) > len(named) else []
    text = f"You could have played {listed([*(capitals(each.word) for each in named), *more])}."
    return Remark(text, {cell: "good" for each in named for cell in each.path}, best[0].move)
