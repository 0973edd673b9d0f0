"""Saving the game on the board, and listing, opening and deleting those that were saved."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json
from spell_lode_widget.features.new_games import Choices, as_choices
from spell_lode_widget.games import game_named
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.judging import player_names
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.feature import Feature, change, query, require
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.table import Table
from spell_lode_widget.storage.daily_tries import DailyMark, DailyMarkJson
from spell_lode_widget.storage.saves import Saved
from spell_lode_widget.storage.store import Store

PASSED_OVER = "A saved game could not be opened, so you may be missing your latest."
_PAGE = 20


class SavedGame(TypedDict):
    """A row of the list of games: who played it, how it was set up, and who won."""

    id: str
    date: str
    mode: str
    status: str
    totals: tuple[int, ...]
    moves: int
    over: bool
    names: tuple[str, ...]
    opponent: str | None
    winner: int | None
    chosen: Choices
    daily: DailyMarkJson | None


class GamesPage(TypedDict):
    games: list[SavedGame]
    more: bool


class RecordFile(TypedDict):
    name: str
    text: str


class SavedGamesScreen(TypedDict):
    saves: NotRequired[bool]
    offer: NotRequired[SavedGame]  # an unfinished game, to continue instead


class SavedGames(Feature):
    """Saves every game that is played on the table. With no store, nothing is written."""

    def __init__(self, table: Table, autosave: Autosave) -> None:
        self._table, self._autosave = table, autosave
        self._offer: tuple[Match, SavedGame] | None = None  # it lasts as long as that match

    def offer(self, unfinished: Record | None) -> None:
        """Offer to continue a saved game, or withdraw the offer."""
        row = _described(Saved.of(unfinished), unfinished) if unfinished else None
        self._offer = (self._table.match, row) if row else None

    @change
    def decline(self) -> None:
        self.offer(None)

    @query
    def history(self, offset: int = 0) -> GamesPage:
        store, game = self._autosave.required_store(), self._table.match.game
        rows = store.history(game.name, limit=_PAGE + 1, offset=max(0, offset))
        return {"games": [_row(store, row) for row in rows[:_PAGE]], "more": len(rows) > _PAGE}

    @change
    def open(self, text: str) -> None:
        """Continue a saved game, or replay it if it is finished."""
        table, record = self._table, self._autosave.required_store().open(text)
        require(record.game == table.match.game.name, "That is a save of another game.")
        if record.replay().over:
            table.open_replay(ReplayModel(record))
        else:
            self.carry_on(record)

    def carry_on(self, unfinished: Record) -> None:
        """Put a saved game on the table. If it was against this board's bot, it still is."""
        table = self._table
        table.put(Match.carry_on(unfinished, table.bot))
        if notice := table.match.stand_in_notice:
            table.notify(notice)

    @query
    def export(self, text: str) -> RecordFile:
        record = self._autosave.required_store().open(text)
        name = f"{record.game}-{record.date[:10]}-{record.id[-6:]}.json"
        return {"name": name, "text": record.to_json()}

    @change
    def delete(self, text: str) -> None:
        """A deleted game leaves the board too, or its next move would save it again."""
        table, store = self._table, self._autosave.required_store()
        store.delete(text)
        if self._offer and self._offer[1]["id"] == text:
            self.offer(None)
        record = table.match.record
        if text in (record.id, None if store.has(record.id) else record.parent):
            table.put(table.usual.another(table.usual.players, practice=table.usual.practice))
            table.notify("The game on this board was deleted, so here is a new one.")

    def screen(self, *, private: bool) -> SavedGamesScreen:
        if not private:
            return {}
        match, screen = self._table.match, SavedGamesScreen(saves=self._saves)
        if self._offer and self._offer[0] is match and not match.state.over:
            screen["offer"] = self._offer[1]
        return screen

    def snapshot(self) -> Json:
        return {"saves": self._saves}

    def save(self) -> None:
        if self._table.match.unsaved:
            self._autosave.write(self._table.match.save)

    @property
    def _saves(self) -> bool:
        return self._autosave.store is not None


def _row(store: Store, saved: Saved) -> SavedGame:
    with suppress(RecordError):  # it can still be deleted, and opening it says what is wrong
        return _described(saved, store.open(saved.id))
    return _bare(saved)


def _bare(saved: Saved) -> SavedGame:
    return {
        "id": saved.id,
        "date": saved.date,
        "mode": saved.mode,
        "status": saved.status,
        "totals": saved.totals,
        "moves": saved.moves,
        "over": saved.over,
        "names": (),
        "opponent": None,
        "winner": None,
        "chosen": {},
        "daily": None,
    }


def _described(saved: Saved, record: Record) -> SavedGame:
    game, state, mark = game_named(record.game), record.replay(), DailyMark.read(record.extras)
    players = Players.from_json(record.extras, game)
    names = zip(players.names(None), player_names(record), strict=True)
    return {
        **_bare(saved),
        # The computer's seat goes by whoever really moved for it.
        "names": tuple(pair[players.is_computer(seat)] for seat, pair in enumerate(names)),
        "opponent": record.extras.get("opponent"),
        "winner": game.winner(state),
        "chosen": as_choices(game.options_of(state)),
        "daily": mark.to_json() if mark else None,
    }
