"""The best moves, and the chance of winning. The hint, the review and Expert all ask here."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

from spell_lode_widget.core.frozen import changed
from spell_lode_widget.spellosion.moves import seat_of
from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.showdown import Rules
from spell_lode_widget.spellosion.solver import fitted
from spell_lode_widget.spellosion.solver.chase import Chase
from spell_lode_widget.spellosion.solver.forecasts import PASS, PROBE, SWAP, Forecast
from spell_lode_widget.spellosion.solver.lookahead import lookahead_for
from spell_lode_widget.spellosion.solver.move_values import Appraiser, Option
from spell_lode_widget.spellosion.solver.plays import legal_plays
from spell_lode_widget.spellosion.solver.prospects import (
    POINT,
    Action,
    Caution,
    Look,
    Prospect,
    Scales,
)
from spell_lode_widget.spellosion.tiles import RACK
from spell_lode_widget.spellosion.view import View
from spell_lode_widget.words.suggesting import vocabulary_of

_GLANCED = 250  # moves
_PROBES = 8  # at candidates
_STUDIED = 20  # moves
_WORDS_A_SPOT = 3
_AFTER_A_GUESS = 5  # moves that are weighed again, for when a guess has hit or missed
_RARE: dict[Rules, int] = {"classic": 6, "showdown": 2}  # points off for an unfamiliar word
_GUESS = 0.2  # points off, so that a guess with next to no hope is kept
_POINT_WHEN_LEVEL = 0.008  # what one does for the chance, in an even game


def win_chance(view: View) -> float:
    """The chance that the view's seat wins, with good play on both sides. A draw counts half."""
    seat = seat_of(view)
    if view.over:
        return 0.5 if view.winner is None else float(view.winner == seat)
    if view.turn == seat:
        return Analysis(view).best.chance
    return Analysis(view, waiting=True).prospect("pass").estimate  # it is no best of many


