"""The row for one game of a simulation."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from spell_lode_widget.core.randomness import Seed
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.simulation.playing import Fault
from spell_lode_widget.simulation.running import Pairing

Outcome: TypeAlias = Literal["won", "drawn", "lost"]


@dataclass(frozen=True)
class Forfeit:
    """Why a policy gave up its game, with the view that it had been shown."""

    policy: str
    reason: str
    view: Any = field(repr=False)
    traceback: str = field(repr=False, compare=False)


class Row(NamedTuple):
    """One game, as `policy` saw it. In a game for one, the opponent's fields are None.

    It is a named tuple because pandas would take a dataclass apart, state and word list too.
    """

    seed: Seed
    policy: str
    opponent: str | None
    seat: int
    outcome: Outcome
    score: int
    opponent_score: int | None
    status: str
    moves: int
    forfeit: Forfeit | None
    state: Any

    def __repr__(self) -> str:
        against = (
            "" if self.opponent is None else f" to {self.opponent_score} against {self.opponent}"
        )
        ending = f"{self.forfeit.policy} forfeited. {self.forfeit.reason}" if self.forfeit else ""
        played = f"{self.policy} {self.outcome} with {self.score}{against}"
        return f"<Seed {self.seed!r}: {played} ({ending or self.status})>"


def row_of(game: AnyGame, pairing: Pairing, policy: str, state: State, fault: Fault | None) -> Row:
    seat, view = pairing.seats.index(policy), state.view(None)
    other = 1 - seat if game.seats == 2 else None
    forfeit, winner = None, game.winner(state)
    if fault:
        loser = state.turn
        forfeit = Forfeit(pairing.seats[loser], fault.reason, state.view(loser), fault.traceback)
        winner = other if loser == seat else seat
    drawn = winner is None and other is not None
    return Row(
        seed=pairing.seed,
        policy=policy,
        opponent=None if other is None else pairing.seats[other],
        seat=seat,
        outcome="won" if winner == seat else "drawn" if drawn else "lost",
        score=view.totals[seat],
        opponent_score=None if other is None else view.totals[other],
        status="forfeit" if fault else view.status,
        moves=len(state.moves),
        forfeit=forfeit,
        state=state,
    )


def seen_by(policy: str, row: Row) -> Row | None:
    """A row as one of its policies saw it, or None if that policy did not play."""
    if policy == row.policy:
        return row
    if policy != row.opponent or row.opponent_score is None:
        return None
    opposite: dict[Outcome, Outcome] = {"won": "lost", "drawn": "drawn", "lost": "won"}
    return row._replace(
        policy=policy,
        opponent=row.policy,
        seat=1 - row.seat,
        outcome=opposite[row.outcome],
        score=row.opponent_score,
        opponent_score=row.score,
    )
