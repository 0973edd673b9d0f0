"""A coach's opinion of a move, on what its player could know. Skill is told apart from luck."""

from collections.abc import Iterator
from dataclasses import replace
from math import log2

from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.gamekit.advice import Grade, Judgement, Remark
from spell_lode_widget.spellosion.clues import spoken
from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.solver.engine import win_chance
from spell_lode_widget.spellosion.solver.hints import STOPPED_EARLY, remark_on, varied
from spell_lode_widget.spellosion.solver.hunt import fitting, why_not
from spell_lode_widget.spellosion.solver.move_values import WIN, Appraiser, Option, figures_of
from spell_lode_widget.spellosion.view import Event, View
from spell_lode_widget.words.spelling import capitals

_GOOD, _FAIR = 5, 15  # the most that a move of each grade costs
_WASTED_GUESS = 5
_NAMED = 5  # candidates are listed once they are this few


def judge(before: View, move: str, after: View) -> Judgement:
    """A review of a move, from the mover's own views before and after it."""
    judgement, chance = _judged(before, after), win_chance(before)
    return replace(judgement, chance=chance, lost=min(chance, judgement.cost / 100))


def _judged(before: View, after: View) -> Judgement:
    appraiser, event = Appraiser(before), after.history[len(before.history)]
    if event.kind == "guess":
        return _judge_guess(appraiser, event.word or "", found=_found(event, after))
    ranked, chosen = appraiser.ranked(), _appraised(appraiser, event)
    better, count = _better(appraiser, ranked, chosen), len(appraiser.suspects)
    best = better[0] if better else chosen
    cost = round(best.worth - chosen.worth, 2)
    if better and best.urgent:
        cost = WIN if best.wins else appraiser.stakes.secret
    remarks = [
        Remark(remark_on(chosen, count).text, dict.fromkeys(event.cells, "look")),
        *_on_clues(appraiser.suspects, event),
        *([_deducible(appraiser)] if appraiser.can_corner and not chosen.wins else []),
        *(_instead(option, count) for option in better),
        *([] if appraiser.exact else [Remark(STOPPED_EARLY)]),
    ]
    verdict, grade = _verdict(appraiser, best, chosen, cost, forced=len(ranked) == 1)
    luck = _luck(appraiser, event, chosen, after)
    return Judgement(verdict, grade, best.move, cost, luck, tuple(remarks))


def _better(appraiser: Appraiser, ranked: list[Option], chosen: Option) -> list[Option]:
    """The best few moves that beat the chosen one by a figure that the review shows."""
    if chosen.wins:
        return []
    if ranked[0].urgent:
        return ranked[:1]  # one way to win is enough
    count = len(appraiser.suspects)
    shown = figures_of(chosen, count)
    return varied(
        (one for one in ranked if one.worth > chosen.worth and figures_of(one, count) != shown), 3
    )


def _found(event: Event, after: View) -> bool:
    return event.cracked or after.ending == "secret"


def _appraised(appraiser: Appraiser, event: Event) -> Option:
    match event.kind:
        case "play":
            spelt = dict(zip(event.runs[0].cells, event.runs[0].word, strict=True))
            words = tuple(run.word for run in event.runs)
            tiles = "".join(spelt[cell] for cell in event.cells)
            return appraiser.play(Play(event.move, event.points, words, tiles, event.cells))
        case "probe":
            return appraiser.probe(event.word or "")
        case "swap":
            return appraiser.swap()
        case _:
            return appraiser.passing()


def _verdict(
    appraiser: Appraiser, best: Option, chosen: Option, cost: float, *, forced: bool
) -> tuple[str, Grade | None]:
    if chosen.wins:
        return "a sure win", "good"
    if best.urgent:
        return "missed the secret" if appraiser.can_corner else "missed a win", "poor"
    if forced:
        return "forced", None
    if cost <= _GOOD:
        return "a good move" if cost else "the best move", "good"
    return ("a fair move", "fair") if cost <= _FAIR else ("missed a better move", "poor")


def _luck(appraiser: Appraiser, event: Event, chosen: Option, after: View) -> float:
    """How much more the colours told than they would on average, and a probe's luck in a hit."""
    count = len(appraiser.suspects)
    left = len(fitting(appraiser.suspects, event.clues))
    luck = appraiser.stakes.bit * (log2(count / left) - chosen.bits)
    if event.kind == "probe" and event.word in appraiser.suspects:
        luck += appraiser.stakes.secret * (_found(event, after) - 1 / count)
    return round(luck, 2) + 0.0  # adding zero turns -0.0 into 0.0


def _judge_guess(appraiser: Appraiser, word: str, *, found: bool) -> Judgement:
    """A guess costs no turn, so it is judged by itself, and not beside the plays."""
    count, move = len(appraiser.suspects), f"guess {word}"
    if objections := why_not(appraiser.view, word):
        remarks = tuple(Remark(objection.reason) for objection in objections)
        best = appraiser.ranked()[0].move
        if word not in appraiser.view.theme_words and len(objections) == 1:
            return Judgement("off the theme", "fair", best, _WASTED_GUESS, remarks=remarks)
        return Judgement("ruled out", "poor", best, _WASTED_GUESS, remarks=remarks)
    if appraiser.can_corner:
        verdict = "deduced" if count == 1 else "cornered the secret"
        return Judgement(verdict, "good", move, remarks=(_deducible(appraiser),))
    odds = Remark(f"{capitals(word)} was one of {count:,} words that fitted.")
    luck = round(appraiser.stakes.secret * (found - 1 / count), 2)
    return Judgement("a long shot", None, luck=luck, remarks=(odds,))


def _on_clues(words: tuple[str, ...], event: Event) -> Iterator[Remark]:
    for clue in event.clues:
        count, words = len(words), tuple(fitting(words, [clue]))
        named = f": {listed(capitals(word) for word in words)}" if len(words) <= _NAMED else ""
        left = f"That left {len(words):,} of {counted(count, 'candidate')}{named}."
        yield Remark(f"{capitals(clue.word)}: {spoken(clue)}. {left}")


def _deducible(appraiser: Appraiser) -> Remark:
    words = listed(capitals(word) for word in appraiser.suspects)
    enough = ", with tries enough for all" if len(appraiser.suspects) > 1 else ""
    return Remark(f"The secret was there to be deduced: only {words} fitted{enough}.")


def _instead(option: Option, candidates: int) -> Remark:
    remark = remark_on(option, candidates)
    return Remark(f"Better: {remark.text}", remark.marks, remark.move)
