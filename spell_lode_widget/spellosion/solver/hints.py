"""The ranked hint: the best moves, each with its reason."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape
from itertools import chain
from typing import TypedDict

from spell_lode_widget.core.frozen import changed
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.display.figure import captioned
from spell_lode_widget.display.table import Findings, Table
from spell_lode_widget.gamekit.advice import Remark, Slide, Suggestion, slides_of
from spell_lode_widget.gamekit.grading import SLIP
from spell_lode_widget.spellosion.moves import seat_in_play
from spell_lode_widget.spellosion.previews import preview
from spell_lode_widget.spellosion.solver.engine import Analysis
from spell_lode_widget.spellosion.solver.hunt import suspects
from spell_lode_widget.spellosion.solver.move_values import (
    Appraiser,
    Option,
    best_first,
    reason_for,
)
from spell_lode_widget.spellosion.solver.probes import suggested_probes
from spell_lode_widget.spellosion.solver.reasons import reasons
from spell_lode_widget.spellosion.view import View

STOPPED_EARLY = "The search stopped early, so there may be a better move."
_SUGGESTED = 4
_DISPLAYED = 6
_CANDIDATES_SHOWN = 40


class Hint(Findings[Option]):
    """Moves, best first. It holds every play, and displays the best place for each best word."""

    _CAVEAT = STOPPED_EARLY
    ladder: tuple[tuple[Remark, ...], ...]
    _view: View

    @property
    def move(self) -> str:
        return self[0].move

    @property
    def slides(self) -> list[Slide]:
        return slides_of(self._view, chain(*self.ladder))

    def _shown(self) -> int:
        return len(varied(self, _DISPLAYED))

    def _lines(self) -> list[list[str]]:
        return Table(varied(self, _DISPLAYED))._lines()

    def _repr_html_(self) -> str:
        board = preview(self._view, self.move)._repr_svg_()
        return f"{board}<p>{escape(self.ladder[0][0].text)}</p>{super()._repr_html_()}"

    def _figure(self) -> str:
        board = preview(self._view, self.move)._repr_svg_()
        return captioned(board, *(rung[0].text for rung in self.ladder))


def hint(view: View) -> Hint:
    """The seat's moves, ranked by their chance of winning."""
    seat_in_play(view)
    analysis = Analysis(view)
    appraiser, count = analysis.appraiser, len(analysis.appraiser.suspects)
    found = Hint(changed(one, {"reason": reason_for(one, count)}) for one in analysis.options)
    moves = [remark_on(option, count) for option in varied(found, _SUGGESTED)]
    caveat = [] if appraiser.exact else [Remark(STOPPED_EARLY)]
    found.exact, found._view = appraiser.exact, view
    found.ladder = ((Remark(_standing(appraiser)),), (*moves, *_warning(analysis), *caveat))
    return found


def _warning(analysis: Analysis) -> list[Remark]:
    """What is wrong with the move that looks best, if that is a mistake."""
    best, tempting = analysis.options[0], best_first(analysis.options)[0]
    if best.urgent or tempting.move.startswith("guess"):
        return []
    lost, _ = analysis.best.beyond(analysis.prospect(tempting.move))
    told = next(reasons(analysis, tempting.move, best.move), None) if lost > SLIP else None
    return [replace(told, move=best.move)] if told else []


def suggestions(view: View) -> list[Suggestion]:
    if view.over:
        return []
    count = len(suspects(view))
    return [
        Suggestion(one.move, one.chance, one.points, remark_on(one, count))
        for one in varied(Analysis(view).options, _SUGGESTED)
        if one.chance is not None
    ]


class BestProbe(TypedDict):
    word: str
    bits: float


class SpellosionOverlay(TypedDict):
    count: int
    candidates: list[str]
    probe: BestProbe | None


def overlay(view: View) -> SpellosionOverlay:
    words = suspects(view)
    probe = suggested_probes(view)[0] if len(words) > 1 and not view.over else None
    return {
        "count": len(words),
        "candidates": list(words[:_CANDIDATES_SHOWN]),
        "probe": {"word": probe.word, "bits": round(probe.bits, 2)} if probe else None,
    }


def remark_on(option: Option, candidates: int) -> Remark:
    marks = option.drawing.marks
    return Remark(reason_for(option, candidates), marks, option.move, option.drawing.labels)


def varied(ranked: Iterable[Option], count: int) -> list[Option]:
    """The best few, with no word twice, and no idle move unless it is the best."""
    by_word: dict[str, Option] = {}
    for option in ranked:
        if not by_word or option.move not in ("swap", "pass"):
            by_word.setdefault(option.move.split()[-1], option)
        if len(by_word) == count:
            break
    return list(by_word.values())


def _standing(appraiser: Appraiser) -> str:
    """Where the hunt stands, without naming a candidate."""
    view, count = appraiser.view, len(appraiser.suspects)
    if view.clues or view.guessed:
        fit = f"{counted(count, 'word')} of {len(view.theme_words):,} still fit{'s' * (count == 1)}"
        known = f"{fit} what you know."
    else:
        secret = "the new secret" if view.cracked else "the secret"
        known = f"You have no clue yet, so {secret} could be any of {counted(count, 'word')}."
    if appraiser.can_corner:
        if view.rules == "showdown":
            return f"{known} You can crack the secret with your guesses, and still have your turn."
        return f"{known} You can find the secret this turn."
    if not view.bag_size and view.guesses_left[appraiser.seat]:
        return f"{known} The game may end soon, and a guess does not use your turn."
    if view.tokens:
        return f"{known} Play a four-letter word, or spend a token on a probe, to learn more."
    return f"{known} Play a four-letter word to see its colours."
