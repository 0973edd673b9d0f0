"""What the Daily dialog shows: how a day stands, its result to copy, streaks and recent days."""

import os
from datetime import date
from typing import Literal, TypedDict
from urllib.parse import urljoin

from spell_lode_widget.core.sentences import counted
from spell_lode_widget.gamekit.daily import seed_for
from spell_lode_widget.gamekit.game import AnyGame
from spell_lode_widget.games import DAILIES, game_named
from spell_lode_widget.records.record import Record
from spell_lode_widget.storage.daily_tries import DailyMark, Try, results, saved_tries, streaks
from spell_lode_widget.storage.store import Store

_CHART_DAYS = 14


class DayScore(TypedDict):
    date: str
    score: int | None
    against: int | None  # the par, or the opponent's total


class DailySummary(TypedDict):
    date: str
    standing: Literal["new", "begun", "finished", "spent"]
    result: str | None
    played: int
    streak: int
    longest: int
    days: list[DayScore]
    page: str | None


def daily_summary(store: Store | None, game: AnyGame, day: date, today: date) -> DailySummary:
    tries = saved_tries(store, game.name)
    finished = results(tries)
    streak, longest = streaks(finished, today)
    waiting = [each.mark for each in tries if each.mark.day == day and not each.saved.over]
    standing: Literal["new", "begun", "finished", "spent"]
    if day in finished:
        standing = "finished"
    elif any(mark.first for mark in waiting):
        standing = "begun"
    else:
        standing = "spent" if store and store.has_dealt(game.name, seed_for(day)) else "new"
    last = today.toordinal()
    days = map(date.fromordinal, range(max(1, last - _CHART_DAYS + 1), last + 1))
    result = finished.get(day)
    return {
        "date": day.isoformat(),
        "standing": standing,
        "result": result_text(store.open(result.saved.id)) if store and result else None,
        "played": len(finished),
        "streak": streak,
        "longest": longest,
        "days": [_bar(each, finished.get(each)) for each in days],
        "page": site_page(game.name),
    }


def result_text(record: Record) -> str | None:
    """A finished daily game in a few lines, to paste anywhere. It owns up to any help."""
    mark, state = DailyMark.read(record.extras), record.replay()
    if not (mark and state.over):
        return None
    score, *emoji = DAILIES[record.game].result(state.view(0), mark.par)
    game, overlaid = game_named(record.game), bool(record.extras.get("overlaid"))
    helps = [f"{DAILIES[game.name].overlay} on"] if overlaid else []
    if (hints := record.hints - overlaid) > 0:
        helps.append(counted(hints, "hint"))
    helped = f", with {' and '.join(helps)}" if helps else ""
    return "\n".join([f"{game.title} {mark.day}", score + helped, *emoji])


def site_page(game: str) -> str | None:
    """A game's page on the site that an administrator has named, for links made in a notebook."""
    site = os.environ.get("SPELL_LODE_ONLINE_SITE", "").strip()
    if not site.startswith(("http://", "https://")):
        return None
    return site.partition("#")[0] if game_named(game).seats > 1 else urljoin(site, f"{game}.html")


def _bar(day: date, result: Try | None) -> DayScore:
    """A day's score, beside the par or else the opponent's total."""
    if result is None:
        return {"date": day.isoformat(), "score": None, "against": None}
    score, *others = result.saved.totals or (0,)
    against = max(others, default=result.mark.par)
    return {"date": day.isoformat(), "score": score, "against": against}
