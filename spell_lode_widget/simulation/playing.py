"""One game between policies, played to its end or to a forfeit."""

import traceback
from collections.abc import Sequence
from dataclasses import dataclass

from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.gamekit.game import Policy, State
from spell_lode_widget.simulation.clock import Clock, OutOfTime

# Five times the longest game that gets anywhere.
MOST_MOVES = 1_000


class BotFailed(Exception):
    """Raised in place of a move. Its message is the whole reason for the forfeit."""


@dataclass(frozen=True)
class Fault:
    """Why the seat to move forfeits. It is only text, so it can cross from any process."""

    reason: str
    traceback: str = ""


def play_out(
    state: State, seats: Sequence[Policy], seconds: float | None
) -> tuple[State, Fault | None]:
    """The last state that the policies reach, and what stopped them if the game is not over."""
    with Clock(seconds) as clock:
        while not state.over:
            if len(state.moves) >= MOST_MOVES:
                return state, Fault(f"The game had not ended after {MOST_MOVES:,} moves.")
            view = state.view(state.turn)
            try:
                move = clock.timed(seats[state.turn], view)
            except KeyboardInterrupt:
                raise
            except OutOfTime as error:
                return state, _fault(f"It took more than {seconds:g} seconds over a move.", error)
            except BotFailed as error:
                return state, Fault(str(error))
            except BaseException as error:  # sys.exit() in a policy ends only its game
                return state, _fault(traceback.format_exception_only(error)[-1].strip(), error)
            try:
                state = state.play(move)
            except IllegalMove as error:
                return state, _fault(f"It chose {quoted(move)}. {error}", error)
    return state, None


def _fault(reason: str, error: BaseException) -> Fault:
    return Fault(reason, "".join(traceback.format_exception(error)))
