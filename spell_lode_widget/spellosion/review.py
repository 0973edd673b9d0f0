"""A coach's opinion of a move, on what its player could know. Skill is told apart from luck."""

from collections.abc import Iterator
from dataclasses import replace
from math import log2

from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.display.heat import percent
from spell_lode_widget.gamekit.advice import Grade, Judgement, Remark
from spell_lode_widget.gamekit.grading import grade_of, graded, is_decided, slips
from spell_lode_widget.spellosion.clues import spoken
from spell_lode_widget.spellosion.solver.engine import Analysis
from spell_lode_widget.spellosion.solver.hints import STOPPED_EARLY, remark_on, varied
from spell_lode_widget.spellosion.solver.hunt import fitting, why_not
from spell_lode_widget.spellosion.solver.move_values import WIN, Appraiser, Option, figures_of
from spell_lode_widget.spellosion.solver.reasons import reasons
from spell_lode_widget.spellosion.view import Event, View
from spell_lode_widget.words.spelling import capitals

_SLIP = 5  # points, once the game is decided
_TWINS = 0.08  # of chance, within which moves that show the same figures are as good
_WASTED_GUESS = 5  # points, at the least
_NAMED = 5  # candidates are listed once they are this few
_BETTER = 2  # moves that are shown
_VERDICTS: dict[Grade, str] = {
    "good": "a good move",
    "fair": "a fair move",
    "poor": "missed a better move",
}


def judge(before: View, move: str, after: View) -> Judgement:
    """A review of a move, from the mover's own views before and after it."""
    analysis, event = Analysis(before), after.history[len(before.history)]
    tiles = "".join(after.letters[cell] for cell in event.cells)
    chosen = analysis.appraise(analysis.listed_as(event.cells, tiles) if tiles else event.move)
    chance = analysis.best.chance
    lost, cost = _given_up(analysis, analysis.options[0], chosen)
    luck = _luck(analysis.appraiser, event, chosen, after)
    found = Judgement("", "good", analysis.options[0].move, cost, luck, (), chance, lost)
    if event.kind == "guess":
        found = _on_a_guess(analysis, event.word or "", found)
    else:
        found = _on_a_turn(analysis, event, chosen, found)
    return found if found.grade is None else graded(found, slips(chance, lost, found.cost, _SLIP))


def _given_up(analysis: Analysis, better: Option, chosen: Option) -> tuple[float, float]:
    """The chance and the points. Points that were spent on a better chance are not given up."""
    if chosen.urgent:
        return 0.0, 0.0
    prospect, appraiser = analysis.prospect(better.move), analysis.appraiser
    lost, cost = prospect.beyond(analysis.prospect(chosen.move))
    if better.urgent and not chosen.move.startswith("guess"):
        return lost, WIN if better.wins else appraiser.stakes.secret
    if is_decided(prospect.chance, lost):
        return lost, cost
    count = len(appraiser.suspects)
    twins = figures_of(better, count) == figures_of(chosen, count)
    return (lost, cost) if lost > _TWINS * twins else (0.0, 0.0)


def _size(analysis: Analysis, better: Option, chosen: Option) -> float:
    return slips(analysis.prospect(better.move).chance, *_given_up(analysis, better, chosen), _SLIP)


def _on_a_turn(analysis: Analysis, event: Event, chosen: Option, found: Judgement) -> Judgement:
    appraiser, best = analysis.appraiser, analysis.options[0]
    size = _size(analysis, best, chosen)
    better = _better(analysis, chosen, size)
    verdict, grade = _verdict(analysis, chosen, better, grade_of(size))
    explained = better and grade != "good" and not best.urgent
    remarks = [
        Remark(remark_on(chosen, len(appraiser.suspects)).text, dict.fromkeys(event.cells, "look")),
        *(reasons(analysis, chosen.move, better[0].move) if explained else []),
        *_on_clues(appraiser.suspects, event),
        *([_deducible(appraiser)] if appraiser.can_corner and better else []),
        *(_instead(option, len(appraiser.suspects)) for option in better),
        *(_on_chances(found) if better else []),
        *([] if appraiser.exact else [Remark(STOPPED_EARLY)]),
    ]
    move = best.move if better else event.move
    return replace(found, verdict=verdict, grade=grade, best=move, remarks=tuple(remarks))


