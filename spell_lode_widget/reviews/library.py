"""Past games and their reviews, from a cell."""

import os
from collections.abc import Iterable

from spell_lode_widget.display.table import Table
from spell_lode_widget.reviews.judging import Review, review_records
from spell_lode_widget.storage.sources import Source, record_from
from spell_lode_widget.storage.store import Saved, home_store


def history(*, game: str | None = None, limit: int | None = None) -> Table[Saved]:
    """The saved games, newest first: all of them, or those of "lode" or "spellosion".

    A row's `id` goes to `Replay`, to a widget's `resume`, or to `forget`.
    """
    return home_store().history(game, limit=limit)


def forget(id: str) -> None:
    """Delete a saved game. Best scores stay."""
    store = home_store()
    store.open(id)  # so that a mistyped id is an error
    store.delete(id)


def best_scores() -> dict[str, int]:
    """Spell Lode's best "complete" and "incomplete" scores, as far as they have been set."""
    return home_store().best_scores("lode")


def review(games: Source | Iterable[Source]) -> Review:
    """A coach's review of one game or of many, each given as `Replay` would take it."""
    if isinstance(games, Iterable) and not isinstance(games, str | os.PathLike):
        return review_records(map(record_from, games))
    return review_records([record_from(games)])
