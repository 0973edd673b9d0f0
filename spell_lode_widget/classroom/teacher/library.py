"""The assignments that a teacher has made or marked, to share again and to read short codes by."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Self

from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.teacher.draft import Draft
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.storage.json_folder import JsonFolder
from spell_lode_widget.storage.store import Store


@dataclass(frozen=True)
class Saved:
    """An assignment and its draft. It is listed without opening its `code`, which is slow."""

    id: str
    title: str
    code: str
    draft: Draft
    left_out: Mapping[str, str]
    date: str = field(default_factory=lambda: datetime.now(UTC).isoformat())

    @classmethod
    def of(
        cls, spec: AssignmentSpec, draft: Draft | None = None, left_out: Mapping[str, str] = {}
    ) -> Self:
        return cls(spec.id, spec.title, code_of(spec), draft or Draft.of(spec), left_out)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        texts = {key: required(data, key, str) for key in ("id", "title", "code", "date")}
        draft = Draft.from_json(required(data, "draft", dict))
        return cls(**texts, draft=draft, left_out=required(data, "left_out", dict))

    def to_json(self) -> Json:
        return vars(self) | {"draft": self.draft.to_json()}

    def summary(self) -> Json:
        """Enough to tell it from another with the same title."""
        words = sum(bool(row.word.strip()) for row in self.draft.rows) - len(self.left_out)
        about = {"id": self.id, "title": self.title, "date": self.date}
        return about | {"words": words, "show": self.draft.show}

    @property
    def spec(self) -> AssignmentSpec:
        return spec_from(self.code)


class Library:
    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._saved: dict[str, Saved] = {}
        for data in _folder(autosave.store).everything().values() if autosave.store else ():
            with suppress(ValueError):
                saved = Saved.from_json(data if isinstance(data, dict) else {})
                self._saved[saved.id] = saved

    def __iter__(self) -> Iterator[Saved]:
        """The latest first."""
        return iter(sorted(self._saved.values(), key=lambda saved: saved.date, reverse=True))

    def get(self, assignment_id: str | None) -> Saved | None:
        return self._saved.get(assignment_id or "")

    def specs(self) -> Iterator[AssignmentSpec]:
        for saved in self:
            with suppress(RecordError):
                yield saved.spec

    def keep(self, saved: Saved) -> Saved:
        self._saved[saved.id] = saved
        self._autosave.write(lambda store: _folder(store).put(saved.id, saved.to_json()))
        return saved

    def know(self, spec: AssignmentSpec) -> Saved:
        """Keep an assignment from elsewhere, unless it is here already with its own draft."""
        return self.get(spec.id) or self.keep(Saved.of(spec))

    def forget(self, assignment_id: str) -> None:
        self._saved.pop(assignment_id, None)
        self._autosave.write(lambda store: _folder(store).remove(assignment_id))


def _folder(store: Store) -> JsonFolder:
    return JsonFolder(store.folder / "classroom" / "assignments")
