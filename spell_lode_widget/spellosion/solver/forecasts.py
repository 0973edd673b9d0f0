"""How a game may go after a move, leaving the hunt aside."""

from typing import Literal, NamedTuple, TypeAlias

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.spellosion.clues import SECRET_LENGTH
from spell_lode_widget.spellosion.plays import Play

# What a turn does for its seat's hunt. An idle one may be spent on a probe.
Turn: TypeAlias = Literal["clue", "no clue", "idle", "unknown"]

# The moves that lay no tile.
PASS = Play("pass", 0, (), "", ())
SWAP = Play("swap", 0, (), "", ())
PROBE = Play("probe", 0, (), "", ())


class Forecast(NamedTuple):
    """One way on from a move: the `turns` that were foreseen, from the opponent's reply onward.

    `gain` is how much the mover's lead should grow by the end. `tiles` are left to play after those
    turns, or none if the game ends there. The reply lays tiles on `cells`, and scores `points`.
    A search also knows the whole `line` of plays, and whether the last one empties a rack.
    """

    gain: float
    tiles: int
    turns: tuple[Turn, ...] = ()
    cells: tuple[Cell, ...] = ()
    points: int = 0
    line: tuple[Play, ...] = ()
    out: bool = False


class Study(NamedTuple):
    """A forecast for each sample, and the steps that they took."""

    forecasts: list[Forecast]
    steps: int = 0


def clue_words(play: Play) -> tuple[str, ...]:
    return tuple([word for word in play.words if len(word) == SECRET_LENGTH])


def turn_of(play: Play) -> Turn:
    return "idle" if not play.cells else "clue" if clue_words(play) else "no clue"
