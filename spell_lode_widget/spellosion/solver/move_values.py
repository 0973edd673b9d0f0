"""What a move is worth, in points: its words, its squares, and what it tells of the secret."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import log2
from typing import NamedTuple

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.frozen import changed
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.spellosion.clues import SECRET_LENGTH
from spell_lode_widget.spellosion.moves import can_swap, seat_of
from spell_lode_widget.spellosion.orbs import explode
from spell_lode_widget.spellosion.plays import Play, tile_labels
from spell_lode_widget.spellosion.showdown import CRACK_BONUS, SQUARE_POINTS, Rules
from spell_lode_widget.spellosion.solver.hunt import index_of, suspects
from spell_lode_widget.spellosion.solver.plays import legal_plays
from spell_lode_widget.spellosion.solver.probes import (
    bits_in,
    groups_by_colour,
    suggested_probes,
    weigh,
)
from spell_lode_widget.spellosion.view import PASSES, View, board_of, owned_by, passes_in_a_row
from spell_lode_widget.words.spelling import capitals
from spell_lode_widget.words.suggesting import vocabulary_of

WIN = 50

# The most that an unfamiliar word takes off a play's worth. A Showdown is won on points, so there
# the computer can spare only a few.
_RARE_IN_ADVICE = 12
_RARE_IN_PLAY: dict[Rules, int] = {"classic": 12, "showdown": 3}


class Stakes(NamedTuple):
    """What the hunt is worth, in points: naming the `secret`, and each `bit` learnt of it."""

    secret: int
    bit: int


# In Classic the secret wins whatever the totals are, so a bit is dear: about half an ordinary play.
STAKES: dict[Rules, Stakes] = {"classic": Stakes(WIN, 6), "showdown": Stakes(CRACK_BONUS, 4)}

# A step is about the work of changing one square in a wave. Real play stays within them.
_STEPS = 45_000
_STEPS_A_PLAY = 20


@dataclass(frozen=True)
class Option:
    """A move and its `worth`. Of the `squares` that it gains, `taken` were the opponent's.

    `bits` is what its colours would tell on average, and `wins` whether it makes victory certain.
    In Showdown, `cracks` is whether it makes the bonus certain.
    """

    move: str
    chance: float | None = field(default=None, kw_only=True)
    worth: float
    points: int = 0
    squares: int = 0
    bits: float = 0.0
    reason: str = ""
    taken: int = field(default=0, repr=False)
    wins: bool = field(default=False, repr=False)
    cells: tuple[Cell, ...] = field(default=(), repr=False)
    cracks: bool = field(default=False, repr=False)

    @property
    def drawing(self) -> Drawing:
        labels = tile_labels(self.move, self.cells)
        return Drawing(dict.fromkeys(self.cells, "good"), labels=labels, caption=self.reason)

    @property
    def urgent(self) -> bool:
        """Whether nothing should come before it: it wins, or cracks a secret and keeps the turn."""
        return self.wins or (self.cracks and self.move.startswith("guess"))


class Appraiser:
    """Values the moves of one view. Plays share squares and words, so it remembers both.

    With `only_when_sure`, it names the secret only when a single candidate is left. `playing` is
    for the computer's own move, and not for advice.
    """

    def __init__(self, view: View, *, only_when_sure: bool = False, playing: bool = False) -> None:
        self._rare = _RARE_IN_PLAY[view.rules] if playing else _RARE_IN_ADVICE
        self._only_when_sure = only_when_sure
        self.view, self.seat = view, seat_of(view)
        self.suspects, self.stakes = suspects(view), STAKES[view.rules]
        self._classic = view.rules == "classic"
        self.exact = True
        """False once a search has stopped early."""
        self._index = index_of(self.suspects)
        self._owned = owned_by(view, self.seat)
        self._lead = view.totals[self.seat] - view.totals[1 - self.seat]
        self._last_tiles = 0 if view.bag_size else len(view.rack)
        self._steps = 0
        self._gains: dict[tuple[Cell, ...], tuple[int, int]] = {}
        self._bits: dict[tuple[str, ...], float] = {(): 0.0}

    @cached_property
    def can_corner(self) -> bool:
        """Whether this turn can try every candidate: by guesses, then in Classic one probe."""
        tries = self.view.guesses_left[self.seat] + (self._classic and self.view.tokens > 0)
        return len(self.suspects) <= (min(tries, 1) if self._only_when_sure else tries)

    def ranked(self) -> list[Option]:
        """The moves worth considering, best first. There is always one."""
        options = [*self._suggested_plays(), self.passing()]
        options += self._hunting(best=max(option.worth for option in options))
        if can_swap(self.view, self.seat):
            options.append(self.swap())
        return best_first(options)

    def _suggested_plays(self) -> Iterator[Option]:
        """No play with a withheld word, and those whose main word is rare marked down."""
        words = vocabulary_of(self.view.lexicon)
        plays = [play for play in legal_plays(self.view) if words.allows(play.words)]
        for play, option in zip(plays, self.plays(plays), strict=False):
            yield option if words.is_familiar(play.words[:1]) else _marked_down(option, self._rare)

    def plays(self, plays: Iterable[Play]) -> Iterator[Option]:
        """Plays in the order given, for as long as the step limit allows."""
        for play in plays:
            self._steps += _STEPS_A_PLAY
            if self._steps > _STEPS:
                self.exact = False
                return
            yield self.play(play)

    def play(self, play: Play) -> Option:
        squares, taken = self._gained(play.cells)
        bits = self._told(tuple([word for word in play.words if len(word) == SECRET_LENGTH]))
        swing = play.points + SQUARE_POINTS[self.view.rules] * (squares + taken)
        worth, wins = swing + self.stakes.bit * bits, False
        if len(play.tiles) == self._last_tiles:  # the game ends before a clue can be used
            margin = self._lead + swing
            worth, wins = swing + WIN * ((margin > 0) - (margin < 0)), margin > 0
        worth = round(worth, 2)
        return Option(play.move, worth, play.points, squares, bits, "", taken, wins, play.cells)

    def probe(self, word: str) -> Option:
        probe = weigh(self._index, word)
        worth = round(self.stakes.bit * probe.bits + self.stakes.secret * probe.chance, 2)
        return self._naming(Option(f"probe {word}", worth, bits=probe.bits), sure=probe.chance == 1)

    def guess(self, word: str) -> Option:
        chance = (word in self.suspects) / len(self.suspects)
        option = Option(f"guess {word}", round(self.stakes.secret * chance, 2))
        return self._naming(option, sure=self.can_corner and chance > 0)

    def _naming(self, option: Option, *, sure: bool) -> Option:
        """A probe or a guess, with the whole prize if the secret cannot escape this turn."""
        if not sure:
            return option
        classic = self._classic
        return changed(
            option, {"worth": self.stakes.secret, "wins": classic, "cracks": not classic}
        )

    def swap(self) -> Option:
        return Option("swap", 1)  # better than a pass, and worse than any play

    def passing(self) -> Option:
        if passes_in_a_row(self.view.history) < PASSES - 1:
            return Option("pass", 0)
        return Option("pass", WIN * ((self._lead > 0) - (self._lead < 0)), wins=self._lead > 0)

    def _hunting(self, best: float) -> Iterator[Option]:
        """Guesses or a probe. In Showdown, no probe is sought that could not reach `best`."""
        count = len(self.suspects)
        most = self.stakes.bit * log2(count) + self.stakes.secret / count
        if self.can_corner and self.view.guesses_left[self.seat]:
            yield from map(self.guess, self.suspects)
        elif self.view.tokens and (self._classic or most >= best):
            probes = suggested_probes(self.view)
            self.exact &= probes.exact
            words = dict.fromkeys([*(probe.word for probe in probes), *self.suspects[:20]])
            yield best_first(map(self.probe, words))[0]

    def _gained(self, cells: tuple[Cell, ...]) -> tuple[int, int]:
        if cells not in self._gains:
            view = self.view
            explosion = explode(board_of(view), view.orbs, self._owned, cells, view.orbs_per_tile)
            self._steps += sum(len(stage.squares) for stage in explosion.stages)
            gained = [cell for cell in explosion.squares if cell not in self._owned]
            self._gains[cells] = len(gained), sum(cell in view.owners for cell in gained)
        return self._gains[cells]

    def _told(self, words: tuple[str, ...]) -> float:
        if words not in self._bits:
            self._steps += (len(self.suspects) // 25 + _STEPS_A_PLAY) * len(words) ** 2
            self._bits[words] = bits_in(groups_by_colour(self._index, words))
        return self._bits[words]


def _marked_down(option: Option, most: int) -> Option:
    """It loses no more than half its worth, so that it still beats a swap."""
    return changed(option, {"worth": round(option.worth - min(most, abs(option.worth) / 2), 2)})


def best_first(options: Iterable[Option]) -> list[Option]:
    return sorted(options, key=lambda option: (not option.urgent, -option.worth, option.move))


def reason_for(option: Option, candidates: int) -> str:
    """A sentence on what a move achieves, when so many candidates are left."""
    kind, named = option.move.split()[0], capitals(option.move.split()[-1])
    narrows = _narrowing(option, candidates)
    sure, bonus = option.wins or option.cracks, f" for {CRACK_BONUS} points" * option.cracks
    match kind:
        case "play":
            taken = f" ({option.taken} from your opponent)" if option.taken else ""
            deeds = [
                f"scores {option.points}",
                f"gains {counted(option.squares, 'square')}{taken}" if option.squares else "",
                "ends the game with you ahead" if option.wins else narrows,
            ]
            return f"{named} {listed(filter(None, deeds))}."
        case "probe" | "guess" if sure and candidates == 1:
            return f"{kind.title()} {named}{bonus}: no other word of the theme fits."
        case "guess":
            tries = f", and you can try them all now{bonus}" if sure else ""
            return f"Guess {named}: {candidates} words fit{tries}."
        case "probe":
            return f"Probing {named} {narrows or 'tells nothing new'}."
        case "swap":
            return "A swap scores nothing, but brings new tiles."
        case _:
            return (
                "A pass ends the game with you ahead." if option.wins else "A pass scores nothing."
            )


def figures_of(option: Option, candidates: int) -> tuple[object, ...]:
    """All that `reason_for` tells of a move, but for its word. Bits may differ unseen."""
    kind, sure = option.move.split()[0], option.wins or option.cracks
    return kind, sure, option.points, option.squares, option.taken, _left(option, candidates)


def _left(option: Option, candidates: int) -> int:
    return max(1, round(candidates / 2**option.bits))


def _narrowing(option: Option, candidates: int) -> str:
    left = _left(option, candidates)
    return f"should cut {candidates:,} candidates to about {left:,}" if left < candidates else ""
