"""A game of the day: one deal for everyone, made from the date alone."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.words.lexicon import shipped_lexicon

_WORD_LIST = "en-1"  # by name, so that a new default list moves no day's deal or par


@dataclass(frozen=True)
class Daily:
    """How a game is played as a daily. Its `options` for `new_game` may never change.

    `par` is the best score that a deal allows, where that is known. `result` tells of a finished
    game in a few lines, given the player's view and the par, and gives nothing of the deal away.
    """

    options: Json
    result: Callable[[Any, int | None], list[str]]
    overlay: str  # what the solver's figures are called, as a result owns up to them
    par: Callable[[Any], int | None] = lambda state: None
    opponent: str | None = None

    def arguments(self, day: date) -> Json:
        """What `new_game` takes to deal a day's game."""
        return self.options | {"seed": seed_for(day), "lexicon": shipped_lexicon(_WORD_LIST)}


def seed_for(day: date) -> str:
    return f"daily {day.isoformat()}"


def read_day(day: object) -> date:
    """What a `date=` argument means. None is today, by this computer's clock.

    >>> read_day("2026-03-14") == read_day(datetime(2026, 3, 14, 23, 59)) == date(2026, 3, 14)
    True
    """
    if day is None:
        return date.today()
    if isinstance(day, date | str):
        with suppress(ValueError):
            text = day.strip() if isinstance(day, str) else day.isoformat()
            return datetime.fromisoformat(text).date()
    raise ValueError(f'date must be a datetime.date or text like "2026-03-14", not {quoted(day)}.')
