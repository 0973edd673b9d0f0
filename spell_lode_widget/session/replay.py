"""A replay over the board: its review, its notes, and a practice game tried from any step."""

from collections.abc import Iterable
from typing import Any, Self

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json, list_of, required
from spell_lode_widget.records.notes import Note
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.play import PlaySession
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.subclassed import Handlers, require
from spell_lode_widget.storage.store import Store


class ReplaySession(PlaySession):
    def __init__(self, match: Match, autosave: Autosave, **options: Any) -> None:
        super().__init__(match, autosave, **options)
        self._replay: ReplayModel | None = None
        self._replay_number = 0
        self._replaying = False
        self._set_aside: tuple[Match, ReplayModel] | None = None  # while a practice game is tried

    @classmethod
    def of(cls, replay: ReplayModel, store: Store | None = None) -> Self:
        """Start a session on a replay. It writes only notes and settings to `store`."""
        players = Players.from_json(replay.record.extras, replay.game)
        match = Match(replay.game, replay.record, replay.states, players)
        session = cls(match, Autosave(store))
        session._open_replay(replay)
        return session

    @property
    def replay(self) -> ReplayModel:
        """The replay that was opened last."""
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
        cell = self.replay.as_cell
        return super().queries() | {"cell": lambda _: {"text": cell(self.replay.step, None)}}

    def define(self, word: str) -> str | None:
        return self.replay.record.lexicon.define(word) if self._replaying else super().define(word)

    @property
    def original(self) -> Match:
        """The match on the board, or the one that a practice game has set aside."""
        return self._set_aside[0] if self._set_aside else self.match

    def annotate(self, replay: ReplayModel, step: int, text: str, cells: Iterable[str]) -> bool:
        """Write a note into a replay's record, and say whether it could be saved."""
        record = (replay.take_note(replay.new_note(step, text, {"cells": cells})), replay.record)[1]  # type: ignore[func-returns-value]
        for match in (self.match, self.original):
            match.take_notes(record)
        note = next((note for note in record.notes if note.step == step), Note(step, ""))
        return self._save_note(replay, note)

    def screen_for(self, seat: int | None) -> Json:
        screen = super().screen_for(seat)
        if not self._replaying:
            return screen
        replay = self.replay.to_json(private=True)
        return screen | {"screen": "replay", "replay": replay}

    def picture(self) -> str:
        return self.replay.picture() if self._replaying else super().picture()

    def _allowed(self) -> dict[str, bool]:
        return super()._allowed() | {"review": True, "back": self._set_aside is not None}

    def _shown_seat(self) -> int | None:
        return None if self._replaying else super()._shown_seat()

    def _return_to_play(self) -> None:
        super()._return_to_play()
        self._replaying = False

    def _open_replay(self, replay: ReplayModel) -> None:
        self._replay_number += replay is not self._replay
        self._replay, self._replaying = replay, True

    def _start(self, match: Match) -> None:
        super()._start(match)
        self._set_aside = None

    def _save_note(self, replay: ReplayModel, note: Note) -> bool:
        """Add a note to the game's save, if it is finished: nobody else is writing to that."""
        store, record = self._autosave.store, replay.record
        if not (store and replay.finished and store.has(record.id)):
            return False

        def write(store: Store) -> None:
            saved = store.open(record.id)  # read again, since another replay may have added notes
            store.save(saved.with_note(note.step, note.text, cells=note.cells), replay.states[-1])

        return self._autosave.write(write)

    def _review(self, command: Command) -> None:
        """Replay the finished game, or go `back` from a practice game to its replay."""
        if not command.fields.get("back"):
            require(self.match.state.over, "Finish this game first.")
            self._open_replay(ReplayModel(self.match.record, seat=self.match.shown))
        elif self._set_aside:
            match, replay = self._set_aside
            self._start(match)
            self._open_replay(replay)
        else:
            raise ValueError("No replay is open.")

    def _note(self, command: Command) -> Json:
        step, cells = required(command.fields, "step", int), list_of(command.fields, "cells", str)
        return {"saved": self.annotate(self.replay, step, command.text, cells)}

    def _try(self, command: Command) -> None:
        """Start a practice game from a step, or from the player's last turn before it."""
        replay = self.replay
        step = replay.checked_step(required(command.fields, "step", int))
        if not replay.finished:
            raise IllegalMove("in-play", "This game is still in play, and trying would spoil it.")
        if replay.states[step].over:
            raise IllegalMove("over", "The game is over here. Go back a move to try again.")
        players = Players.from_json(replay.record.extras, replay.game)
        if players.mode == "online" or "opponent" not in replay.record.extras:
            players = Players(Players.against(None, replay.game).opponent, replay.states[step].turn)
        while step > replay.first and players.is_computer(replay.states[step].turn):
            step -= 1
        set_aside = self._set_aside or (self.match, replay)
        self._start(Match.begin(replay.game, replay.states[step], players, practice=True))
        self._set_aside = set_aside

    def _leave(self, command: Command) -> None:
        self._replaying = False
