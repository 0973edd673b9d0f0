"""One class: its pupils' names, its assignments and their hand-ins."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spell_lode_widget.classroom.report.contents import Received
from spell_lode_widget.classroom.report.names import Identity, Roster, Sender, numbered
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.teacher.draft import ListDraft, draft_of, now
from spell_lode_widget.classroom.teacher.records import (
    StoredHandIn,
    StoredName,
    StoredResult,
    StoredVersion,
    packed_hand_in,
    unpacked_hand_in,
    version_of,
)
from spell_lode_widget.files import digest
from spell_lode_widget.storage.ledger import Ledger, Records

FIRST_CLASS = "first"  # the same on every computer, so that their records merge into one class


class Marked(NamedTuple):
    assignment: str
    key: str
    sender: Sender
    pupil: Identity
    result: StoredResult


class SchoolClass:
    """A view of one group of a ledger. A key outlasts its record, so none holds a name.

    `drafts` are the lists and edits that are not shared yet, by their assignment's id.
    """

    def __init__(self, ledger: Ledger, class_id: str) -> None:
        self.id, self._ledger = class_id, ledger
        self.drafts = Records[ListDraft](ledger, class_id, "draft")
        self.results = Records[StoredResult](ledger, class_id, "result")
        self._about = Records[str](ledger, class_id, "class")
        self._names = Records[StoredName](ledger, class_id, "name")
        self._choices = Records[Sequence[str]](ledger, class_id, "choice")
        self._versions = Records[StoredVersion](ledger, class_id, "version")
        self._hand_ins = Records[StoredHandIn](ledger, class_id, "hand-in")

    @property
    def name(self) -> str:
        return self._about.get("name", "My class")

    def rename(self, name: str) -> None:
        self._about["name"] = name

    def roster(self) -> Roster:
        listed = sorted((each["place"], each["name"]) for each in self._names.values())
        return Roster((name for _, name in listed), self.choices())

    def list_names(self, names: Iterable[str], instead_of: Iterable[str] = ()) -> None:
        """Replace only the names that the teacher saw, since another tab may have added some."""
        labels: list[str] = []
        for name in Roster(names).names:
            labels.append(numbered(name, labels))
        gone = set(instead_of) - set(labels)
        Roster({*self.roster().names, *labels} - gone)  # which refuses too many
        for name in gone:
            self._names.pop(digest(name), None)
            self._ledger.purge()
        for place, name in enumerate(labels):
            self._names[digest(name)] = StoredName(name=name, place=place)

    def choices(self) -> dict[str, str]:
        """The pupils that the teacher has chosen, as `Roster` takes them."""
        return {each[0]: each[1] for each in self._choices.values()}

    def choose(self, typed: str, pupil: str | None) -> None:
        if pupil is None:
            self._choices.pop(digest(typed), None)
        else:
            self._choices[digest(typed)] = [typed, pupil]

    def marked(self) -> list[Marked]:
        """Every hand-in whose result counts, with its pupil."""
        roster, found = self.roster(), []
        for assignment, hand_ins in self.hand_ins().items():
            senders = {
                key: Sender(stored["file"], *result["sender"])
                for key, stored in hand_ins.items()
                if (result := self.results.get(key)) and result["sender"]
            }
            for key, pupil in zip(senders, roster.identify([*senders.values()]), strict=True):
                found.append(Marked(assignment, key, senders[key], pupil, self.results[key]))
        return found

    def assignments(self) -> dict[str, StoredVersion]:
        """The latest version of each one that has been shared, in the order that they were."""
        versions = sorted(self._versions.values(), key=lambda each: each["revision"])
        latest = {each["assignment"]: each for each in versions}
        return dict(sorted(latest.items(), key=lambda pair: (pair[1]["draft"]["date"], pair[0])))

    def keep(self, version: StoredVersion) -> None:
        self._versions[_key_of(version)] = version
        self.drafts.pop(version["assignment"], None)

    def supply(self, version: StoredVersion) -> None:
        """Keep a version from elsewhere, unless it is here or is merged in with its own draft."""
        self._versions.supply(_key_of(version), version)

    def know(
        self, spec: AssignmentSpec, date: str | None = None, *, replacing: bool = False
    ) -> None:
        """Keep the assignment in a link or a hand-in, unless that version or a later is here."""
        known = self.assignments().get(spec.id)
        if known and known["revision"] >= spec.revision + replacing:
            return
        version = version_of(spec, draft_of(spec), {})
        version["draft"]["date"] = known["draft"]["date"] if known else date or now()
        if known:
            version["practice"], version["pupil"] = known["practice"], known["pupil"]
        if replacing and known and known["code"] != version["code"]:
            self.keep(version)
        self.supply(version)

    def hand_ins(self) -> dict[str, dict[str, StoredHandIn]]:
        """By assignment and key. A pupil's second file has the first's name, so it is numbered."""
        found: dict[str, dict[str, StoredHandIn]] = {}
        names: dict[str, set[str]] = {}
        for key, each in sorted(self._hand_ins.items(), key=lambda p: (p[1]["added"], p[0])):
            taken = names.setdefault(each["assignment"], set())
            taken.add(file := numbered(each["file"], taken))
            found.setdefault(each["assignment"], {})[key] = {**each, "file": file}
        return found

    def take(self, received: Received, assignment: str) -> None:
        """Keep a file under its own assignment, or else this one. A second copy changes nothing."""
        if handed := received.handed:
            self.know(handed.spec, handed.work.date.isoformat())
        stored = packed_hand_in(received, handed.spec.id if handed else assignment)
        about = stored["assignment"], received.file, received.note, handed and handed.work.to_json()
        self._hand_ins.setdefault(digest(repr(about)), stored)

    def adopt_strays(self) -> None:
        """Bring back an assignment that was deleted here while work was added to it elsewhere."""
        known = self.assignments()
        for stored in self._hand_ins.values():
            if stored["assignment"] not in known and (handed := unpacked_hand_in(stored).handed):
                self.know(handed.spec, stored["added"])

    def remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._hand_ins.pop(key, None)
            self.results.pop(key, None)
        self._ledger.purge()

    def delete_assignment(self, assignment: str) -> None:
        self.remove(self.hand_ins().get(assignment, ()))
        self.drafts.pop(assignment, None)
        for key, version in list(self._versions.items()):
            if version["assignment"] == assignment:
                del self._versions[key]

    def delete(self) -> None:
        for line in [line for line in self._ledger if line.address[0] == self.id]:
            self._ledger.put(line.address, None)
        self._ledger.purge()


def _key_of(version: StoredVersion) -> str:
    return f"{version['assignment']} {version['revision']}"
