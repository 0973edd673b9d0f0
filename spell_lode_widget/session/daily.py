"""A live board that also plays deals that others have: the daily game, and a friend's challenge."""

from dataclasses import asdict, replace
from datetime import date
from typing import Any, Self

from spell_lode_widget.core.json import Json, optional
from spell_lode_widget.gamekit.daily import read_day
from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.games import DAILIES
from spell_lode_widget.records.record import Record
from spell_lode_widget.session.challenges import (
    ScoreToBeat,
    against_computer,
    challenge_of,
    ways_to_send,
)
from spell_lode_widget.session.daily_summary import daily_summary, result_text
from spell_lode_widget.session.game import GameSession, require_game
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.players import Players
from spell_lode_widget.session.subclassed import Handlers, require
from spell_lode_widget.storage.daily_tries import DailyMark, results, saved_tries
from spell_lode_widget.storage.store import Store

TODAY = "today"
_NOT_FIRST = "You have tried this day's game before, and only the first try counts."


class DailySession(GameSession):
    """`asked_day` is the day that a cell asked for, if it did: a date's text, or `TODAY`."""

    def __init__(self, match: Match, *, asked_day: str | None = None, **settings: Any) -> None:
        super().__init__(match, **settings)
        self._asked_day = asked_day
        self._before_daily: Match | None = None
        self._say_if_not_first()

    @classmethod
    def daily(cls, game: AnyGame, day: object, *, store: Store | None) -> Self:
        """Start a session on a day's game, or on today's for None."""
        chosen = read_day(day)
        asked = TODAY if day is None else chosen.isoformat()
        return cls(daily_match(game, chosen, store), store=store, asked_day=asked)

    @classmethod
    def challenge(cls, game: AnyGame, record: Record, *, store: Store | None) -> Self:
        """Start a session on a challenge, or on the deal of a finished game."""
        return cls(challenge_match(game, record, store), store=store)

    @property
    def daily_mark(self) -> DailyMark | None:
        """What makes the match on the board a daily game, if it is one."""
        return DailyMark.read(self.match.record.extras)

    def setup(self) -> Json:
        return super().setup() | {"day": self._asked_day if self.daily_mark else None}

    def changes(self) -> Handlers:
        daily = {"daily": self._play_daily} if self._game.name in DAILIES else {}
        return super().changes() | daily | {"accept": self._accept}

    def queries(self) -> Handlers:
        daily = {"daily-summary": self._summary} if self._game.name in DAILIES else {}
        return super().queries() | daily | {"challenge": self._challenge}

    def start_daily(self, day: date) -> None:
        self._start(daily_match(self._game, day, self._autosave.store))

    def undo(self) -> None:
        require(not self.daily_mark, "A daily game has no undo. Its first try counts as it falls.")
        super().undo()

    def screen_for(self, seat: int | None) -> Json:
        mark, to_beat = self.daily_mark, ScoreToBeat.read(self.match.record.extras)
        screen = super().screen_for(seat) | {
            "daily": mark and mark.to_json(),
            "challenge": to_beat and asdict(to_beat),
        }
        if mark or to_beat:
            screen["score"] = self.match.state.view(None).totals[self.match.players.home]
            screen["aided"] = self.match.aided
        return screen

    def _allowed(self) -> dict[str, bool]:
        return super()._allowed() | {"daily": self._game.name in DAILIES}

    def _usual(self) -> Match:
        """A daily game is a visit: afterwards, the board goes back to its own words and rules."""
        return self._before_daily or super()._usual()

    def _start(self, match: Match, *, saved: bool = True) -> None:
        self._before_daily = self._usual() if DailyMark.read(match.record.extras) else None
        super()._start(match, saved=saved)
        self._say_if_not_first()

    def _say_if_not_first(self) -> None:
        if (mark := self.daily_mark) and not mark.first and not self.match.state.over:
            self.notify(_NOT_FIRST)

    def _write_match(self, store: Store) -> None:
        if (mark := self.daily_mark) and mark.first and self._was_overtaken(mark, store):
            self.match.keep_extra("daily", replace(mark, first=False).to_json())
            self.notify(_NOT_FIRST)
        super()._write_match(store)

    def _was_overtaken(self, mark: DailyMark, store: Store) -> bool:
        """Whether another board has begun the day's game before this one, or finished it."""
        record, state = self.match.record, self.match.state
        begun = store.has(record.id) or store.has(record.parent or "")
        if not begun and store.has_dealt(record.game, state.seed or ""):
            return True
        result = results(saved_tries(store, record.game)).get(mark.day) if state.over else None
        return result is not None and result.saved.id != record.id

    def _play_daily(self, command: Command) -> None:
        """The board names the day, since a kernel may be in another time zone."""
        day, mark = read_day(optional(command.fields, "date", str)), self.daily_mark
        if mark and mark.day == day and not self.match.state.over:
            self._return_to_play()
        else:
            self.start_daily(day)

    def _summary(self, command: Command) -> Json:
        day, today = (read_day(optional(command.fields, key, str)) for key in ("date", "today"))
        summary = daily_summary(self._autosave.store, self._game, day, today)
        if (mark := self.daily_mark) and mark.first and mark.day == day and not summary["result"]:
            summary["result"] = result_text(self.match.record)  # it could not be saved
        return summary

    def _challenge(self, command: Command) -> Json:
        """Ways to send the game on the board, or the saved game whose id is given."""
        saved = optional(command.fields, "saved", str)
        return ways_to_send(challenge_of(self._store().open(saved) if saved else self.match.record))

    def _accept(self, command: Command) -> None:
        """A link's challenge is saved before any move, so that it outlasts a reload."""
        match = challenge_match(self._game, Record.from_code(command.text), self._autosave.store)
        self._start(match)
        self._autosave.write(self._write_match)


def daily_match(game: AnyGame, day: date, store: Store | None) -> Match:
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


def challenge_match(game: AnyGame, record: Record, store: Store | None) -> Match:
    """A challenge's deal, or the player's unfinished try at it. A daily one is their daily game."""
    require_game(record, game)
    challenge = challenge_of(record)
    state = challenge.replay()
    if (mark := DailyMark.read(challenge.extras)) and game.name in DAILIES:
        match = daily_match(game, mark.day, store)
    elif (
        (latest := store and store.unfinished(game.name, seed=state.seed))
        and latest.deal == challenge.deal
        and "challenge" in latest.extras
    ):
        match = Match.carry_on(latest)
    else:
        match = Match.begin(game, state, against_computer(challenge))
    match.keep_extra("challenge", challenge.extras["challenge"])
    return match
