"""The hand-ins that a teacher has dropped in for one assignment, marked a few at a time."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, count

from spell_lode_widget.classroom.handin import read_hand_in
from spell_lode_widget.classroom.report.contents import Received
from spell_lode_widget.classroom.report.entries import Entry, entry_for
from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.files import digest
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.storage.json_folder import JsonFolder
from spell_lode_widget.storage.store import Store

_BATCH = 3  # hand-ins between one screen and the next


class Inbox:
    """Files are kept, and marks never are. Dropping the same file in again changes nothing."""

    def __init__(self, assignment_id: str, autosave: Autosave) -> None:
        self._id = assignment_id
        self._autosave = autosave
        self._waiting: dict[str, Received] = {}
        self._marked: dict[str, Entry] = {}
        stored = self._folder(autosave.store).everything() if autosave.store else {}
        for key, data in stored.items():
            with suppress(ValueError):
                self._waiting[key] = _from_json(data if isinstance(data, dict) else {})

    @property
    def entries(self) -> list[Entry]:
        return list(self._marked.values())

    @property
    def progress(self) -> tuple[int, int]:
        """How many files are marked, and how many there are."""
        return len(self._marked), len(self._marked) + len(self._waiting)

    def add(self, received: Received) -> None:
        """A pupil's second hand-in has the name of their first, so it is given a number."""
        key = digest(repr(_to_json(received)))
        held: dict[str, Received | Entry] = {**self._waiting, **self._marked}
        if key in held:
            return
        taken = {each.file for each in held.values()}
        names = chain([received.file], (f"{received.file} ({n})" for n in count(2)))
        self._waiting[key] = kept = replace(received, file=next(n for n in names if n not in taken))
        self._autosave.write(lambda store: self._folder(store).put(key, _to_json(kept)))

    def mark_some(self) -> None:
        for key in list(self._waiting)[:_BATCH]:
            self._marked[key] = entry_for(self._waiting.pop(key))

    def remove(self, file: str) -> None:
        self._drop([key for key, entry in self._marked.items() if entry.file == file])

    def clear(self) -> None:
        self._drop([*self._marked, *self._waiting])

    def _drop(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._marked.pop(key, None)
            self._waiting.pop(key, None)
            self._autosave.write(partial(self._erase, key))

    def _erase(self, key: str, store: Store) -> None:
        self._folder(store).remove(key)

    def _folder(self, store: Store) -> JsonFolder:
        return JsonFolder(store.folder / "classroom" / "hand-ins" / digest(self._id))


def _to_json(received: Received) -> Json:
    text = received.handed.content.decode("utf-8") if received.handed else None
    return {"file": received.file, "text": text, "note": received.note}


def _from_json(data: Json) -> Received:
    text = optional(data, "text", str)
    handed = read_hand_in(text.encode("utf-8")) if text else None
    return Received(required(data, "file", str), handed, required(data, "note", str))
