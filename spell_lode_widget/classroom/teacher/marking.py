"""The third step: hand-ins come in, are filed under their assignments, and are marked."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.links import codes_in_links
from spell_lode_widget.classroom.report.gathering import File, files_among
from spell_lode_widget.classroom.report.receiving import Received, receive
from spell_lode_widget.classroom.report.roster import Roster, names_in
from spell_lode_widget.classroom.short_code import codes_in
from spell_lode_widget.classroom.teacher.inbox import Inbox
from spell_lode_widget.classroom.teacher.library import Library
from spell_lode_widget.classroom.teacher.marksheet import Marksheet
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.session.autosave import Autosave


class Marking:
    """One set of boards is open at a time, and is named by its `deal`."""

    def __init__(self, library: Library, autosave: Autosave, deal: str, roster: Roster) -> None:
        self._library, self._autosave = library, autosave
        self.deal, self.roster = deal, roster
        self._inboxes: dict[str, Inbox] = {}
        self._notice: str | None = None

    @property
    def inbox(self) -> Inbox:
        return self._inbox_for(self.deal)

    @property
    def marksheet(self) -> Marksheet:
        return Marksheet(self.inbox.entries, self.roster)

    def open(self, deal: str) -> None:
        self.deal, self._notice = deal, None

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
            self.open(linked[0].deal)
        else:
            raise ValueError("There is no code in that. A pupil's code starts with SLH.")

    def list_names(self, text: str) -> None:
        self.roster = Roster(names_in(text))

    def forget(self) -> None:
        """Delete this assignment and its hand-ins."""
        self.inbox.clear()
        self._library.forget(self.deal)
        self.open(next((saved.deal for saved in self._library), ""))

    def screen(self) -> Json:
        done, total = self.inbox.progress
        return {
            "deal": self.deal,
            "progress": [done, total],
            "notice": self._notice,
            "roster": self.roster.names,
            "report": self.marksheet.to_json() if done == total else None,
        }

    def _file(self, received: list[Received]) -> None:
        """Open the assignment that most of the files are for. Any that is unreadable goes there."""
        specs = [each.handed.spec for each in received if each.handed]
        titles = {spec.deal: self._library.know(spec).title for spec in specs}
        counts = Counter(spec.deal for spec in specs)
        self.open(max(counts, key=lambda d: (counts[d], d == self.deal), default=self.deal))
        for each in received:
            self._inbox_for(each.handed.spec.deal if each.handed else self.deal).add(each)
        if others := [f'{n} under "{titles[d]}"' for d, n in counts.items() if d != self.deal]:
            self._notice = f"Some are for other assignments. You will find {listed(others)}."

    def _inbox_for(self, deal: str) -> Inbox:
        if deal not in self._inboxes:
            self._inboxes[deal] = Inbox(deal, self._autosave)
        return self._inboxes[deal]
