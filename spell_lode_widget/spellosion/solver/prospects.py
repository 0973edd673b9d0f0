"""A move's chance of winning: forecasts of the tiles, each joined to the race for the secret."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum, sqrt
from typing import NamedTuple, TypeAlias

from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.showdown import CRACK_BONUS, Rules
from spell_lode_widget.spellosion.solver.chase import Chase
from spell_lode_widget.spellosion.solver.evaluation import chance_from, spread
from spell_lode_widget.spellosion.solver.forecasts import Forecast, Study, Turn, clue_words
from spell_lode_widget.spellosion.solver.move_values import WIN
from spell_lode_widget.spellosion.solver.race import Cracks

POINT = 0.0004  # in chance, so that points decide only when chances are all but equal
_HORIZON: dict[Rules, int] = {"classic": 12, "showdown": 6}  # turns of the race
_TILES_A_TURN = 3
_STALLS = 5  # turns

Look: TypeAlias = Callable[[Play], Study]


@dataclass(frozen=True)
class Caution:
    """The best of many sampled estimates is too high, so its odds are cut to a `share` of them.

    What is `sure` without any sample is never cut.

    >>> [Caution(0.5, sure=0.4).applied(estimate) for estimate in (0, 0.25, 0.5, 0.75, 1)]
    [0.0, 0.25, 0.4, 0.6, 1.0]
    """

    share: float = 1.0
    sure: float = 0.0

    def applied(self, estimate: float) -> float:
        cut = self.share * estimate / (self.share * estimate + 1 - estimate)
        return round(max(cut, min(estimate, self.sure)), 4)


@dataclass(frozen=True)
class Prospect:
    """For each sample, a move's chance of winning, and what it should add to the final lead."""

    chances: tuple[float, ...]
    gains: tuple[float, ...]
    caution: Caution = Caution()

    @cached_property
    def estimate(self) -> float:
        """Moves are ranked by this."""
        return min(1.0, max(0.0, round(_mean(self.chances), 4)))

    @property
    def chance(self) -> float:
        """Players are told this."""
        return self.caution.applied(self.estimate)

    @cached_property
    def gain(self) -> float:
        return round(_mean(self.gains), 2)

    @property
    def merit(self) -> float:
        return self.estimate + POINT * self.gain

    def or_else(self, other: "Prospect", odds: float) -> "Prospect":
        """This one with these odds, and otherwise the other."""

        def mixed(own: Sequence[float], others: Sequence[float]) -> tuple[float, ...]:
            return tuple([odds * a + (1 - odds) * b for a, b in zip(own, others, strict=True)])

        return Prospect(mixed(self.chances, other.chances), mixed(self.gains, other.gains))

    def beyond(self, other: "Prospect") -> tuple[float, float]:
        """How much more chance it has than another, and how many more points. Noise counts as 0."""
        left = max(0.0, self.estimate - _clear_lead(self.chances, other.chances))
        chance = self.chance - self.caution.applied(left)
        return round(chance, 4), round(_clear_lead(self.gains, other.gains), 2)


def _mean(figures: Sequence[float]) -> float:
    return fsum(figures) / len(figures)


def _clear_lead(own: Sequence[float], others: Sequence[float]) -> float:
    """The mean lead over the same samples, if it is more than two standard errors.

    >>> _clear_lead([5, 7, 6], [1, 1, 1]), _clear_lead([9, 0, 0], [1, 1, 1])
    (5.0, 0.0)
    """
    leads = [a - b for a, b in zip(own, others, strict=True)]
    mean, count = _mean(leads), len(leads)
    variance = fsum([(lead - mean) * (lead - mean) for lead in leads]) / max(1, count - 1)
    return mean if mean > 2 * sqrt(variance / count) else 0.0


class Action(NamedTuple):
    """A move that uses the turn: what it lays, and the word if it is a probe."""

    play: Play
    probe: str = ""

    @property
    def move(self) -> str:
        return f"probe {self.probe}" if self.probe else self.play.move


