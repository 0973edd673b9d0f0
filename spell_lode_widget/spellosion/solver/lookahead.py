"""Forecasts for a seat's moves, over samples of the tiles that it cannot see."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from math import fsum

from spell_lode_widget.core.cells import Cell, grid
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.spellosion.moves import seat_of
from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.sampled_tiles import sample_tiles
from spell_lode_widget.spellosion.showdown import SQUARE_POINTS, Rules
from spell_lode_widget.spellosion.solver import fitted
from spell_lode_widget.spellosion.solver.endgame import Node, Racks, Search, played_out
from spell_lode_widget.spellosion.solver.evaluation import Standing, kept_worth
from spell_lode_widget.spellosion.solver.forecasts import PASS, SWAP, Forecast, Study
from spell_lode_widget.spellosion.solver.replies import Replies
from spell_lode_widget.spellosion.tiles import RACK, refill, without
from spell_lode_widget.spellosion.view import PASSES, View, passes_in_a_row
from spell_lode_widget.words.lexicon import Lexicon

_RACKS = 32  # samples of the opponent's, for its reply
_NEXT_RACKS = 16  # samples of the seat's own, for its next play
_DEALS = 8  # samples of its rack and the bag, for a search
_LATE = 6  # tiles in the bag, from which the last turns are searched
_STEPS_A_DEAL = 3_200
_STEPS_A_TURN = 400
_STEPS_A_RACK = 100
_SHARES, _PLAIN = 32, 10  # of a forecast, and how many go to a plain line
_CLUE: dict[Rules, int] = {"classic": 25, "showdown": 7}  # points that the opponent would pay


@dataclass(frozen=True)
class Lookahead:
    """All of a view that matters to the tiles. A guess changes none of it."""

    rules: Rules
    size: int
    orbs_per_tile: int
    lexicon: Lexicon
    letters: tuple[tuple[Cell, str], ...]
    orbs: tuple[tuple[Cell, int], ...]
    owners: tuple[tuple[Cell, int], ...]
    seat: int
    rack: str
    unseen: str
    bag: int
    passes: int

    @cached_property
    def stages(self) -> list[tuple[Callable[[Play], Study], int]]:
        """Ever closer looks at a move, each with the steps that it may take over all the moves."""
        if self.bag > _LATE and self.passes < PASSES - 2:
            return [(self._replied, 75_000), (cache(self._followed_up), 45_000)]
        if self.bag:
            return [(self._replied, 40_000), (cache(self._searched), 110_000)]
        shallow, deep = (cache(partial(self._worked_out, steps)) for steps in (1_500, 24_000))
        return [(shallow, 70_000), (deep, 80_000)]

    @cached_property
    def standing(self) -> Standing:
        rules = grid(self.size), self.orbs_per_tile, SQUARE_POINTS[self.rules]
        squares = dict(self.letters), dict(self.orbs), dict(self.owners)
        return Standing(*rules, *squares, self.seat, len(self.rack + self.unseen))

    def glance(self, play: Play) -> Study:
        """The board after a move, as it stands."""
        if self._ends(play):
            return Study([Forecast(self.standing.lead_after(play.cells, play.points), 0)])
        gain = self.standing.margin_after(play.cells, play.points) + self._kept(play)
        return Study([Forecast(gain, self.standing.tiles - len(play.cells))])

    @cached_property
    def _replied(self) -> Callable[[Play], Study]:
        return cache(self._reply_to)

    def _reply_to(self, play: Play) -> Study:
        """The board after the opponent's best reply, with each rack that it may have."""
        after = self.standing.after(play.cells, play.tiles, play.points)
        forecasts, steps = self._replies.forecasts(after, max(0, self.bag - len(play.tiles)))
        return Study(_shifted(forecasts, self._kept(play)), steps)

    def _followed_up(self, play: Play) -> Study:
        """The same, with a share of what the seat's next rack could do if the reply let it."""
        after = self.standing.after(play.cells, play.tiles, play.points).after((), "", 0)
        kept = "" if play is SWAP else without(self.rack, play.tiles)
        racks = [refill(kept, bag)[0] for _, bag in self._deals[:_NEXT_RACKS]]
        again, steps = Replies(racks, self.lexicon, 0).forecasts(after, self.bag)
        promise = -_mean_gain(again) - self.standing.margin_after(play.cells, play.points)
        share, of_kept, usual = fitted.FOLLOW_UP
        shift = share * promise + (of_kept - 1) * self._kept(play) + usual
        return Study(
            _shifted(self._replied(play).forecasts, shift), steps + _STEPS_A_RACK * len(racks)
        )

    def _searched(self, play: Play) -> Study:
        """The game as far as a search of a few deals can see, less their luck in the reply."""
        forecasts, taken = [], 0
        for other, bag in self._deals[:_DEALS]:
            node = Node(self.standing, self.rack, other, bag, self.passes, self._racks)
            search = Search(_STEPS_A_DEAL)
            forecasts.append(search.forecast(node.after(play)))
            taken += search.steps
        replies = self._replied(play).forecasts
        luck = _mean_gain(replies[:_DEALS]) - _mean_gain(replies)
        return Study(_shifted(forecasts, -round(luck)), taken)

    def _worked_out(self, steps: int, play: Play) -> Study:
        """With the other rack known: a search, which may not reach the end, and a line that does.

        The plain line counts for less, and only breaks ties once the search is complete.
        """
        node = Node(self.standing, self.rack, self.unseen, "", self.passes, self._racks).after(play)
        search = Search(steps)
        best, plain = search.forecast(node), played_out(node, _CLUE[self.rules])
        weight = 1 if search.complete else _PLAIN
        forecasts = [best] * (_SHARES - weight) + [plain] * weight
        return Study(forecasts, search.steps + _STEPS_A_TURN * len(plain.turns))

    def _ends(self, play: Play) -> bool:
        out = not self.bag and len(play.tiles) == len(self.rack)
        return out or (play is PASS and self.passes == PASSES - 1)

    def _kept(self, play: Play) -> float:
        """A rack that is kept whole, for want of a good play, is no asset."""
        worth = 0 if play is SWAP else kept_worth(without(self.rack, play.tiles), self.bag)
        return worth if play.tiles else min(worth, 0)

    @cached_property
    def _deals(self) -> list[tuple[str, str]]:
        """Samples of the other rack and the bag."""
        rng, size = SeededRandom(self.rack, "spellosion/lookahead"), len(self.unseen) - self.bag
        bags = ("".join(rng.shuffled(self.unseen)) for _ in range(_RACKS))
        return [refill("", bag) if size == RACK else (bag[:size], bag[size:]) for bag in bags]

    @cached_property
    def _racks(self) -> Racks:
        return Racks(self.lexicon)

    @cached_property
    def _replies(self) -> Replies:
        return Replies([rack for rack, _ in self._deals], self.lexicon, _CLUE[self.rules])


def _mean_gain(forecasts: list[Forecast]) -> float:
    return fsum([each.gain for each in forecasts]) / len(forecasts)


def _shifted(forecasts: list[Forecast], points: float) -> list[Forecast]:
    return [each._replace(gain=each.gain + points) for each in forecasts]


def lookahead_for(view: View, *, waiting: bool) -> Lookahead:
    """A seat that is `waiting` for its turn is as one that is about to pass, uncounted."""
    seat = seat_of(view)
    _, racks, bag = sample_tiles(view, SeededRandom(0, "spellosion/unseen"))
    return _remembered(
        Lookahead(
            view.rules,
            view.size,
            view.orbs_per_tile,
            view.lexicon,
            tuple(view.letters.items()),
            tuple(view.orbs.items()),
            tuple(view.owners.items()),
            seat,
            view.rack,
            "".join(sorted(racks[1 - seat] + bag)),
            view.bag_size,
            passes_in_a_row(view.history) - waiting,
        )
    )


@lru_cache(maxsize=2)
def _remembered(lookahead: Lookahead) -> Lookahead:
    """An equal one from earlier, if there is one, with all that it has worked out."""
    return lookahead
