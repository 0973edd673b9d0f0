"""Hosting a friend in another browser. The host's session holds the state."""

import json
from dataclasses import replace
from typing import NotRequired, TypedDict

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.features.definitions import Definitions
from spell_lode_widget.files import digest
from spell_lode_widget.online.guest import GuestSeat
from spell_lode_widget.online.network import (
    Network,
    network_settings,
    online_is_on,
    require_online,
)
from spell_lode_widget.online.peer_module import peer_script
from spell_lode_widget.online.rooms import Room, room_of
from spell_lode_widget.session.feature import Feature, change, query, require, update
from spell_lode_widget.session.protocol import Accepted, Refused, id_of
from spell_lode_widget.session.session import Session
from spell_lode_widget.session.table import Table


class OnlineRoom(Network):
    hosting: str | None  # the code of this board's own game
    guest: bool  # whether that has ever had a guest


class HostingScreen(TypedDict):
    canGoOnline: bool
    rematch: list[int]  # the seats that have asked for one
    online: NotRequired[OnlineRoom]


class PeerModule(TypedDict):
    text: str


class Hosting(Feature):
    """Keeps the game's room, and answers a guest's messages with a session of the guest's own."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._wishes: set[tuple[int, int]] = set()  # the match's number, and the seat

    @query
    def peer_module(self) -> PeerModule:
        """PeerJS, which is too big to save with every board."""
        require_online()
        return {"text": peer_script()}

    @change
    def host(self) -> None:
        require_online()
        match = self._table.match
        if match.players.mode != "online":
            raise ValueError("This is not an online game.")
        (Room.of(match.record) or Room.new()).keep_in(match)

    @update
    def guest(self, token: str, text: str) -> Accepted | Refused:
        """Answer a guest's message, which is still the text that they sent."""
        require_online()
        table, match = self._table, self._table.match
        room, before = self._admit(token), match.state
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        if room.last and id_of(message) == room.last:  # it was played, and its reply was lost
            message = {"id": room.last, "kind": "sync"}
        seat = GuestSeat(table, self._wishing, self._wish)
        session = Session(seat, Definitions(lambda: match.state.lexicon), revision=seat.revision)
        reply = session.answer(message)
        if match.state is not before:
            replace(room, last=reply["id"]).keep_in(match)
        return reply

    @change
    def ask_rematch(self) -> None:
        self._wish(self._table.match.players.home)

    def screen(self, *, private: bool) -> HostingScreen:
        screen = HostingScreen(canGoOnline=online_is_on(), rematch=self._wishing())
        if private:
            room = Room.of(self._table.match.record)
            code, guest = room.code if room else None, bool(room and room.guest)
            screen["online"] = {**network_settings(), "hosting": code, "guest": guest}
        return screen

    def _admit(self, token: str) -> Room:
        """The first guest gets the seat, and after that only the same token does."""
        match = self._table.match
        if (room := room_of(match)).guest is None:
            replace(room, guest=digest(token)).keep_in(match)
        elif room.guest != digest(token):
            raise IllegalMove("full", "This game is full: it has two players already.")
        return room_of(match)

    def _wishing(self) -> list[int]:
        return sorted(seat for number, seat in self._wishes if number == self._table.number)

    def _wish(self, seat: int) -> None:
        """A rematch starts once both players have asked for it, with the same code and guest."""
        table, match = self._table, self._table.match
        require(match.state.over, "Finish this game first.")
        room = room_of(match)
        self._wishes.add((table.number, seat))
        if len(self._wishing()) == match.game.seats:
            table.put(match.another(match.players.swapped()))
            replace(room, rematches=room.rematches + 1).keep_in(table.match)
