"""Autosave and best scores, which must never stop play."""

from collections.abc import Iterator
from contextlib import contextmanager

from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.gamekit.game import AnyGame, State
from spell_lode_widget.records.record import Record
from spell_lode_widget.session.match import Match
from spell_lode_widget.storage.store import Store, home_store

SETTINGS = ("colour-blind",)


class Autosave:
    """A referee's dealings with its store. With no store, nothing is written.

    `warning` says why the last write failed, until one succeeds.
    """

    def __init__(self, game: AnyGame, store: Store | None) -> None:
        self.store = store
        self.warning: str | None = None
        self.best = store.best_scores(game.name) if store else {}
        self.settings = {name: bool((store or home_store()).setting(name)) for name in SETTINGS}
        self.best_setter: str | None = None  # the id of the record that set a best score here
        self._kept: Record | None = None

    def keep(self, match: Match) -> None:
        """Save a match if it has changed. One that nobody has touched leaves no file."""
        record = match.record
        if not self.store or record is self._kept:
            return
        if not (record.moves or record.undos or "room" in record.extras):
            return
        with self._warning_of_failure():
            self.store.save(record, match.state)
            self._kept = record
            if table := match.score_table:
                score = match.state.view(0).totals[0]
                if score and self.store.submit_score(record.game, table, score, record.id):
                    self.best_setter = record.id
                self.best = self.store.best_scores(record.game)

    def keep_notes(self, record: Record, state: State) -> None:
        """Save a finished game again with its notes. Nobody is still writing to that one."""
        if self.store and state.over:
            with self._warning_of_failure():
                self.store.save(record, state)

    def remember(self, name: str, value: bool) -> None:
        self.settings[name] = value
        if self.store:
            with self._warning_of_failure():
                self.store.remember(name, value)

    @contextmanager
    def _warning_of_failure(self) -> Iterator[None]:
        try:
            yield
        except (OSError, RecordError) as error:
            cause = getattr(error, "strerror", None) or str(error).rstrip(".")
            self.warning = f"This game is not being saved: {cause}. You can still play on."
        else:
            self.warning = None
