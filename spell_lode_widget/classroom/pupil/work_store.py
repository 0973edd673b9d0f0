"""Where the pupils of one computer keep their work on one assignment: a file each."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from spell_lode_widget import files
from spell_lode_widget.classroom.spec import AssignmentSpec, one_line
from spell_lode_widget.classroom.work import Work
from spell_lode_widget.core import limits
from spell_lode_widget.core.json import required
from spell_lode_widget.records.text import parsed, written
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.storage.store import Store
from spell_lode_widget.words.spelling import fold

_FOLDER = "assignments"
_NAME = re.compile(rb'"id": "\w*", "name": ("(?:[^"\\]|\\.)*+")')  # near the top of a file
_NAMELESS = "No name yet"  # for work that was saved before a name was asked for


class WorkStore:
    """Any number of boards may share a pupil's file, since each merges with it before writing.

    Work that the disk refuses is held in memory, so that pupils can still take turns.
    """

    def __init__(self, spec: AssignmentSpec, autosave: Autosave) -> None:
        self._spec, self._autosave = spec, autosave
        self._unsaved: dict[str, Work] = {}

    def everyone(self) -> list[Work]:
        """The work that can be opened, the latest first."""
        saved = (self._opened(files.read(path)) for path in self._paths())
        known = {work.id: work for work in saved if work}
        known |= {work.id: self.up_to_date(work) for work in self._unsaved.values()}
        return sorted(known.values(), key=lambda work: work.date, reverse=True)

    def with_id(self, work_id: str) -> Work | None:
        return next((work for work in self.everyone() if work.id == work_id), None)

    def named(self, name: str) -> Work | None:
        """Whom a typed name means. Zoe means Zoë, unless a Zoe has begun too."""
        alike = (work for work in self.everyone() if work.begun and fold(work.name) == fold(name))
        namesakes = [*(work for work in self.everyone() if work.is_called(name)), *alike]
        return max(namesakes, key=lambda work: work.begun, default=None)

    def damaged(self) -> dict[Path, str]:
        """Each file that cannot be opened, with its pupil's name if that much can be read."""
        contents = ((path, files.read(path)) for path in self._paths())
        return {path: _name_in(data) for path, data in contents if not self._opened(data)}

    def up_to_date(self, work: Work) -> Work:
        """A pupil's work, with whatever another board has saved of it."""
        store = self._autosave.store
        saved = store and self._opened(files.read(self._path(store, work)))
        return work.merged(saved, self._spec) if saved else work

    def keep(self, work: Work) -> Work:
        """Save a pupil's work, and return it with whatever another board has added."""
        self._unsaved[work.id] = work = self.up_to_date(work)
        self._autosave.write(self._write_unsaved)
        return work

    def set_aside(self, path: Path) -> None:
        """Move a damaged file, unchanged, to where damaged saves are kept."""
        self._autosave.write(lambda store: _move_to_damaged(store, path))

    def _write_unsaved(self, store: Store) -> None:
        for work in list(self._unsaved.values()):
            path = self._path(store, work)
            if files.exists(path):
                if saved := self._opened(files.read_limited(path)):
                    work = work.merged(saved, self._spec)
                else:
                    _move_to_damaged(store, path)
            files.keep(path, written({"name": work.id, "value": work.to_json()}))
            del self._unsaved[work.id]

    def _opened(self, content: bytes | None) -> Work | None:
        with suppress(ValueError):
            work = Work.from_json(required(parsed(content or b""), "value", dict), self._spec)
            work.found(self._spec)  # which plays every move
            return work if work.name else replace(work, name=_NAMELESS)
        return None

    def _paths(self) -> list[Path]:
        """Each pupil's file. One under the assignment's other id stands in until they play on."""
        if not (store := self._autosave.store):
            return []
        folders = (store.folder / _FOLDER / each for each in reversed(self._spec.ids))
        paths = {name: folder / name for folder in folders for name in files.names_in(folder)}
        return [paths[name] for name in sorted(paths) if _is_work(name)]

    def _path(self, store: Store, work: Work) -> Path:
        return store.folder / _FOLDER / self._spec.id / f"{files.digest(work.id)}.json"


def _is_work(name: str) -> bool:
    return name.endswith(".json") and not name.startswith(".")


def _name_in(content: bytes | None) -> str:
    with suppress(ValueError):
        if found := _NAME.search((content or b"")[:2_000]):
            return one_line(json.loads(found[1]))[: limits.NAME_CHARACTERS]
    return ""


def _move_to_damaged(store: Store, path: Path) -> None:
    content = files.read_limited(path)
    files.keep(store.folder / "damaged" / f"work-{files.digest(content)}.json", content)
    path.unlink()