class Analysis:
    """One view's moves. All get a glance, and fewer are studied at each closer look."""

    def __init__(self, view: View, *, waiting: bool = False) -> None:
        self.view, seat = view, seat_of(view)
        self.appraiser = Appraiser(view)
        self.lookahead = lookahead_for(view, waiting=waiting)
        self._closest = self.lookahead.stages[-1][0]
        lead = view.totals[seat] - view.totals[1 - seat]
        self._scales = Scales(lead, self.lookahead.standing.tiles, Chase.of(view))

    @cached_property
    def options(self) -> list[Option]:
        """Every move worth offering, best first. Those that were studied have a `chance`."""
        others = {option.move: option for option in self._appraised}
        studied = []
        for move, prospect in self._prospects.items():
            option = others.pop(move) if move in others else self.appraise(move)
            studied.append(changed(option, {"chance": prospect.chance}))
        return sorted([*studied, *others.values()], key=lambda option: not option.urgent)

    @property
    def best(self) -> Prospect:
        return self.prospect(self.options[0].move)

    def prospect(self, move: str) -> Prospect:
        """Any legal move's, looked at as closely as the best are."""
        return replace(self._weighed(move), caution=self._caution)

    @cached_property
    def _caution(self) -> Caution:
        """With an empty bag no rack is sampled. In Classic, a seat can always just guess."""
        view, chase = self.view, self._scales.chase
        sure = chase.guesses / len(self.appraiser.suspects) if view.rules == "classic" else 0
        return Caution(fitted.CAUTION if view.bag_size else 1, sure)

    def _weighed(self, move: str) -> Prospect:
        verb, _, word = move.partition(" ")
        if verb != "guess":
            return self._scales.weigh(self.action(move), self._closest)
        if word in self.appraiser.suspects:  # no player is expected to tell them apart
            return self._guessing(self._scales)
        return self._choosing(self._scales.guessed(word))

    def appraise(self, move: str) -> Option:
        """What any legal move does at once."""
        match move.split():
            case ["guess", word]:
                return self.appraiser.guess(word)
            case ["probe", word]:
                return self.appraiser.probe(word)
            case ["swap"]:
                return self.appraiser.swap()
            case ["pass"]:
                return self.appraiser.passing()
        return self.appraiser.play(self._plays[move])

    def forecasts(self, move: str) -> list[Forecast]:
        """How the game goes on in each sample, after a move that uses the turn."""
        return self._closest(self.action(move).play).forecasts

    def action(self, move: str) -> Action:
        verb, _, word = move.partition(" ")
        return Action(PROBE, word) if verb == "probe" else Action(self._plays[move])

    def listed_as(self, cells: tuple[str, ...], tiles: str) -> str:
        """The move that lays these tiles. A single tile may have two names, and one is listed."""
        laying = (cells, tiles)
        return next(move for move, p in self._plays.items() if (p.cells, p.tiles) == laying)

    @cached_property
    def _plays(self) -> dict[str, Play]:
        return {play.move: play for play in (*legal_plays(self.view), PASS, SWAP)}

    @cached_property
    def _appraised(self) -> list[Option]:
        return self.appraiser.ranked()

    @cached_property
    def _prospects(self) -> dict[str, Prospect]:
        """The moves that were studied, best first."""
        prospects = {action.move: self.prospect(action.move) for action in self._studied}
        if (chase := self._scales.chase).guesses:
            words = chase.likeliest if self.appraiser.can_corner else chase.likeliest[:1]
            guesses = [f"guess {word}" for word in words]
            prospects |= dict.fromkeys(guesses, self.prospect(guesses[0]))
        return dict(sorted(prospects.items(), key=lambda each: -self._appeal(*each)))

    @cached_property
    def _studied(self) -> list[Action]:
        """The best ways to use the turn. If guesses will crack the secret first, for the next."""
        scales, chase = self._scales, self._scales.chase
        if self.appraiser.can_corner and chase.guesses and not scales.ended(1):
            scales = scales.cracked
        actions = _varied(self._ranked(self._actions(), self.lookahead.glance, scales))
        for look, steps in self.lookahead.stages:
            actions = self._ranked(_afforded(actions, look, steps), look, scales)
        return actions

    def _actions(self) -> list[Action]:
        moves = [option.move for option in self._appraised if not option.move.startswith("guess")]
        if self.view.bag_size and len(self.view.rack) < RACK:  # a teacher's, and meant to be played
            moves = [move for move in moves if move not in ("swap", "pass")] or moves
        words = self._scales.chase.likeliest[:_PROBES] if self.view.tokens else []
        moves = [*moves[:_GLANCED], *(f"probe {word}" for word in words)]
        return [self.action(move) for move in dict.fromkeys(moves)]

    def _ranked(self, actions: Iterable[Action], look: Look, scales: Scales) -> list[Action]:
        return sorted(actions, key=lambda one: -self._appeal(one.move, scales.weigh(one, look)))

    def _appeal(self, move: str, prospect: Prospect) -> float:
        """Its merit, less a little for a guess, or for a word that few players know."""
        guess = move.startswith("guess")
        follows = self._studied[0].move if guess else move  # or a guess would hide a rare word
        words = self._plays[follows].words[:1] if follows in self._plays else ()
        rare = not vocabulary_of(self.view.lexicon).is_familiar(words)
        points = _RARE[self.view.rules] * rare + _GUESS * guess
        openness = 4 * prospect.estimate * (1 - prospect.estimate)
        return prospect.merit - points * (POINT + openness * _POINT_WHEN_LEVEL)

    def _guessing(self, scales: Scales) -> Prospect:
        """The prospect of guessing the likeliest word."""
        word, samples = scales.chase.likeliest[0], len(self.forecasts(self._studied[0].move))
        hit = scales.ended(samples) or self._acting(scales.cracked)
        if (odds := scales.chase.chance_of(word)) == 1:
            return hit
        return hit.or_else(self._choosing(scales.guessed(word)), odds)

    def _choosing(self, scales: Scales) -> Prospect:
        """The prospect of guessing again or of using the turn, whichever is better."""
        guessing = [self._guessing(scales)] if scales.chase.guesses else []
        return max([self._acting(scales), *guessing], key=attrgetter("merit"))

    def _acting(self, scales: Scales) -> Prospect:
        """The prospect of using the turn, in a race that guesses have changed."""
        actions = self._studied[:_AFTER_A_GUESS]
        if any(action.probe for action in self._studied) or (scales.ended(1) and self.view.tokens):
            actions.append(Action(PROBE, scales.chase.likeliest[0]))
        weighed = {action.move: scales.weigh(action, self._closest) for action in actions}
        return weighed[max(weighed, key=lambda move: self._appeal(move, weighed[move]))]


def _varied(actions: Iterable[Action]) -> list[Action]:
    """The first few, with only one probe, and not many words on the same squares."""
    kept, seen = [], Counter[object]()
    for action in actions:
        seen[spot := action.play.cells or action.play.move] += 1
        if seen[spot] <= (_WORDS_A_SPOT if action.play.cells else 1):
            kept.append(action)
    return kept[:_STUDIED]


def _afforded(actions: Iterable[Action], look: Look, steps: int) -> Iterator[Action]:
    for action in actions:
        yield action
        if (steps := steps - look(action.play).steps) <= 0:
            return
