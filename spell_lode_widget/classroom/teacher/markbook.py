"""A teacher's classes, and where in them this page is open. Every feature is handed it."""

import secrets
from operator import itemgetter
from pathlib import Path
from typing import Any, Literal, TypeAlias

from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.teacher import older_store
from spell_lode_widget.classroom.teacher.draft import ListDraft, deal, new_draft, now
from spell_lode_widget.classroom.teacher.records import StoredVersion, new_ledger, version_of
from spell_lode_widget.classroom.teacher.school_class import FIRST_CLASS, SchoolClass
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.storage.ledger_files import LedgerFile, LedgerFolder

Step: TypeAlias = Literal["paste", "words", "share", "mark", "term"]

_TITLE_AND_ROWS = itemgetter("title", "rows")


class Markbook:
    """One class is open, and one of its assignments is `selected`, or "" if it has none.

    `back` is the step and the assignment of the report that this practice was made from.
    """

    def __init__(self, autosave: Autosave, file: Path | None = None) -> None:
        """The records are in the `file`, or else in the store."""
        self._autosave, self.ledger = autosave, new_ledger()
        self._home: LedgerFile | LedgerFolder | None = None
        if file:
            self._home = LedgerFile(self.ledger, file)
            self._home.refresh()
        elif autosave.store:
            folder = autosave.store.folder / "classroom"
            self._home = LedgerFolder(self.ledger, folder / "records")
            self._home.refresh()
            if converted := older_store.convert(folder, self.ledger, self.remember):
                self.save()
                older_store.remove(() if autosave.warning else converted)
        self._adopted = -1
        self._selected = ""
        self.notice: str | None = None
        self.back: tuple[Step, str] | None = None
        last = str(self.recall("class"))
        self.open_class = SchoolClass(self.ledger, last if last in self.classes() else FIRST_CLASS)
        self._step: Step = "paste"
        self.catch_up()

    @property
    def step(self) -> Step:
        """The steps that need an assignment give way to the first if it has gone."""
        lacking = {"words": not self.selected, "share": not self.version}
        return "paste" if lacking.get(self._step) else self._step

    @property
    def selected(self) -> str:
        """Unless the teacher has chosen one, it is the latest that the whole class was set."""
        shared, drafts = self.open_class.assignments(), self.open_class.drafts
        if self._selected in shared or self._selected in drafts:
            return self._selected
        if usual := [key for key, version in shared.items() if version["pupil"] is None]:
            return usual[-1]
        return min(drafts, key=lambda key: drafts[key]["date"], default=next(iter(shared), ""))

    @property
    def version(self) -> StoredVersion | None:
        return self.open_class.assignments().get(self.selected)

    @property
    def draft(self) -> ListDraft | None:
        draft, version = self.open_class.drafts.get(self.selected), self.version
        if draft and draft.get("untouched"):
            versions = self.open_class.assignments().values()
            shared = [each["draft"] for each in versions if not each["practice"]]
            followed = new_draft(draft["title"], draft["rows"], (shared or [draft])[-1])
            followed["skipped"], followed["date"] = draft["skipped"], draft["date"]
            return {**followed, "untouched": False}
        return draft or (version["draft"] if version else None)

    def required_draft(self) -> ListDraft:
        if (draft := self.draft) is None:
            raise ValueError("Add some words first.")
        return draft

    def classes(self) -> dict[str, SchoolClass]:
        found = (SchoolClass(self.ledger, each) for each in self.ledger.groups() or [FIRST_CLASS])
        return {each.id: each for each in sorted(found, key=lambda each: (each.name, each.id))}

    def show(self, step: Step, assignment: str | None = None, notice: str | None = None) -> None:
        from_report = self._step in ("mark", "term") and step == "share"
        self.back = (self._step, self.selected) if from_report else None
        self._step, self.notice = step, notice
        self._selected = self.selected if assignment is None else assignment

    def open(self, school_class: SchoolClass) -> None:
        if school_class.id != self.open_class.id:
            self.open_class, self.notice = school_class, None
            self.remember("class", school_class.id)

    def begin(self, draft: ListDraft) -> str:
        """Start an assignment. Its id is random, since the same list may be set twice."""
        shared, drafts = self.open_class.assignments(), self.open_class.drafts
        for assignment in drafts.keys() - shared.keys():
            if _TITLE_AND_ROWS(drafts[assignment]) == _TITLE_AND_ROWS(draft):
                return assignment  # it was pasted before, and is still waiting
        drafts[assignment := secrets.token_hex(4)] = draft
        return assignment

    def deal(self) -> tuple[AssignmentSpec, StoredVersion]:
        """The selected assignment as its draft stands. Nothing is kept."""
        draft, shared = self.required_draft(), self.version
        if shared is None:
            spec, left_out = deal(draft, self.selected)
            return spec, version_of(spec, {**draft, "date": now()}, left_out)
        earlier = spec_from(shared["code"])
        if draft == shared["draft"]:
            return earlier, shared
        same_seed = draft["seed"] == shared["draft"]["seed"]
        spec, left_out = deal(draft, self.selected, earlier, keep_boards=same_seed)
        version = version_of(spec, draft, left_out)
        return spec, {**version, "practice": shared["practice"], "pupil": shared["pupil"]}

    def recall(self, setting: str) -> Any:
        """A setting of this browser or computer. It is not in the teacher's file."""
        return self._autosave.store and self._autosave.store.setting(f"classroom {setting}")

    def remember(self, setting: str, value: object) -> None:
        self._autosave.write(lambda store: store.remember(f"classroom {setting}", value))

    def catch_up(self) -> None:
        """Take in what another tab or a merged file has changed."""
        if self._home:
            self._home.refresh()
        if self._adopted != self.ledger.edition:
            classes = self.classes()
            self.open_class = classes.get(self.open_class.id) or next(iter(classes.values()))
            for each in classes.values():
                each.adopt_strays()
            self._adopted = self.ledger.edition

    def save(self) -> None:
        if home := self._home:
            self._autosave.write(lambda _: self.ledger.save(home.write))
