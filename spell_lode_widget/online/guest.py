"""The guest's seat in a hosted game: the few commands that it may send, and its own screen."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypedDict

from spell_lode_widget.core import limits
from spell_lode_widget.core.json import Json
from spell_lode_widget.features.play import SeatScreen, seat_screen
from spell_lode_widget.online.rooms import room_of
from spell_lode_widget.session.feature import Feature, change, query, require
from spell_lode_widget.session.table import Table


class GuestSeatScreen(SeatScreen):
    """The guest's own view, and nothing of what the host has open or saved."""

    revision: int
    match: int
    rematch: list[int]


class GuestRecord(TypedDict):
    code: str
    text: str


class GuestSeat(Feature):
    """Plays the other seat of the host's table. `wishes` are the seats that want a rematch."""

    def __init__(
        self, table: Table, wishes: Callable[[], list[int]], wish: Callable[[int], None]
    ) -> None:
        self._table, self._wishes, self._wish = table, wishes, wish

    @property
    def revision(self) -> int:
        """Derived from the save alone, so that it means the same after the host restarts."""
        match = self._table.match
        return room_of(match).rematches * (limits.RECORD_MOVES + 1) + len(match.state.moves)

    @change
    def move(self, text: str) -> None:
        self._table.match.play(text, self._seat)

    @query
    def preview(self, text: str) -> Json:
        return self._table.match.preview(text, self._seat)

    @change
    def ask_rematch(self) -> None:
        self._wish(self._seat)

    @query
    def record(self) -> GuestRecord:
        match = self._table.match
        require(match.state.over, "A guest gets the record once the game is over.")
        theirs = replace(match.record, extras=match.players.swapped().to_json(), notes=())
        return {"code": theirs.code, "text": theirs.to_json()}

    def screen(self, *, private: bool) -> GuestSeatScreen:
        match = self._table.match
        return {
            **seat_screen(match, self._seat if private else None),
            "revision": self.revision,
            "match": room_of(match).rematches,
            "rematch": self._wishes(),
        }

    @property
    def _seat(self) -> int:
        return 1 - self._table.match.players.home
