"""A replay over the board: its review, its notes, and a practice game tried from any step."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NotRequired, TypeAlias, TypedDict

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json
from spell_lode_widget.features.definitions import Definitions
from spell_lode_widget.features.play import Play
from spell_lode_widget.features.settings import Settings
from spell_lode_widget.gamekit.advice import RemarkJson
from spell_lode_widget.gamekit.drawing import DrawingJson
from spell_lode_widget.records.notes import Note
from spell_lode_widget.records.record import Record, noted
from spell_lode_widget.reviews.replay import ReplayModel, eyes_named
from spell_lode_widget.reviews.replay_data import ReplayData
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.feature import Feature, change, query, require
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.session import Session
from spell_lode_widget.session.table import Reviewing, Table, Trying
from spell_lode_widget.storage.store import Store

KeepNote: TypeAlias = Callable[[Autosave, ReplayModel, Note], bool]

GAME_BOARD = "GameDesk"  # hashed into the key of a published reader's saves


class ReviewScreen(TypedDict):
    replay: ReplayData | None
    canReview: bool
    canGoBack: bool  # from a practice game, to the replay that it was tried from
    missed: NotRequired[list[RemarkJson]]


class NoteKept(TypedDict):
    saved: bool


class CellCode(TypedDict):
    text: str


def keep_in_save(autosave: Autosave, replay: ReplayModel, note: Note) -> bool:
    """Add a note to the game's save, if it is finished: nobody else is writing to that."""
    store, record = autosave.store, replay.record
    if not (store and replay.finished and store.has(record.id)):
        return False

    def write(store: Store) -> None:
        saved = store.open(record.id)  # read again, since another replay may have added notes
        store.save(noted(saved, note), replay.states[-1])

    return autosave.write(write)


class Review(Feature):
    """Opens replays, and keeps their notes with `keep`."""

    def __init__(self, table: Table, autosave: Autosave, keep: KeepNote = keep_in_save) -> None:
        self._table = table
        self._keep = partial(keep, autosave)
        self._written: list[tuple[Record, Note]] = []

    @change
    def review(self, back: bool = False) -> None:
        """Replay the finished game, or go `back` from a practice game to its replay."""
        table, match = self._table, self._table.match
        if not back:
            require(match.state.over, "Finish this game first.")
            table.open_replay(ReplayModel(match.record, seat=match.shown))
        elif trying := table.trying:
            table.put(trying.original)
            table.open_replay(trying.replay)
        else:
            raise ValueError("No replay is open.")

    @change
    def leave(self) -> None:
        self._table.close_replay()

    @change
    def judge(self) -> None:
        self._replay.judge_some()

    @change
    def note(self, step: int, text: str, drawing: DrawingJson | None = None) -> NoteKept:
        return {"saved": self.write(self._replay, self._replay.new_note(step, text, drawing or {}))}

    @change
    def try_(self, step: int) -> None:
        """Start a practice game from a step, or from the player's last turn before it."""
        table, replay = self._table, self._replay
        step = replay.checked_step(step)
        if not replay.finished:
            raise IllegalMove("in-play", "This game is still in play, and trying would spoil it.")
        if replay.states[step].over:
            raise IllegalMove("over", "The game is over here. Go back a move to try again.")
        players = Players.from_json(replay.record.extras, replay.game)
        if players.mode == "online" or "opponent" not in replay.record.extras:
            players = Players(Players.against(None, replay.game).opponent, replay.states[step].turn)
        while step > replay.first and players.is_computer(replay.states[step].turn):
            step -= 1
        practice = Match.begin(replay.game, replay.states[step], players, practice=True)
        table.put(practice, table.trying or Trying(replay, table.match))

    @query
    def cell(self, step: int, eyes: str) -> CellCode:
        return {"text": self._replay.as_cell(step, eyes_named(eyes))}

    def write(self, replay: ReplayModel, note: Note) -> bool:
        """Write a note on a replay's game, and say whether it could be saved."""
        self._written.append((replay.record, note))
        self.take(replay.record, note)
        replay.take_note(note)
        return self._keep(replay, note)

    def take(self, record: Record, note: Note) -> None:
        """Add a note on `record` to each copy of that game that this board holds."""
        for copy in self._copies_of(record, note.step):
            copy.take_note(note)

    def lacks(self, record: Record, note: Note) -> bool:
        copies = self._copies_of(record, note.step)
        return any(noted(copy.record, note).notes != copy.record.notes for copy in copies)

    def collect_written(self) -> list[tuple[Record, Note]]:
        """The notes written here since this was last asked, for other boards to `take`."""
        written, self._written = self._written, []
        return written

    def screen(self, *, private: bool) -> ReviewScreen:
        replay, match = self._table.replay, self._table.match
        screen: ReviewScreen = {
            "replay": replay.to_json(private=private) if replay else None,
            "canReview": True,
            "canGoBack": self._table.trying is not None,
        }
        if private and match.state.over and not replay:
            screen["missed"] = [each.to_json() for each in match.game.missed(match.state.view())]
        return screen

    def picture(self) -> str | None:
        return self._table.replay.picture() if self._table.replay else None

    @property
    def _replay(self) -> ReplayModel:
        if self._table.replay is None:
            raise ValueError("No replay is open.")
        return self._table.replay

    def _copies_of(self, record: Record, step: int) -> list[Match | ReplayModel]:
        """What holds the same game, as far as `step`. A resumed game is its parent still."""
        table = self._table
        held = {table.match, table.original, table.replay, table.trying and table.trying.replay}
        return [
            each
            for each in held
            if each
            and record.id in (each.record.id, each.record.parent)
            and each.record.moves[:step] == record.moves[:step]
        ]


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
    keep: KeepNote = keep_in_save,
    *,
    more: Callable[[Table, Autosave], Sequence[Feature]] = lambda table, autosave: (),
) -> Session:
    """A board that opens on a replay. It saves no new game to `store`. `more` adds features."""
    players = Players.from_json(replay.record.extras, replay.game)
    match = Match(replay.game, replay.record, replay.states, players)
    table = Table(match, Reviewing(replay, "playing"))
    autosave = Autosave(store, "Your notes are not being saved: {}.")
    return Session(
        Play(table),
        Review(table, autosave, keep),
        Settings(autosave),
        Definitions(lambda: table.lexicon),
        ReplaySnapshot(replay),
        *more(table, autosave),
        name=GAME_BOARD,
        autosave=autosave,
    )