def _better(analysis: Analysis, chosen: Option, size: float) -> list[Option]:
    """The moves to show. A guess that was due comes second if the turn itself lost more."""
    best = analysis.options[0]
    if chosen.wins or not (size or best.urgent):
        return []
    if best.urgent or grade_of(size) == "good":
        return [best]
    turns = (o for o in analysis.options if o.chance is not None and o.move.split()[0] != "guess")
    better = [one for one in varied(turns, _BETTER) if _size(analysis, one, chosen) > size / 2]
    return [*better[:1], best] if best.move.startswith("guess") else better


def _verdict(
    analysis: Analysis, chosen: Option, better: list[Option], grade: Grade
) -> tuple[str, Grade | None]:
    """It is the same whether or not a probe hits: that is luck."""
    appraiser = analysis.appraiser
    if chosen.wins:
        return "a sure win", "good"
    if len(analysis.options) == 1:
        return "forced", None
    if not better:
        return "deduced" if chosen.cracks else "the best move", "good"
    if better[0].urgent and appraiser.can_corner:
        named = chosen.move.removeprefix("probe ") in appraiser.suspects
        return "probed before guessing" if named else "missed the secret", "fair"
    if better[0].urgent:
        return "missed a win", "fair"
    if better[0].move.startswith("guess") and grade != "good":
        return "missed a free guess", grade
    return _VERDICTS[grade], grade


def _on_a_guess(analysis: Analysis, word: str, found: Judgement) -> Judgement:
    appraiser, move = analysis.appraiser, f"guess {word}"
    count, best = len(appraiser.suspects), analysis.options[0]
    if objections := why_not(analysis.view, word):
        unthemed = word not in analysis.view.theme_words and len(objections) == 1
        return replace(
            found,
            verdict="off the theme" if unthemed else "ruled out",
            grade="fair",
            cost=max(found.cost, _WASTED_GUESS),
            remarks=tuple(Remark(objection.reason) for objection in objections),
        )
    if appraiser.can_corner:
        verdict = "deduced" if count == 1 else "cornered the secret"
        return replace(found, verdict=verdict, best=move, remarks=(_deducible(appraiser),))
    odds = Remark(f"{capitals(word)} was one of {count:,} words that fitted.")
    if best.move.startswith("guess"):
        return replace(found, verdict="a good guess", best=move, remarks=(odds,))
    if slips(found.chance or 0, found.lost, found.cost, _SLIP) <= 1:
        return replace(found, verdict="a long shot", grade=None, best=None, remarks=(odds,))
    wait = Remark("A guess is worth more once another clue has left fewer words.")
    remarks = (odds, wait, _instead(best, count), *_on_chances(found))
    return replace(found, verdict="guessed too soon", remarks=remarks)


def _luck(appraiser: Appraiser, event: Event, chosen: Option, after: View) -> float:
    """How much more the colours told than they would on average, and the luck of a hit."""
    count = len(appraiser.suspects)
    left = len(fitting(appraiser.suspects, event.clues))
    luck = appraiser.stakes.bit * (log2(count / left) - chosen.bits)
    if event.kind in ("probe", "guess") and event.word in appraiser.suspects and not chosen.urgent:
        hit = event.cracked or after.ending == "secret"
        luck += appraiser.stakes.secret * (hit - 1 / count)
    return round(luck, 2) + 0.0  # adding zero turns -0.0 into 0.0


def _on_chances(found: Judgement) -> Iterator[Remark]:
    chance = found.chance or 0
    before, after = percent(chance), percent(round(chance - found.lost, 4))
    if not is_decided(chance, found.lost) and before != after:
        yield Remark(f"Your chance of winning went from {before} to {after}.")
    elif points := round(found.cost):
        yield Remark(f"That gave up about {counted(points, 'point')} by the end of the game.")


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
