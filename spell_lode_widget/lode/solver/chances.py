"""The chance of completing a round: exact once few tiles are in doubt, and otherwise fitted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp, fsum, sqrt

from spell_lode_widget.lode.scoring import hearts_for
from spell_lode_widget.lode.solver import fitted
from spell_lode_widget.lode.solver.best_guess import Position
from spell_lode_widget.lode.solver.evidence import evidence_in, require_view
from spell_lode_widget.lode.solver.masks import cells_of
from spell_lode_widget.lode.solver.words import QUICK, suggested_words
from spell_lode_widget.lode.view import View

_FEW = 6  # tiles that may be safe, so few that every way of digging them is tried
_DECIMALS = 4  # so that it is the same whichever machine takes `exp`


def win_chance(view: View) -> float:
    """The chance of completing the round, with good play from here.

    >>> from spell_lode_widget.lode import position
    >>> win_chance(position(["##", "11"], mines=1, hearts=1))
    0.5
    """
    require_view(view)
    if view.status != "digging":
        return float(view.status in ("cleared", "complete"))
    return Outlook(view).chance()


@dataclass(frozen=True)
class Outlook:
    """The prospects of a round that is still being dug."""

    view: View

    def chance(self, risk: float | None = None) -> float:
        """The chance if the next dig has this risk, or else is the safest, and the rest are good.

        Words are spelt before the last heart is risked, so their hearts count too.
        """
        return round(self._chance(self.hearts, risk), _DECIMALS)

    def chance_unspelt(self, risk: float) -> float:
        """The same, but with no word spelt first: on the last heart, a mine ends the round."""
        if self.view.hearts > 1:
            return self.chance(risk)
        return round((1 - risk) * self._if_safe(self.hearts), _DECIMALS)

    @cached_property
    def hearts(self) -> int:
        """Those in hand, and those that the open letters would earn."""
        words = suggested_words(self.view, QUICK)
        return self.view.hearts + sum(hearts_for(each.word) for each in words)

    @cached_property
    def least_risk(self) -> float:
        return min(self._position.risks.values())

    @property
    def is_fitted(self) -> bool:
        """Whether the chance is an estimate."""
        return self._mines >= self.hearts and sum(self._position.risks).bit_count() > _FEW

    def features(self, hearts: int) -> list[float]:
        """What the log-odds of surviving are a weighted sum of, if the next dig is safe."""
        position, spare = self._position, len(self.view.letters) - len(self.view.used)
        proven, mines = position.counted.safe.bit_count(), self._mines
        density = mines / (sum(position.risks).bit_count() - proven)
        return [
            *(1, hearts, hearts == 1),
            *(proven > 0, sqrt(proven)),
            *(spare, sqrt(spare)),
            *(sqrt(mines), min(density, 0.5)),
        ]

    @cached_property
    def _position(self) -> Position:
        return Position(evidence_in(self.view), self.view.hearts, len(self.view.clues))

    def _chance(self, hearts: int, risk: float | None = None) -> float:
        if not hearts:
            return 0.0
        risk = self.least_risk if risk is None else risk
        if_mine = self._chance(hearts - 1) if risk and hearts <= self._mines + 1 else 1.0
        return risk * if_mine + (1 - risk) * self._if_safe(hearts)

    @cached_property
    def _mines(self) -> int:
        return _doubtful_mines(self._position)

    def _if_safe(self, hearts: int) -> float:
        if hearts > self._mines:
            return 1.0
        if sum(self._position.risks).bit_count() > _FEW:
            return survival(self.features(hearts), fitted.WEIGHTS)
        exact = _exactly(Position(self._position.evidence, hearts, 0), {})
        risk = self.least_risk
        return (exact - risk * self._chance(hearts - 1)) / (1 - risk)  # so that `chance` is exact


def survival(features: Sequence[float], weights: Sequence[float]) -> float:
    return 1 / (1 + exp(-fsum([x * weight for x, weight in zip(features, weights, strict=True)])))


def _doubtful_mines(position: Position) -> int:
    return position.evidence.mines - position.counted.mines.bit_count()


def _exactly(position: Position, known: dict[object, float]) -> float:
    """The chance with the best digs, were no more hearts to be earned."""
    if not position.hearts or position.hearts > _doubtful_mines(position):
        return float(position.hearts > 0)
    clues, covered, _ = position.evidence
    if (key := (frozenset(clues.values()), covered, position.hearts)) not in known:
        layouts = position.counted.layouts
        known[key] = max(
            fsum(
                then.counted.layouts / layouts * _exactly(then, known)
                for then in position.outcomes(cell)
                if then.counted.layouts
            )
            for cell in cells_of(position.counted.safe)[:1] or cells_of(sum(position.risks))
        )
    return known[key]
