"""The last turns, searched with both racks and the bag known."""

from functools import cached_property, reduce
from math import inf
from operator import itemgetter

from spell_lode_widget.spellosion.plays import Play
from spell_lode_widget.spellosion.search import RackSearch, Spot, plays_at
from spell_lode_widget.spellosion.solver.evaluation import Standing
from spell_lode_widget.spellosion.solver.forecasts import PASS, SWAP, Forecast, clue_words, turn_of
from spell_lode_widget.spellosion.tiles import refill, without
from spell_lode_widget.spellosion.view import PASSES
from spell_lode_widget.words.lexicon import Lexicon

_WIDTH = 6  # plays tried in each position
_WORDS_A_SPOT = 2
_DEEPEST = 16
_STEPS_A_NODE = 250
_STEPS_A_PLAY = 6


class Racks(dict[str, RackSearch]):
    """The search for each rack, kept because a rack comes up on many boards."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def __missing__(self, rack: str) -> RackSearch:
        self[rack] = search = RackSearch(rack, self.lexicon)
        return search


class Node:
    """A position with nothing hidden. `rack` is the mover's. It keeps the nodes that follow it."""

    def __init__(
        self, standing: Standing, rack: str, other: str, bag: str, passes: int, racks: Racks
    ) -> None:
        self.standing, self.rack, self.other, self.bag = standing, rack, other, bag
        self._passes, self._racks = passes, racks
        self._children: dict[str, Node] = {}
        self.best: Play | None = None
        """The best play of the latest search. It is tried first in the next."""

    def after(self, play: Play) -> "Node":
        if play.move not in self._children:
            standing = self.standing.after(play.cells, play.tiles, play.points)
            if play is SWAP:
                rack, bag = refill("", self.bag + self.rack)
            else:
                rack, bag = refill(without(self.rack, play.tiles), self.bag)
            passes = self._passes + 1 if play is PASS else 0
            self._children[play.move] = Node(standing, self.other, rack, bag, passes, self._racks)
        return self._children[play.move]

    def spots(self, rack: str) -> list[Spot]:
        lines = self._racks[rack].spots_by_line(self.standing.board, self.standing.letters)
        return [spot for line in lines for spot in line]

    @cached_property
    def plays(self) -> list[tuple[float, bool, Play]]:
        """Each play with its margin and whether it ends the game, best first. Then a pass.

        There are none if the game is over.
        """
        if not self.other or self._passes >= PASSES:
            return []
        spots = self.spots(self.rack)
        if not spots and not self.bag and not self.spots(self.other):
            return []
        weighed = [self._weighed(play) for play in plays_at(spots, self._racks.lexicon)]
        return [*sorted(weighed, key=itemgetter(0), reverse=True), self._weighed(PASS)]

    @cached_property
    def tried(self) -> list[Play]:
        """The likeliest plays, with few on the same squares, and a pass if no tile can be drawn."""
        plays: list[Play] = []
        for _, _, play in self.plays[:-1]:
            if sum(play.cells == earlier.cells for earlier in plays) < _WORDS_A_SPOT:
                plays.append(play)
            if len(plays) == _WIDTH:
                break
        return plays if plays and self.bag else [*plays, PASS]

    @property
    def steps(self) -> int:
        """The work of listing its plays."""
        blasts = {play.cells: self.standing.blast(play.cells) for _, _, play in self.plays}
        waves = sum([blast.steps for blast in blasts.values()])
        return _STEPS_A_NODE + _STEPS_A_PLAY * len(self.plays) + waves

    def _weighed(self, play: Play) -> tuple[float, bool, Play]:
        out = len(play.tiles) == len(self.rack) and not self.bag
        ends = out or (play is PASS and self._passes == PASSES - 1)
        weigh = self.standing.lead_after if ends else self.standing.margin_after
        return weigh(play.cells, play.points), ends, play


def played_out(node: Node, clue: int) -> Forecast:
    """How the game ends if each seat takes the most at once, with `clue` points for a clue."""
    start, line = node, list[Play]()
    while node.plays:
        gains = {
            play: node.standing.lead_after(play.cells, play.points) + clue * bool(clue_words(play))
            for _, _, play in node.plays
        }
        line.append(max(gains, key=gains.__getitem__))
        node = node.after(line[-1])
    return _forecast(start, node.standing.lead * (-1 if len(line) % 2 else 1), 0, tuple(line))


def _forecast(node: Node, margin: float, tiles: int, line: tuple[Play, ...]) -> Forecast:
    """For the seat that has just moved, of a line and the margin of the seat that starts it."""
    reply = line[0] if line else PASS
    turns, out = tuple(map(turn_of, line)), not reduce(Node.after, line, node).other
    return Forecast(-margin, tiles, turns, reply.cells, reply.points, line, out)


class _Spent(Exception):
    """The search has used its steps."""


class Search:
    """Alpha-beta, a turn deeper each time."""

    def __init__(self, steps: int) -> None:
        self._allowed, self.steps = steps, 0
        self._seen: set[Node] = set()
        self._cut_short = False
        self.complete = False
        """Whether it has followed every line to the end."""

    def forecast(self, node: Node) -> Forecast:
        """How the game goes from a node, for the seat that has just moved."""
        found = self._search(node, 1, -inf, inf)
        try:
            for depth in range(2, _DEEPEST):
                self._cut_short = False
                found = self._search(node, depth, -inf, inf)
                if not self._cut_short:
                    self.complete = True
                    break
        except _Spent:
            pass
        return _forecast(node, *found)

    def _search(
        self, node: Node, depth: int, low: float, high: float
    ) -> tuple[float, int, tuple[Play, ...]]:
        """The mover's margin, the tiles that are then still to play, and the plays on the way."""
        if node not in self._seen:
            if self.steps >= self._allowed:
                raise _Spent
            self._seen.add(node)
            self.steps += node.steps
        if not node.plays:
            return node.standing.lead, 0, ()
        if depth == 1:
            self._cut_short = True
            margin, ends, node.best = max(node.plays, key=itemgetter(0))
            return margin, 0 if ends else node.standing.tiles - len(node.best.cells), (node.best,)
        best: tuple[float, int, tuple[Play, ...]] = (-inf, 0, ())
        for play in sorted(node.tried, key=lambda play: play is not node.best):
            margin, tiles, line = self._search(node.after(play), depth - 1, -high, -low)
            if -margin > best[0]:
                best, low = (-margin, tiles, (play, *line)), max(low, -margin)
            if low >= high:
                break
        node.best = best[2][0]
        return best
