"""A desk is the Python side of one board: it answers messages and says what the board shows.

A kernel's widget and a Pyodide worker each hold a desk, and need to know nothing else.
"""

from typing import Protocol

from spell_lode_widget.core.json import Json
from spell_lode_widget.session import commands, screens
from spell_lode_widget.session.game import Referee


class Desk(Protocol):
    @property
    def revision(self) -> int:
        """Rises at every change."""

    def answer(self, message: object) -> Json:
        """The reply to any message from the board, however malformed."""

    def scene(self) -> Json:
        """What the board shows to the person in front of it."""

    def public_scene(self) -> Json:
        """What anyone may see, and so what a notebook file may hold."""

    def picture(self) -> str:
        """The public scene as SVG, for a page that runs no scripts."""


class GameDesk:
    """The desk of a live game or a replay."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee

    @property
    def revision(self) -> int:
        return self.referee.revision

    def answer(self, message: object) -> Json:
        return commands.answer(self.referee, message)

    def scene(self) -> Json:
        return screens.private_scene(self.referee)

    def public_scene(self) -> Json:
        return screens.public_scene(self.referee)

    def picture(self) -> str:
        replay = self.referee.replay
        return self.referee.game.picture(
            replay.pictured if replay else self.referee.match.state.view()
        )