@dataclass(frozen=True)
class Scales:
    """Weighs actions for a seat with this `lead`, in this race, with so many `tiles` unplayed.

    `bonus` is for secrets that it is supposed to have cracked this turn.
    """

    lead: int
    tiles: int
    chase: Chase
    bonus: int = 0

    @cached_property
    def cracked(self) -> "Scales":
        """The same, once the seat has cracked a Showdown's secret."""
        return Scales(self.lead, self.tiles, self.chase.renewed, self.bonus + CRACK_BONUS)

    def guessed(self, word: str) -> "Scales":
        """The same, after a wrong guess."""
        return Scales(self.lead, self.tiles, self.chase.guessed(word), self.bonus)

    def ended(self, samples: int) -> Prospect | None:
        """The prospect of naming the secret, if that would end the game."""
        if self.chase.rules == "classic":
            return Prospect((1.0,) * samples, (WIN,) * samples)
        if len(self.chase.theme) == 1:
            gain = self.bonus + CRACK_BONUS
            return Prospect((chance_from(self.lead + gain, 0),) * samples, (gain,) * samples)
        return None

    def weigh(self, action: Action, look: Look) -> Prospect:
        forecasts, chase, word = look(action.play).forecasts, self.chase, action.probe
        if not word:
            return self._foreseen(forecasts, chase, clue_words(action.play), probed=False)
        hit = self.ended(len(forecasts)) or self.cracked._foreseen(
            forecasts, chase.renewed, (), probed=True
        )
        if (odds := chase.chance_of(word)) == 1:
            return hit
        return hit.or_else(
            self._foreseen(forecasts, chase.without(word), (word,), probed=True), odds
        )

    def _foreseen(
        self, forecasts: Sequence[Forecast], chase: Chase, words: tuple[str, ...], *, probed: bool
    ) -> Prospect:
        outcomes = {}
        for forecast in dict.fromkeys(forecasts):
            own, rival = _stalls(forecast, chase.tokens - probed, chase.rival_tokens)
            ends = {
                stalls: self._outcome(
                    forecast, chase.cracks(words, self._turns(forecast, stalls), probed=probed)
                )
                for stalls in {0, own, rival}
            }
            outcomes[forecast] = min(max(ends[its], ends[max(its, own)]) for its in (0, rival))
        chances, gains = zip(*map(outcomes.__getitem__, forecasts), strict=True)
        return Prospect(chances, gains)

    def _turns(self, forecast: Forecast, stalls: int) -> tuple[Turn, ...]:
        """The turns of the race: those foreseen, and unless they end the game, some more."""
        if not forecast.tiles:
            waiting: tuple[Turn, ...] = ("idle", "idle")
            return forecast.turns[:-1] + waiting * stalls + forecast.turns[-1:]
        unknown: tuple[Turn, ...] = ("unknown",)
        more = 1 + self.tiles // _TILES_A_TURN - len(forecast.turns)
        return (forecast.turns + unknown * more)[: _HORIZON[self.chase.rules]]

    def _outcome(self, forecast: Forecast, cracks: Cracks) -> tuple[float, float]:
        """The chance of winning, and the gain."""
        gain, unsure = forecast.gain + self.bonus, spread(forecast.tiles) if forecast.tiles else 0
        if self.chase.rules == "classic":
            won, lost, neither = cracks.get(1, 0), cracks.get(-1, 0), cracks[0]
            chance = won + neither * chance_from(self.lead + gain, unsure)
            return chance, WIN * (won - lost) + neither * gain
        chance = secrets = 0.0
        for count, share in cracks.items():
            chance += share * chance_from(self.lead + gain + CRACK_BONUS * count, unsure)
            secrets += share * count
        return chance, gain + CRACK_BONUS * secrets


def _stalls(forecast: Forecast, tokens: int, rival_tokens: int) -> tuple[int, int]:
    """For how many turns each seat could put the end off, by probing with a play in hand.

    The mover counts on it only if the rival can do nothing but wait. The rival is taken to manage
    it unless the mover plays out.
    """
    if forecast.tiles or not forecast.turns:
        return 0, 0
    rivals, own = forecast.turns[::2], forecast.turns[1::2]
    last = len(own) == len(rivals) and own[-1] != "idle"
    spare = tokens - own.count("idle") if last and rivals[-1] == "idle" else 0
    able = set(rivals) != {"idle"} and not (last and forecast.out)
    rival_spare = rival_tokens - rivals.count("idle") if able else 0
    return max(0, min(spare, _STALLS)), max(0, min(rival_spare, _STALLS))
