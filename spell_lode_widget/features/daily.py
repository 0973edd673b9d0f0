"""The daily game: one deal for everyone, of which only a player's first try counts."""

from dataclasses import replace
from datetime import date as Day  # noqa: N812 - commands have a field called date
from typing import NotRequired, TypedDict

from spell_lode_widget.core.json import Json
from spell_lode_widget.features.daily_results import DailySummary, daily_summary, result_text
from spell_lode_widget.gamekit.daily import read_day
from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.games import DAILIES
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.feature import Feature, change, query, update
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.table import Table
from spell_lode_widget.storage.daily_tries import DailyMark, DailyMarkJson, results, saved_tries
from spell_lode_widget.storage.store import Store

TODAY = "today"
_NOT_FIRST = "You have tried this day's game before, and only the first try counts."


class DailyScreen(TypedDict):
    hasDaily: bool
    daily: DailyMarkJson | None
    asksDay: NotRequired[bool]  # the board is to send "my-day"
    aided: NotRequired[bool]


class Daily(Feature):
    """Plays a day's game. `asked` is the day that a cell asked for: a date's text, or `TODAY`.

    It goes before `SavedGames`, which writes what it finds.
    """

    def __init__(
        self, table: Table, autosave: Autosave, asked: str | None = None, *, asks_day: bool = False
    ) -> None:
        self._table, self._autosave, self._asked = table, autosave, asked
        # Until the player's clock is heard, today's game was dealt by the kernel's.
        self._provisional = table.match.record if asks_day else None
        self._warned: Match | None = None
        self._say_if_not_first()

    @change
    def daily(self, date: str | None = None) -> None:
        """The board names the day, since a kernel may be in another time zone."""
        day, match = read_day(date), self._table.match
        if match.daily and match.daily.day == day and not match.state.over:
            self._table.return_to_play()
        else:
            self.start(day)

    @update
    def my_day(self, date: str) -> None:
        """Today by the player's clock. A game that they have begun to play stays."""
        day, mark = read_day(date), self._table.match.daily
        if self._asks_day and mark and mark.day != day:
            self.start(day)
        self._provisional = None

    @query
    def daily_summary(self, date: str | None = None, today: str | None = None) -> DailySummary:
        day, match = read_day(date), self._table.match
        summary = daily_summary(self._autosave.store, match.game, day, read_day(today))
        if (mark := match.daily) and mark.first and mark.day == day and not summary["result"]:
            summary["result"] = result_text(match.record)  # it could not be saved
        return summary

    def start(self, day: Day) -> None:
        self._table.put(daily_match(self._table.match.game, day, self._autosave.store))

    def screen(self, *, private: bool) -> DailyScreen:
        match = self._table.match
        screen = DailyScreen(hasDaily=True, daily=match.daily.to_json() if match.daily else None)
        if match.daily:
            screen |= {"aided": match.aided, "asksDay": self._asks_day}
        return screen

    def snapshot(self) -> Json:
        mark = self._table.match.daily
        return {"day": self._asked, "dealt": mark.day.isoformat()} if mark and self._asked else {}

    def save(self) -> None:
        match, store = self._table.match, self._autosave.store
        mark = match.daily
        if store and match.unsaved and mark and mark.first and _was_overtaken(match, mark, store):
            match.keep_extra("daily", replace(mark, first=False).to_json())
        self._say_if_not_first()

    @property
    def _asks_day(self) -> bool:
        return self._provisional is self._table.match.record

    def _say_if_not_first(self) -> None:
        table, match = self._table, self._table.match
        if match.daily and not match.daily.first and self._warned is not match:
            self._warned = match
            if not table.notice and (match.unsaved or not match.state.over):
                table.notify(_NOT_FIRST)


def daily_match(game: AnyGame, day: Day, store: Store | None) -> Match:
    """A day's game: the player's unfinished try at it, or else a new one."""
    tries = [each for each in saved_tries(store, game.name) if each.mark.day == day]
    finished = day in results(tries)
    waiting = [each for each in tries if not (each.saved.over or (finished and each.mark.first))]
    if store and waiting:
        return Match.carry_on(store.open(max(waiting, key=lambda each: each.mark.first).saved.id))
    daily = DAILIES[game.name]
    state = game.new_game(**daily.arguments(day))
    first = not (store and store.has_dealt(game.name, state.seed))
    match = Match.begin(game, state, Players.against(daily.opponent, game), asked=daily.options)
    match.keep_extra("daily", DailyMark(day, daily.par(state), first).to_json())
    return match


def _was_overtaken(match: Match, mark: DailyMark, store: Store) -> bool:
    """Whether another board has gone on with the day's game before this one, or finished it."""
    if not match.was_saved and store.has_rival(match.record):
        return True
    finished = results(saved_tries(store, match.game.name)) if match.state.over else {}
    return mark.day in finished and finished[mark.day].saved.id != match.record.id
