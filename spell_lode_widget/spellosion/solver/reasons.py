"""Why one move is better than another that may look as good, in a child's words."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.gamekit.drawing import Mark
from spell_lode_widget.spellosion.solver.engine import Analysis
from spell_lode_widget.spellosion.solver.evaluation import kept_worth
from spell_lode_widget.spellosion.solver.forecasts import Forecast
from spell_lode_widget.spellosion.tiles import without
from spell_lode_widget.words.spelling import capitals
from spell_lode_widget.words.suggesting import vocabulary_of

_NOTABLE = 5  # points
_LIKELY = 0.7  # of the racks that the opponent may have


class Threat(NamedTuple):
    """The opponent's reply in one sample: the squares that it takes, and its `harm` in points."""

    reply: Forecast
    first_pop: Cell | None
    taken: tuple[Cell, ...]
    harm: int


def reasons(analysis: Analysis, worse: str, better: str) -> Iterator[Remark]:
    """What a move's own figures do not show. Both moves use the turn, or the better is a guess."""
    if better.startswith("guess"):
        yield Remark("A guess does not use your turn, and the secret may not wait until your next.")
        return
    own, others = _threats(analysis, worse), _threats(analysis, better)
    harm = fmean(each.harm for each in own)
    if harm >= 2 * _NOTABLE and harm - fmean(each.harm for each in others) >= _NOTABLE:
        yield _danger(analysis, worse, better, own, others)
    view, plays = analysis.view, [analysis.action(move).play for move in (worse, better)]
    rack, kept = (without(view.rack, play.tiles) for play in plays)
    if not (view.bag_size or rack):
        yield Remark(f"{_name(worse)} uses your last tile, so the game ends at once.")
    elif not view.bag_size:
        yield from _worked_out(analysis, better)
    gained = kept_worth(kept, view.bag_size) - kept_worth(rack, view.bag_size)
    if view.bag_size and kept and all(play.tiles for play in plays) and gained >= _NOTABLE:
        yield Remark(f"{_name(better)} keeps better tiles for later: {listed(capitals(kept))}.")


def _worked_out(analysis: Analysis, move: str) -> Iterator[Remark]:
    """The next two turns, when both racks are known."""
    line, words = analysis.forecasts(move)[0].line[:2], vocabulary_of(analysis.view.lexicon)
    if len(line) == 2 and line[1].cells and all(words.allows(play.words) for play in line):
        reply, own = line
        answer = f"plays {_name(reply.move)}" if reply.cells else "lays no tile"
        text = (
            f"With the bag empty, you can plan. After {_name(move, opening=False)}, "
            f"if your opponent {answer}, you have {_name(own.move)} at {own.cells[0]}."
        )
        yield Remark(text, dict.fromkeys(own.cells, "good"))


def _threats(analysis: Analysis, move: str) -> list[Threat]:
    play = analysis.action(move).play
    after = analysis.lookahead.standing.after(play.cells, play.tiles, play.points)
    threats = []
    for reply in analysis.forecasts(move):
        explosion = after.explosion(reply.cells)
        pops = (cell for stage in explosion.stages for cell in stage.popped)
        taken = tuple(c for c in explosion.squares if after.owners.get(c) == 1 - after.mover)
        harm = after.lead_after(reply.cells, reply.points) - after.lead
        threats.append(Threat(reply, next(pops, None), taken, harm))
    return threats


def _danger(
    analysis: Analysis, worse: str, better: str, own: list[Threat], others: list[Threat]
) -> Remark:
    """The reply that does most harm over all the samples, drawn, and what the better move does."""
    harms = Counter[Threat]()
    for each in own:
        harms[each] += each.harm
    threat = max(harms, key=harms.__getitem__)
    cells, taken = threat.reply.cells, threat.taken
    often = fmean(3 * each.harm >= 2 * threat.harm for each in own) >= _LIKELY
    lets = "lets" if often else "may let"
    marks: dict[Cell, Mark] = dict.fromkeys(cells, "look")
    marks |= dict.fromkeys(taken, "bad")
    labels, rest = {}, "your opponent has less to gain"
    if threat.first_pop and 2 * len(taken) >= threat.reply.points:
        deed = f"pop {threat.first_pop} and take {counted(len(taken), 'square')}"
        marks[threat.first_pop], labels = "look", {threat.first_pop: "pop"}
        usual = round(fmean(len(each.taken) for each in others))
        if usual < len(taken):
            rest = f"you should lose only about {usual}" if usual else "your squares should be safe"
    else:
        deed = f"play at {cells[0]} and gain {threat.harm} points"
    if set(cells) & set(analysis.action(better).play.cells):
        answer = f"{_name(better)} closes that line."
    else:
        answer = f"After {_name(better, opening=False)}, {rest}."
    if _name(worse) == _name(better):
        answer = "It is safer in the other place."
    return Remark(f"{_name(worse)} {lets} your opponent {deed}. {answer}", marks, None, labels)


def _name(move: str, *, opening: bool = True) -> str:
    verb, word = move.split()[0], move.split()[-1]
    return capitals(word) if verb == "play" else f"{'A' if opening else 'a'} {verb}"
