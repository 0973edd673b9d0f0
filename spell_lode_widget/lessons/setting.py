"""What a task is judged in: a position, the coach, and the author's own reasons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from spell_lode_widget.core.cells import Grid
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.gamekit.coach import Coach
from spell_lode_widget.gamekit.game import AnyGame, State


@dataclass(frozen=True)
class Setting:
    """`then` is played once the task is done. `otherwise` is for a mistake with no other reason."""

    game: AnyGame
    coach: Coach
    state: State
    seat: int
    view: Any
    then: tuple[str, ...]
    reasons: Mapping[str, Remark]
    otherwise: Remark | None

    @property
    def board(self) -> Grid:
        return self.game.grid(self.view)

    def concluded(self, state: State) -> State:
        return played(self.game, state, self.then, "then")


def played(game: AnyGame, state: State, moves: Iterable[str], key: str) -> State:
    """The state after the moves that a lesson gives under `key`."""
    for move in moves:
        try:
            state = state.play(game.move_for(state.view(state.turn), move.lower()))
        except IllegalMove as refusal:
            raise ValueError(f'{quoted(move)} in "{key}" is refused: {refusal}') from None
    return state
