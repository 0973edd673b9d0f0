"""Best scores, which only an unaided first sight of a deal can set."""

from typing import Literal, TypedDict

from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.feature import Feature
from spell_lode_widget.session.table import Table
from spell_lode_widget.storage.store import Store


class BestScoresScreen(TypedDict, total=False):
    best: dict[str, int]
    newBest: bool
    ranking: Literal["counts", "voided"] | None  # voided by a hint or an undo


class BestScores(Feature):
    """Submits a finished game's score. It goes before `SavedGames`, which writes what it finds."""

    def __init__(self, table: Table, autosave: Autosave) -> None:
        self._table, self._autosave = table, autosave
        self._best = autosave.store.best_scores(table.match.game.name) if autosave.store else {}
        self._setter: str | None = None  # the id of the record that set a best score here

    def screen(self, *, private: bool) -> BestScoresScreen:
        if not private:
            return {}
        match = self._table.match
        ranked = self._autosave.store and match.score_table
        return {
            "best": self._best,
            "newBest": self._setter == match.record.id,
            "ranking": ("voided" if match.aided else "counts") if ranked else None,
        }

    def save(self) -> None:
        match = self._table.match
        if match.unsaved and match.score_table and (match.state.over or not match.was_saved):
            self._autosave.write(self._submit)

    def _submit(self, store: Store) -> None:
        match = self._table.match
        record, table = match.record, match.score_table
        if store.has_rival(record) or (match.state.over and store.was_copied(record)):
            match.keep_extra("fresh", False)
        elif table and match.state.over and not match.aided:
            score = match.state.view(0).totals[0]
            if score and store.submit_score(record.game, table, score, record.id):
                self._setter = record.id
            self._best = store.best_scores(record.game)
