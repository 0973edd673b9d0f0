"""The guest's seat in a hosted game: the few commands that it may send, and its own screen."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace

from spell_lode_widget.core import limits
from spell_lode_widget.core.json import Json
from spell_lode_widget.online.rooms import room_of
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.play import PlaySession
from spell_lode_widget.session.subclassed import Handlers, Session, require

_SHARED = ("frame", "names", "seat", "turn", "step", "over", "winner", "rematch")


class GuestSession(Session):
    """A change here is a change to the `host`, which saves it."""

    def __init__(self, host: PlaySession, wish_for_rematch: Callable[[int], None]) -> None:
        super().__init__(Autosave(None))
        self._host = host
        self._wish_for_rematch = wish_for_rematch

    @property
    def revision(self) -> int:
        """Derived from the save alone, so that it means the same after the host restarts."""
        match = self._host.match
        return room_of(match).rematches * (limits.RECORD_MOVES + 1) + len(match.state.moves)

    def define(self, word: str) -> str | None:
        return self._host.define(word)

    def changes(self) -> Handlers:
        return {"rematch": lambda _: self._wish_for_rematch(self._seat)}

    def queries(self) -> Handlers:
        return super().queries() | {
            "preview": lambda command: self._host.match.preview(command.text, self._seat),
            "move": self._move,
            "record": self._record,
        }

    def changing(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return self._host.changing()

    def screen(self) -> Json:
        """The guest's own view, and nothing of what the host has open or saved."""
        seen, number = self._host.screen_for(self._seat), room_of(self._host.match).rematches
        return {name: seen[name] for name in _SHARED} | {"revision": self.revision, "match": number}

    def public_screen(self) -> Json:
        return self._host.public_screen()

    def picture(self) -> str:
        return self._host.picture()

    @property
    def _seat(self) -> int:
        return 1 - self._host.match.players.home

    def _move(self, command: Command) -> None:
        """Play a move, unless it has been played already and only its reply was lost."""
        match = self._host.match
        if command.id != (room := room_of(match)).last:
            command.require_revision(self.revision)
            with self.changing():
                match.play(command.text, self._seat)
                replace(room, last=command.id).keep_in(match)

    def _record(self, command: Command) -> Json:
        match = self._host.match
        require(match.state.over, "A guest gets the record once the game is over.")
        theirs = replace(match.record, extras=match.players.swapped().to_json(), notes=())
        return {"code": theirs.code, "text": theirs.to_json()}
