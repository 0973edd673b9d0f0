"""The session that a reader gets from the snapshot of a live game or a replay."""

import json

from spell_lode_widget.boards import live_game
from spell_lode_widget.core.json import Json
from spell_lode_widget.features.daily import TODAY, Daily, daily_match
from spell_lode_widget.features.review import replay_board
from spell_lode_widget.features.saved_games import PASSED_OVER, SavedGames
from spell_lode_widget.files import digest
from spell_lode_widget.gamekit.daily import read_day, seed_for
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.games import game_named
from spell_lode_widget.lessons.practice import practice_features
from spell_lode_widget.portable.readers_notes import ReadersNotes
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.session import Session
from spell_lode_widget.session.table import Table
from spell_lode_widget.storage.store import Store

_NO_FUNCTION = "The author's own opponent cannot run on this page, so the computer stands in."


def game_identity(snapshot: Json) -> str:
    """What stays the same each time that a cell is published. A reader's saves are kept by it."""
    record = Record.from_code(snapshot["record"])
    lasting: list[object]
    if "replay" in snapshot:
        lasting = [record.deal, record.moves, "replay"]
    elif "day" in snapshot:
        lasting = ["daily"]
    else:
        setup = {key: snapshot[key] for key in ("options", "seating", "starting")}
        lasting = [None if snapshot["byChance"] else record.deal, record.moves, setup]
    return digest(json.dumps([record.game, *lasting], sort_keys=True))


def restore_game(snapshot: Json, store: Store) -> Session:
    """Rebuild the author's board, or the game that this reader left unfinished on it."""
    record = Record.from_code(snapshot["record"])
    if "replay" in snapshot:
        own = ReadersNotes(record, store)
        replay = ReplayModel.restore(own.record, snapshot["replay"])
        return replay_board(replay, store, own.keep, more=practice_features)
    saves = store if snapshot["saves"] else None
    if "day" in snapshot:
        return _restore_daily(game_named(record.game), snapshot, store, saves)
    match = _first_match(record, snapshot, store)
    if "challenge" in record.extras:
        match.keep_extra("challenge", record.extras["challenge"])
    if snapshot["rung"] is not None:
        match.sit()
        match.hint(match.shown, whole=snapshot["rung"] > 0)
    table = Table(match, "starting" if snapshot["starting"] else "playing")
    session = live_game(table, saves, options=snapshot["options"], settings=store)
    if match.players.stand_in:
        table.notify(_NO_FUNCTION)
    if saves:
        _carry_on(session, record.game, saves)
        if saves.troubles(record.game):
            with session.changing():
                table.notify(PASSED_OVER)
    return session


def _restore_daily(game: AnyGame, snapshot: Json, store: Store, saves: Store | None) -> Session:
    """The reader's own try at the day that the author named, or else at the reader's today."""
    shown = daily_match(game, read_day(snapshot["dealt"]), None)
    session = live_game(Table(shown), saves, settings=store)
    day = read_day(None if snapshot["day"] == TODAY else snapshot["day"])
    if day.isoformat() != snapshot["dealt"] or store.has_dealt(game.name, seed_for(day)):
        with session.changing():  # so that a click on the board that the page showed is stale
            session.feature(Daily).start(day)
    return session


def _first_match(record: Record, snapshot: Json, store: Store) -> Match:
    game = game_named(record.game)
    players = Players.from_json(snapshot["seating"], game)
    state = record.replay()
    unknown = bool(record.extras.get("fresh")) and not record.moves
    if snapshot["byChance"] and unknown:
        other = game.new_game(**snapshot["options"], lexicon=record.lexicon)
        if players.mode == "online" or _look_alike(game, state, other):
            state = other
    if state.seed is not None and store.has_dealt(game.name, state.seed):
        unknown = False
    practice, options = record.mode == "practice", snapshot["options"]
    asked = options if "chance" in record.extras else None
    return Match.begin(game, state, players, practice=practice, fresh=unknown, asked=asked)


def _look_alike(game: AnyGame, shown: State, other: State) -> bool:
    """Whether a click made on one deal, before Python had loaded, means the same on another."""
    return game.seats == 1 and game.frame(shown.view(0), [""]) == game.frame(other.view(0), [""])


def _carry_on(session: Session, game: str, store: Store) -> None:
    """Resume the reader's last game. One that they left for a later game is only offered."""
    if unfinished := store.unfinished(game):
        if any(row.over and row.id > unfinished.id for row in store.history(game, limit=1)):
            session.feature(SavedGames).offer(unfinished)
        else:
            with session.changing():
                session.feature(SavedGames).carry_on(unfinished)
