"""Saved games and best scores, from a cell."""

from spell_lode_widget.display.table import Table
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
