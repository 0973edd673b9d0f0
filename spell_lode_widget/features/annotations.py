"""Notes and lines. Each is an edit to a record, made on every copy of that game, and then kept."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias, TypedDict

from spell_lode_widget.records.record import Edit, Record
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.match import Match
from spell_lode_widget.session.table import Table
from spell_lode_widget.storage.store import Store

Keep: TypeAlias = Callable[[Autosave, ReplayModel, Edit], bool]


class Kept(TypedDict):
    saved: bool


@dataclass(frozen=True)
class Annotation:
    """An `edit` to the game of `record`, at a `step` of it."""

    record: Record
    step: int
    edit: Edit

    def fits(self, copy: Record) -> bool:
        """Whether a record is of the same game, that far. A resumed game is its parent still."""
        same_moves = copy.moves[: self.step] == self.record.moves[: self.step]
        return self.record.id in (copy.id, copy.parent) and same_moves


def keep_in_save(autosave: Autosave, replay: ReplayModel, edit: Edit) -> bool:
    """Edit the game's save, if it is finished: nobody else is writing to that."""
    store, record = autosave.store, replay.record
    if not (store and replay.finished and store.has(record.id)):
        return False

    def write(store: Store) -> None:
        saved = store.open(record.id)  # read again, since another replay may have edited it
        store.save(edit(saved), replay.main.states[-1])

    return autosave.write(write)


class Annotations:
    """Writes notes and lines on the game that is being replayed, and stores them with `keep`."""

    def __init__(self, table: Table, autosave: Autosave, keep: Keep = keep_in_save) -> None:
        self._table, self._autosave, self._keep = table, autosave, keep
        self._written: list[Annotation] = []

    def write(self, step: int, edit: Edit) -> Kept:
        """Make an edit that holds for any copy of the game with the same first `step` moves."""
        replay = self._table.required_replay()
        annotation = Annotation(replay.record, step, edit)
        self.take(annotation)
        self._written.append(annotation)
        return {"saved": self._keep(self._autosave, replay, edit)}

    def take(self, annotation: Annotation) -> None:
        for copy in self._lacking(annotation):
            copy.edit(annotation.edit)

    def lacks(self, annotation: Annotation) -> bool:
        return bool(self._lacking(annotation))

    def collect(self) -> list[Annotation]:
        """What was written here since this was last asked, for other boards to `take`."""
        written, self._written = self._written, []
        return written

    def _lacking(self, annotation: Annotation) -> list[Match | ReplayModel]:
        held = (self._table.replay, self._table.match)
        copies = (each for each in held if each and annotation.fits(each.record))
        return [each for each in copies if annotation.edit(each.record) != each.record]
