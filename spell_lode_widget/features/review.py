"""A replay over the board, with its review and its notes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NotRequired, TypedDict

from spell_lode_widget.core.json import Json
from spell_lode_widget.features.analysis import Analysis
from spell_lode_widget.features.annotations import Annotations, Keep, Kept, keep_in_save
from spell_lode_widget.features.definitions import Definitions
from spell_lode_widget.features.play import Play
from spell_lode_widget.features.settings import Settings
from spell_lode_widget.gamekit.advice import RemarkJson
from spell_lode_widget.gamekit.drawing import DrawingJson
from spell_lode_widget.reviews.replay import ReplayModel, eyes_named
from spell_lode_widget.reviews.replay_data import ReplayData
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.feature import Feature, change, query, require
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.session import Session
from spell_lode_widget.session.table import Reviewing, Table
from spell_lode_widget.storage.store import Store

GAME_BOARD = "GameDesk"  # hashed into the key of a published reader's saves


class ReviewScreen(TypedDict):
    replay: ReplayData | None
    canReview: bool
    missed: NotRequired[list[RemarkJson]]


class CellCode(TypedDict):
    text: str


class Review(Feature):
    """Opens a replay of the game, judges its moves, and takes notes on them."""

    def __init__(self, table: Table, annotations: Annotations) -> None:
        self._table, self.annotations = table, annotations

    @change
    def review(self) -> None:
        match = self._table.match
        require(match.state.over, "Finish this game first.")
        self._table.open_replay(ReplayModel(match.record, seat=match.shown))

    @change
    def leave(self) -> None:
        self._table.close_replay()

    @change
    def judge(self) -> None:
        """A few more moves, so that the verdicts appear as they come."""
        if branch := self._table.required_replay().unjudged:
            branch.judge_some()

    @change
    def note(
        self, step: int, text: str, drawing: DrawingJson | None = None, line: int | None = None
    ) -> Kept:
        replay = self._table.required_replay()
        return self.annotations.write(step, replay.noting(line, step, text, drawing or {}))

    @query
    def cell(self, step: int, eyes: str, line: int | None = None) -> CellCode:
        return {"text": self._table.required_replay().as_cell(line, step, eyes_named(eyes))}

    def screen(self, *, private: bool) -> ReviewScreen:
        replay, match = self._table.replay, self._table.match
        screen: ReviewScreen = {
            "replay": replay.to_json(private=private) if replay else None,
            "canReview": True,
        }
        if private and match.state.over and not replay:
            screen["missed"] = [each.to_json() for each in match.game.missed(match.state.view())]
        return screen

    def picture(self) -> str | None:
        return self._table.replay.picture() if self._table.replay else None


class ReplaySnapshot(Feature):
    """Puts one replay, with its review, in a published page."""

    def __init__(self, replay: ReplayModel) -> None:
        self._replay = replay

    def snapshot(self) -> Json:
        record = replace(self._replay.record, parent=None)
        return {"record": record.code, "replay": self._replay.snapshot()}


def replay_board(
    replay: ReplayModel,
    store: Store | None = None,
    keep: Keep = keep_in_save,
    *,
    more: Callable[[Table, Autosave], Sequence[Feature]] = lambda table, autosave: (),
) -> Session:
    """A board that opens on a replay. It saves no new game to `store`. `more` adds features."""
    players = Players.from_json(replay.record.extras, replay.game)
    match = Match(replay.game, replay.record, replay.main.states, players)
    table = Table(match, Reviewing(replay, "playing"))
    autosave = Autosave(store, "Your notes are not being saved: {}.")
    annotations = Annotations(table, autosave, keep)
    return Session(
        Play(table),
        Review(table, annotations),
        Analysis(table, annotations),
        Settings(autosave),
        Definitions(lambda: table.lexicon),
        ReplaySnapshot(replay),
        *more(table, autosave),
        name=GAME_BOARD,
        autosave=autosave,
    )
