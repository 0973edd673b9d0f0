"""A live board that can also host a friend, or join one. The host's session holds the state."""

import json
from dataclasses import replace
from typing import Any

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.core.shipped import built
from spell_lode_widget.files import digest
from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.online.guest import GuestSession
from spell_lode_widget.online.network import network_settings, online_is_on, require_online
from spell_lode_widget.online.rooms import Room, read_code, room_of
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.daily import DailySession
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.subclassed import Handlers, require


class OnlineSession(DailySession):
    """With `joining`, the board is a guest's, and this session has no part until the game ends."""

    def __init__(self, match: Match, *, joining: str | None = None, **settings: Any) -> None:
        super().__init__(match, **settings)
        self._joining = joining
        self._rematch_wishes: set[int] = set()

    def changes(self) -> Handlers:
        return super().changes() | {"host": self._host, "join": self._join, "adopt": self._adopt}

    def queries(self) -> Handlers:
        return super().queries() | {"peer-module": self._peer_module, "guest": self._relay}

    def require_here(self) -> None:
        if self._joining and not self.match.state.over:
            raise IllegalMove(
                "elsewhere", "This game is on the host's machine. It comes here when it ends."
            )

    def screen(self) -> Json:
        room = Room.of(self.match.record)
        online = {
            "hosting": room and room.code,
            "guest": bool(room and room.guest),
            "joining": self._joining,
        }
        return super().screen() | {"online": network_settings() | online}

    def screen_for(self, seat: int | None) -> Json:
        return super().screen_for(seat) | {"rematch": sorted(self._rematch_wishes)}

    def _allowed(self) -> dict[str, bool]:
        return super()._allowed() | {"online": online_is_on()}

    def _start(self, match: Match, *, saved: bool = True) -> None:
        super()._start(match, saved=saved)
        self._rematch_wishes = set()

    # At the host's board

    def _peer_module(self, command: Command) -> Json:
        """PeerJS, which is too big to save with every board."""
        require_online()
        return {"text": built("peer.js")}

    def _host(self, command: Command) -> None:
        require_online()
        if self.match.players.mode != "online":
            raise ValueError("This is not an online game.")
        (Room.of(self.match.record) or Room.new()).keep_in(self.match)

    def _relay(self, command: Command) -> Json:
        """Answer a guest's message, which is still the text that they sent."""
        require_online()
        self._admit(required(command.fields, "token", str))
        try:
            message = json.loads(command.text)
        except (ValueError, RecursionError):
            message = None
        return GuestSession(self, self._wish_for_rematch).answer(message)

    def _admit(self, token: str) -> None:
        """The first guest gets the seat, and after that only the same token does."""
        room = room_of(self.match)
        if room.guest is None:
            with self.changing():
                replace(room, guest=digest(token)).keep_in(self.match)
        elif room.guest != digest(token):
            raise IllegalMove("full", "This game is full: it has two players already.")

    def _rematch(self, command: Command) -> None:
        if self.match.players.mode == "online":
            self._wish_for_rematch(self.match.players.home)
        else:
            super()._rematch(command)

    def _wish_for_rematch(self, seat: int) -> None:
        """A rematch starts once both players have asked for it, with the same code and guest."""
        require(self.match.state.over, "Finish this game first.")
        room = room_of(self.match)
        self._rematch_wishes.add(seat)
        if len(self._rematch_wishes) == self.match.game.seats:
            self._new_deal(self.match.players.swapped(), {})
            replace(room, rematches=room.rematches + 1).keep_in(self.match)

    # At the guest's board

    def _join(self, command: Command) -> None:
        """Remember the game that this board has joined, for after a reload. "" forgets it."""
        self._joining = read_code(command.text) if command.text else None

    def _adopt(self, command: Command) -> None:
        """Keep the record of a game played as a guest and, with `review`, replay it."""
        given, game = Record.from_code(command.text), self.match.game
        last = given.replay()
        if given.game != game.name or not last.over:
            raise ValueError("The host sent a record that is not of a finished game.")
        if self.match.state != last:
            players = Players("online", home=1 if given.extras.get("home") == 1 else 0)
            record = Match.begin(game, last, players).record
            record = replace(record, players=players.swapped().record_names())  # home is the guest
            self._start(Match(game, record, given.states(), players), saved=False)
        if command.fields.get("review"):
            self._open_replay(ReplayModel(self.match.record))


def live_session_type(game: AnyGame) -> type[DailySession]:
    """The session for a live board. Any game with two seats can be played online."""
    return OnlineSession if game.seats > 1 else DailySession
