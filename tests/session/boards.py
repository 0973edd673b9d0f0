"""A stand-in for the browser: it talks to a session in JSON, as a board does."""

import base64
import json
import zlib

from spell_lode_widget import spellosion
from spell_lode_widget.boards import new_board
from spell_lode_widget.features.play import Play
from spell_lode_widget.games import game_of
from spell_lode_widget.session.players import Players


def match_of(session):
    return session.feature(Play).table.match


class Board:
    def __init__(self, session):
        self.session = session
        self.screen = session.screen()

    @property
    def match(self):
        return match_of(self.session)

    @property
    def state(self):
        return self.match.state

    def send(self, kind, **fields):
        command = {"id": "1", "kind": kind, "revision": self.screen["revision"], **fields}
        reply = json.loads(json.dumps(self.session.answer(json.loads(json.dumps(command)))))
        self.screen = reply.get("screen", self.screen)
        return reply

    def do(self, kind, **fields):
        """Send a command that must be accepted, and return its result."""
        reply = self.send(kind, **fields)
        assert reply["ok"], reply["reason"]
        return reply["result"]

    def play(self, *moves):
        for move in moves:
            self.do("move", text=move)
        return self


def board_for(state, opponent=None, *, store=None, **options):
    game = game_of(state)
    players = Players.against(opponent, game)
    return Board(new_board(game, state, players, store=store, **options))


def every_command():
    """The kinds of command that a live board takes."""
    session = board_for(spellosion.new_game(seed=1)).session
    return sorted(set(session.commands) - {"sync"})


def unpacked(text):
    return json.loads(zlib.decompress(base64.b64decode(text)))
