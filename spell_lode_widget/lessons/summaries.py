"""What the reviews of a player's saved games come to. A review takes seconds, so each is kept."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal, TypedDict, cast

from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.shapes import shape_of
from spell_lode_widget.lessons.own_mistakes import PoorMove, is_own, poor_moves
from spell_lode_widget.records.record import Record
from spell_lode_widget.reviews.judging import ReviewedMove, judge_step, row_of
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.storage.saves import Saved

LATEST_GAMES = 30
_LOOKED_AT = 200  # saves, finished or not
_MOVES_A_CALL = 4  # so that Python is soon free for the next press


class GameSummary(TypedDict):
    """The player's own moves in one game. One of another `method` of judging is made again."""

    method: Literal[1]
    accuracy: float | None
    poor: list[PoorMove]


class GameAccuracy(TypedDict):
    date: str
    accuracy: float


class Trend(TypedDict):
    """Oldest game first. `commonest` is a verdict with its count, among the `poor` moves."""

    games: list[GameAccuracy]
    poor: int
    commonest: tuple[str, int] | None
    reviewed: int
    total: int


class Summaries:
    """Makes and keeps a summary of each of a game's latest finished saves."""

    def __init__(self, game: str, autosave: Autosave) -> None:
        self._game, self._autosave = game, autosave
        self._known: dict[str, GameSummary] = {}
        self._reviewing: tuple[str, Iterator[None]] | None = None

    def has(self, id: str) -> bool:
        if id not in self._known:
            stored = self._autosave.required_store().summaries.get(id)
            with suppress(ValueError):
                shape_of(GameSummary).check(stored, "")
                self._known[id] = cast(GameSummary, stored)
        return id in self._known

    def keep(self, id: str, rows: Iterable[ReviewedMove]) -> None:
        own = [row for row in rows if is_own(row.source, row.seat)]
        credits = [row.credit for row in own if row.credit is not None]
        summary = self._known[id] = {
            "method": 1,
            "accuracy": sum(credits) / len(credits) if credits else None,
            "poor": [move for _, move in poor_moves(own)],
        }
        self._autosave.write(lambda store: store.summaries.put(id, summary))

    def review_some(self) -> Trend:
        """Judge a few more moves of the latest game that has no summary."""
        saves = self._latest()
        if id := next((saved.id for saved in saves if not self.has(saved.id)), None):
            if not self._reviewing or self._reviewing[0] != id:
                self._reviewing = id, self._review(id)
            next(self._reviewing[1], None)
        return self._trend(saves)

    def poor_moves(self) -> list[tuple[Record, PoorMove]]:
        store, found = self._autosave.required_store(), []
        for saved in self._latest():
            if self.has(saved.id) and (poor := self._known[saved.id]["poor"]):
                with suppress(RecordError):
                    record = store.open(saved.id)
                    found += [(record, m) for m in poor if 0 < m["step"] <= len(record.moves)]
        return found

    def _latest(self) -> list[Saved]:
        saves = self._autosave.required_store().history(self._game, limit=_LOOKED_AT)
        return [saved for saved in saves if saved.over][:LATEST_GAMES]

    def _review(self, id: str) -> Iterator[None]:
        """Keep a game's summary, pausing every few moves."""
        try:
            record = self._autosave.required_store().open(id)
        except RecordError:
            self._known[id] = {"method": 1, "accuracy": None, "poor": []}
            return
        states, rows = record.states(), []
        for step, before in enumerate(states[:-1], start=1):
            if is_own(record, before.turn):
                rows.append(row_of(record, states, step, judge_step(record, states, step)))
                if len(rows) % _MOVES_A_CALL == 0:
                    yield
        self.keep(id, rows)

    def _trend(self, saves: list[Saved]) -> Trend:
        made = [(saved, self._known[saved.id]) for saved in reversed(saves) if self.has(saved.id)]
        kinds = Counter(move["verdict"] for _, summary in made for move in summary["poor"])
        return {
            "games": [
                {"date": saved.date, "accuracy": summary["accuracy"]}
                for saved, summary in made
                if summary["accuracy"] is not None
            ],
            "poor": kinds.total(),
            "commonest": next(iter(kinds.most_common(1)), None),
            "reviewed": len(made),
            "total": len(saves),
        }
