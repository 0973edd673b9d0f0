"""A replay over the board: its review, its notes, and a practice game tried from any step."""

from collections.abc import Iterable
from typing import Any, Self

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json, list_of, required
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.play import PlaySession
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.session import Handlers, require


class ReplaySession(PlaySession):
    def __init__(self, match: Match, autosave: Autosave, **options: Any) -> None:
        super().__init__(match, autosave, **options)
        self._replay: ReplayModel | None = None
        self._replay_number = 0
        self._replaying = False

    @classmethod
    def of(cls, replay: ReplayModel, **options: Any) -> Self:
        """Start a session on a replay. It saves nothing."""
        players = Players.from_json(replay.record.extras, replay.game)
        match = Match(replay.game, replay.record, replay.states, players)
        session = cls(match, Autosave(None), **options)
        session._open_replay(replay)
        return session

    @property
    def replay(self) -> ReplayModel:
        """The replay that is open, or that the practice game came from."""
        if self._replay is None:
            raise ValueError("No replay is open.")
        return self._replay

    def changes(self) -> Handlers:
        return super().changes() | {
            "review": self._review,
            "judge": lambda _: self.replay.judge_some(),
            "note": self._note,
            "try": self._try,
            "leave": self._leave,
        }

    def queries(self) -> Handlers:
        return super().queries() | {"cell": lambda _: {"text": self.replay.as_cell()}}

    def annotate(self, step: int, text: str, cells: Iterable[str]) -> None:
        """Write a note into the replay's record, and into the match's if that is the same game."""
        record, last = self.replay.annotate(step, text, cells), self.replay.states[-1]
        self.match.take_notes(record)
        if last.over:  # so nobody else is still writing to its save
            self._autosave.write(lambda store: store.save(record, last))

    def screen_for(self, seat: int | None) -> Json:
        screen = super().screen_for(seat)
        if not self._replaying:
            return screen
        replay = self.replay.to_json() | {"id": self._replay_number}
        return screen | {"screen": "replay", "replay": replay}

    def picture(self) -> str:
        if self._replaying:
            return self.replay.game.picture(self.replay.pictured)
        return super().picture()

    def _allowed(self) -> dict[str, bool]:
        back = self._replay is not None and self.match.practice
        return super()._allowed() | {"review": True, "back": back}

    def _shown_seat(self) -> int | None:
        return None if self._replaying else super()._shown_seat()

    def _return_to_play(self) -> None:
        super()._return_to_play()
        self._replaying = False

    def _open_replay(self, replay: ReplayModel) -> None:
        self._replay_number += replay is not self._replay
        self._replay, self._replaying = replay, True

    def _review(self, command: Command) -> None:
        """Replay the finished game, or go `back` to the replay that a practice game came from."""
        if command.fields.get("back"):
            self._open_replay(self.replay)
        else:
            require(self.match.state.over, "Finish this game first.")
            self._open_replay(ReplayModel(self.match.record, seat=self.match.shown))

    def _note(self, command: Command) -> None:
        step = required(command.fields, "step", int)
        self.annotate(step, command.text, list_of(command.fields, "cells", str))

    def _try(self, command: Command) -> None:
        """Start a practice game from a step. The record stays as it is."""
        replay = self.replay
        state = replay.states[replay.checked_step(required(command.fields, "step", int))]
        if not replay.finished:
            raise IllegalMove("in-play", "This game is still in play, and trying would spoil it.")
        if state.over:
            raise IllegalMove("over", "The game is over here. Go back a move to try again.")
        players = Players.from_json(replay.record.extras, replay.game)
        if players.mode == "online" or "opponent" not in replay.record.extras:
            players = Players(Players.against(None, replay.game).opponent, home=state.turn)
        self._start(Match.begin(replay.game, state, players, practice=True))

    def _leave(self, command: Command) -> None:
        self._replaying = False
