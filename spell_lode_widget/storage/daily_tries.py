"""Tries at the daily game, and the streaks that they make. All is derived from the saved games."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import TypedDict

from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.storage.store import Saved, Store


class DailyMarkJson(TypedDict):
    date: str
    par: int | None
    first: bool


@dataclass(frozen=True)
class DailyMark:
    """What a record's extras say of a daily game. Only a `first` try counts."""

    day: date
    par: int | None
    first: bool

    @classmethod
    def read(cls, extras: Json) -> "DailyMark | None":
        if "daily" not in extras:
            return None
        with suppress(ValueError):
            mark = required(extras, "daily", dict)
            day = date.fromisoformat(required(mark, "date", str))
            return cls(day, optional(mark, "par", int), required(mark, "first", bool))
        return None

    def to_json(self) -> DailyMarkJson:
        return {"date": self.day.isoformat(), "par": self.par, "first": self.first}


@dataclass(frozen=True)
class Try:
    mark: DailyMark
    saved: Saved


def saved_tries(store: Store | None, game: str) -> list[Try]:
    """Every saved try at a daily game, newest first."""
    saves = store.saves_with(game, "daily") if store else ()
    return [Try(mark, saved) for saved, extras in saves if (mark := DailyMark.read(extras))]


def results(tries: Iterable[Try]) -> dict[date, Try]:
    """The finished first try of each day that has one."""
    return {each.mark.day: each for each in tries if each.mark.first and each.saved.over}


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The present run of days, which waits for today to be played, and the longest.

    >>> streaks([date(2026, 3, day) for day in (1, 2, 3, 8, 9)], today=date(2026, 3, 10))
    (2, 3)
    """
    run_to: dict[int, int] = {}
    for day in sorted(map(date.toordinal, days)):
        run_to[day] = run_to.get(day - 1, 0) + 1
    now = today.toordinal()
    return run_to.get(now) or run_to.get(now - 1, 0), max(run_to.values(), default=0)
