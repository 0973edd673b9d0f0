"""The Expert: it tries its best moves on samples of the game, and weighs the opponent's reply."""

from collections.abc import Sequence
from statistics import fmean

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.spellosion.moves import explosion_of, seat_of
from spell_lode_widget.spellosion.showdown import SQUARE_POINTS
from spell_lode_widget.spellosion.solver.hunt import suspects
from spell_lode_widget.spellosion.solver.move_values import WIN, Appraiser, Option
from spell_lode_widget.spellosion.solver.plays import spots_of
from spell_lode_widget.spellosion.view import View

_SAMPLES = 5
_TRIED = 10  # moves, each on squares of its own
_STEPS = 60_000  # a step is about the work of changing one square in a wave
_STEPS_A_REPLY = 300
# By guesses left: roughly what keeping one adds to the chance of naming the secret a clue later.
_KEPT_GUESS = {3: 0.08, 2: 0.16, 1: 0.6}


def expert_move(view: View) -> str:
    appraiser = Appraiser(view, playing=True)
    ranked = appraiser.ranked()
    if ranked[0].urgent:
        return ranked[0].move
    lookahead = _Lookahead(view)
    if _worth_a_guess(appraiser, ranked[0], lookahead):
        return f"guess {appraiser.suspects[0]}"
    return lookahead.best(ranked).move


def _worth_a_guess(appraiser: Appraiser, best: Option, lookahead: "_Lookahead") -> bool:
    """Whether a guess is likelier to find the secret now than to be missed next turn."""
    view = appraiser.view
    if not (left := view.guesses_left[appraiser.seat]):
        return False
    if best.move == "pass" or not view.bag_size:  # there may be no next turn
        return True
    too_late = fmean(map(_threat, lookahead.views(1 - appraiser.seat)))
    return 1 / len(appraiser.suspects) > (1 - too_late) * _KEPT_GUESS[left]


def _threat(view: View) -> float:
    """The chance that a seat names the secret on its next turn. Unless sure, it may not try."""
    count = len(suspects(view))
    return 1 if count == 1 else 0.75 * (count <= view.guesses_left[seat_of(view)])


class _Lookahead:
    """One search, two turns deep. It stops trying further moves once its steps are spent."""

    def __init__(self, view: View) -> None:
        self._samples, self._steps = [view.sample(seed) for seed in range(_SAMPLES)], 0

    def views(self, seat: int) -> list[View]:
        """What a seat would be seeing now, in each sample."""
        return [sample.view(seat) for sample in self._samples]

    def best(self, ranked: Sequence[Option]) -> Option:
        """The move with most worth left after the reply. A tie goes to the higher rank."""
        by_squares: dict[tuple[Cell, ...], Option] = {}
        for option in ranked:
            by_squares.setdefault(option.cells, option)
        net: dict[Option, float] = {}
        for option in list(by_squares.values())[:_TRIED]:
            net[option] = option.worth - self._mean_reply(option.move)
            if self._steps > _STEPS:
                break
        return max(net, key=net.__getitem__)

    def _mean_reply(self, move: str) -> float:
        swings: dict[tuple[Cell, ...], int] = {}  # the board is the same in every sample
        states = [sample.play(move) for sample in self._samples]
        return fmean(self._best_reply(state.view(state.turn), swings) for state in states)

    def _best_reply(self, view: View, swings: dict[tuple[Cell, ...], int]) -> int:
        """The most that the view's seat can add to its lead. Which word it plays is no matter."""
        self._steps += _STEPS_A_REPLY
        best, lead = 0, view.totals[view.turn] - view.totals[1 - view.turn]
        last_tiles = 0 if view.bag_size else len(view.rack)
        for points, _, line, stretch, _, _ in spots_of(view):
            cells = stretch.at_spaces(line[stretch.start :])
            if cells not in swings:
                swings[cells] = self._swing(view, cells)
            gain = points + SQUARE_POINTS[view.rules] * swings[cells]
            best = max(best, gain + WIN * (len(cells) == last_tiles and lead + gain > 0))
        return best

    def _swing(self, view: View, cells: tuple[Cell, ...]) -> int:
        """One for each square that new tiles would gain, and another if it was the opponent's."""
        explosion = explosion_of(view, cells)
        self._steps += sum(len(stage.squares) for stage in explosion.stages)
        owners = [view.owners.get(cell) for cell in explosion.squares]
        return owners.count(None) + 2 * owners.count(1 - view.turn)
