"""A reader's own notes and lines, saved apart so that the author's can still be republished."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce

from spell_lode_widget.core.json import required
from spell_lode_widget.records.lines import lines_json, read_lines, without_line
from spell_lode_widget.records.notes import Note, read_note
from spell_lode_widget.records.record import Edit, Record, noted, with_playable_lines
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.storage.store import Store


class ReadersNotes:
    """Keeps how a reader's copy of a record differs from the `authors`."""

    def __init__(self, authors: Record, store: Store) -> None:
        self._authors = authors
        self.record = _with_lines(_with_notes(authors, store), store)

    def keep(self, autosave: Autosave, replay: ReplayModel, edit: Edit) -> bool:
        before, after, authors = self.record, replay.record, self._authors.lines

        def write(store: Store) -> None:
            notes = {note.step: note for note in after.notes}
            for step in {note.step for note in {*before.notes} ^ {*after.notes}}:
                store.remember(f"note {step}", notes.get(step, Note(step, "")).to_json())
            added = tuple(line for line in after.lines if line not in authors)
            deleted = tuple(line for line in authors if line not in after.lines)
            store.remember("lines", {"added": lines_json(added), "deleted": lines_json(deleted)})
            self.record = after

        return autosave.write(write)


def _with_notes(record: Record, store: Store) -> Record:
    for step in range(len(record.moves) + 1):
        if isinstance(kept := store.setting(f"note {step}"), dict):
            with suppress(ValueError):
                record = noted(record, read_note(kept, len(record.moves)))
    return record


def _with_lines(record: Record, store: Store) -> Record:
    if isinstance(kept := store.setting("lines"), dict):
        with suppress(ValueError):
            added, deleted = (
                read_lines(required(kept, key, dict), len(record.moves))
                for key in ("added", "deleted")
            )
            lines = reduce(without_line, (*added, *deleted), record.lines)
            return with_playable_lines(replace(record, lines=(*lines, *added)))
    return record
