"""The snapshot of a live game or a replay, and the session that a reader gets from it."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from spell_lode_widget.core.json import Json
from spell_lode_widget.files import digest
from spell_lode_widget.gamekit.daily import read_day, seed_for
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.games import game_named
from spell_lode_widget.online.session import live_session_type
from spell_lode_widget.records.notes import Note
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.daily import TODAY, DailySession, daily_match
from spell_lode_widget.session.game import GameSession
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.replay import ReplaySession
from spell_lode_widget.storage.store import Store

_NO_FUNCTION = "The author's own opponent cannot run on this page, so the computer has its seat."


def game_snapshot(session: ReplaySession) -> Json:
    if not isinstance(session, GameSession):
        return _replay_snapshot(session.replay)
    match, asked = session.match, session.setup()
    record, state = match.record, match.state
    if day := asked.get("day"):
        return {
            "identity": _identity(record.game, "daily"),
            "game": record.game,
            "day": day,
            "dealt": record.extras["daily"]["date"],
            "saves": asked["saves"],
        }
    if match.players.mode == "online":
        record = replace(record, moves=(), notes=(), refused=())
    by_chance = state.seed is None and bool(record.extras.get("fresh"))
    setup = {
        "options": json.loads(json.dumps(asked["options"], default=list)),
        "seating": match.players.to_json(),
        "starting": asked["starting"],
    }
    return setup | {
        "identity": _identity(record.game, None if by_chance else record.deal, record.moves, setup),
        "record": replace(record, parent=None).code,
        "byChance": by_chance,
        "saves": asked["saves"],
        "rung": match.rung if match.advice else None,
    }


def restore_game(snapshot: Json, store: Store) -> ReplaySession:
    """Rebuild the author's board, or the game that this reader left unfinished on it."""
    if "day" in snapshot:
        return _restore_daily(snapshot, store)
    record = Record.from_code(snapshot["record"])
    if "replay" in snapshot:
        return _ReadersReplay.of(
            _Reviewed(_with_readers_notes(record, store), snapshot["replay"]), store
        )
    match = _first_match(record, snapshot, store)
    if "challenge" in record.extras:
        match.keep_extra("challenge", record.extras["challenge"])
    if snapshot["rung"] is not None:
        match.sit()
        match.hint(match.shown, whole=snapshot["rung"] > 0)
    session = live_session_type(match.game)(
        match,
        store=store if snapshot["saves"] else None,
        options=snapshot["options"],
        starting=snapshot["starting"],
        settings=store,
    )
    if snapshot["seating"].get("opponent") == "function":
        session.notify(_NO_FUNCTION)
    if snapshot["saves"]:
        _carry_on(session, store)
    return session


def _restore_daily(snapshot: Json, store: Store) -> DailySession:
    """The reader's own try at the day that the author named, or else at the reader's today."""
    game, saves = game_named(snapshot["game"]), store if snapshot["saves"] else None
    shown = daily_match(game, read_day(snapshot["dealt"]), None)
    session = live_session_type(game)(shown, store=saves, settings=store)
    day = read_day(None if snapshot["day"] == TODAY else snapshot["day"])
    if day.isoformat() != snapshot["dealt"] or store.has_dealt(game.name, seed_for(day)):
        with session.changing():  # so that a click on the board that the page showed is stale
            session.start_daily(day)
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


def _carry_on(session: GameSession, store: Store) -> None:
    """Resume the reader's last game. One that they left for a later game is only offered."""
    name = session.match.game.name
    if not (unfinished := store.unfinished(name)):
        return
    if any(row.over and row.id > unfinished.id for row in store.history(name, limit=1)):
        session.offer(unfinished)
    else:
        with session.changing():
            session.carry_on(unfinished)


def _replay_snapshot(replay: ReplayModel) -> Json:
    record, shown = replay.record, replay.to_json()
    return {
        "identity": _identity(record.game, record.deal, record.moves, "replay"),
        "record": replace(record, parent=None).code,
        "replay": {key: shown[key] for key in ("first", "last", "step", "eyes", "review")},
    }


def _identity(*lasting: object) -> str:
    return digest(json.dumps(lasting, sort_keys=True))


def _with_readers_notes(record: Record, store: Store) -> Record:
    for step in range(len(record.moves) + 1):
        if isinstance(kept := store.setting(f"note {step}"), dict):
            with suppress(ValueError):
                record = record.with_note(step, kept.get("text", ""), cells=kept.get("cells", ()))
    return record


class _ReadersReplay(ReplaySession):
    """It saves the reader's own notes alone, so that the author's can still be republished."""

    def _save_note(self, replay: ReplayModel, note: Note) -> bool:
        return not replay.closable and self._autosave.write(
            lambda store: store.remember(f"note {note.step}", vars(note))
        )


class _Reviewed(ReplayModel):
    """A replay whose review, if it was finished, came with the page and need not be made again."""

    def __init__(self, record: Record, shown: Json) -> None:
        eyes = shown["eyes"]
        seat: Any = int(eyes) if eyes.isdigit() else None if eyes == "None" else eyes
        excerpt = (shown["first"], shown["last"])
        super().__init__(record, seat=seat, step=shown["step"], excerpt=excerpt, closable=False)
        self._carried: str | None = shown["review"]

    def to_json(self) -> Json:
        shown = super().to_json()
        if self._carried is None:
            return shown
        moves = shown["progress"][1]
        return shown | {"review": self._carried, "progress": [moves, moves]}
