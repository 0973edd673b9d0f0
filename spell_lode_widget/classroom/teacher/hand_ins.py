"""The third step: hand-ins come in, are filed under their assignments, and are marked."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.links import codes_in_links
from spell_lode_widget.classroom.report.contents import Received, receive
from spell_lode_widget.classroom.report.folders import File, files_among
from spell_lode_widget.classroom.report.names import Roster
from spell_lode_widget.classroom.report.roster import names_in
from spell_lode_widget.classroom.short_code import codes_in
from spell_lode_widget.classroom.teacher.inbox import Inbox
from spell_lode_widget.classroom.teacher.library import Library
from spell_lode_widget.classroom.teacher.marksheet import Marksheet
from spell_lode_widget.core.json import Json, list_of, optional
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.session.autosave import Autosave

_LATEST = ""  # in place of an assignment's id, among the rosters


class Marking:
    """One assignment is open at a time. The same boards under other rules are another one.

    Each has its own roster, since a teacher may have several classes. It starts with the latest.
    """

    def __init__(self, library: Library, autosave: Autosave, state: Json) -> None:
        """Carry on from an earlier `state`, or from `{}`. Raises `ValueError`."""
        self._library, self._autosave = library, autosave
        self._id = optional(state, "open", str) or ""
        rosters = optional(state, "rosters", dict) or {}
        self._rosters = {key: Roster(list_of(rosters, key, str)).names for key in rosters}
        self._inboxes: dict[str, Inbox] = {}
        self._notice: str | None = None

    @property
    def inbox(self) -> Inbox:
        return self._inbox_for(self._id)

    @property
    def marksheet(self) -> Marksheet:
        return Marksheet(self.inbox.entries, Roster(self._names_for(self._id)))

    def state(self) -> Json:
        return {"open": self._id, "rosters": dict(self._rosters)}

    def open(self, assignment_id: str) -> None:
        self._id, self._notice = assignment_id, None

    def take_files(self, uploaded: Iterable[tuple[str, bytes]]) -> None:
        if not (received := receive(files_among(uploaded), self._library.specs)):
            raise ValueError("There are no files in that.")
        self._file(received)

    def take_text(self, text: str) -> None:
        """Short codes, a hand-in's own text, or a link that says what the codes are for."""
        linked = [self._library.know(spec_from(code)) for code in codes_in_links(text)]
        if codes_in(text) or text.lstrip().startswith("{"):
            pasted = File("pasted", partial(text.encode, "utf-8", "replace"))
            received = receive([pasted], self._library.specs)
            if not any(each.handed for each in received):
                raise ValueError(received[0].note)  # and the text stays in the box, to be mended
            self._file(received)
        elif linked:
            self.open(linked[0].id)
        else:
            raise ValueError("There is no code in that. A pupil's code starts with SLH.")

    def list_names(self, text: str) -> None:
        self._rosters[self._id] = self._rosters[_LATEST] = Roster(names_in(text)).names

    def forget(self) -> None:
        """Delete this assignment and its hand-ins."""
        self.inbox.clear()
        self._library.forget(self._id)
        self._rosters.pop(self._id, None)
        self.open(next((saved.id for saved in self._library), ""))

    def screen(self) -> Json:
        done, total = self.inbox.progress
        return {
            "id": self._id,
            "progress": [done, total],
            "notice": self._notice,
            "roster": self._names_for(self._id),
            "report": self.marksheet.to_json() if done == total else None,
        }

    def _file(self, received: list[Received]) -> None:
        """Open the assignment that most of the files are for. Any that is unreadable goes there."""
        specs = [each.handed.spec for each in received if each.handed]
        titles = {spec.id: self._library.know(spec).title for spec in specs}
        counts = Counter(spec.id for spec in specs)
        self.open(max(counts, key=lambda key: (counts[key], key == self._id), default=self._id))
        for each in received:
            self._inbox_for(each.handed.spec.id if each.handed else self._id).add(each)
        self._rosters |= {key: names for key in counts if (names := self._names_for(key))}
        if others := [f'{n} under "{titles[key]}"' for key, n in counts.items() if key != self._id]:
            self._notice = f"Some are for other assignments. You will find {listed(others)}."

    def _names_for(self, assignment_id: str) -> list[str]:
        return self._rosters.get(assignment_id, self._rosters.get(_LATEST, []))

    def _inbox_for(self, assignment_id: str) -> Inbox:
        if assignment_id not in self._inboxes:
            self._inboxes[assignment_id] = Inbox(assignment_id, self._autosave)
        return self._inboxes[assignment_id]
