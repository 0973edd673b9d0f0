"""Playing as a guest. The game is on the host's machine, and comes here when it ends."""

from typing import TypedDict

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.online.rooms import read_code
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.feature import Feature, change
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.table import Table


class JoiningScreen(TypedDict, total=False):
    joining: str | None  # the code of the game elsewhere that this board plays in


class Joining(Feature):
    """Remembers the game that this board has joined, and keeps its record at the end."""

    def __init__(self, table: Table, code: str | None = None) -> None:
        self._table, self._code = table, code

    @change
    def join(self, text: str) -> None:
        """Remember a game's code, for after a reload. "" forgets it."""
        self._code = read_code(text) if text else None

    @change
    def adopt(self, text: str, review: bool = False) -> None:
        """Keep the record of a game played as a guest and, with `review`, replay it."""
        table, given = self._table, Record.from_code(text)
        game, last = table.match.game, given.replay()
        if given.game != game.name or not last.over:
            raise ValueError("The host sent a record that is not of a finished game.")
        if table.match.state != last:
            players = Players("online", home=1 if given.extras.get("home") == 1 else 0)
            table.put(Match.begin(game, last, players))
            for seat, name in enumerate(players.swapped().record_names()):  # home is the guest
                table.match.name_seat(seat, name)
        if review:
            table.open_replay(ReplayModel(table.match.record))

    def require_here(self) -> None:
        """Refuse a cell's use of the match, while it is being played on another machine."""
        if self._code and not self._table.match.state.over:
            raise IllegalMove(
                "elsewhere", "This game is on the host's machine. It comes here when it ends."
            )

    def screen(self, *, private: bool) -> JoiningScreen:
        return {"joining": self._code} if private else {}
