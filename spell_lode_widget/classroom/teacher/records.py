"""What the teacher's page keeps, as the values of a ledger in which each group is a class."""

from contextlib import suppress
from typing import TypedDict

from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.handin import read_hand_in
from spell_lode_widget.classroom.report.contents import Received, unreadable
from spell_lode_widget.classroom.report.entries import Entry
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.teacher.draft import ListDraft, now
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.records import codes
from spell_lode_widget.records.text import parsed
from spell_lode_widget.storage.ledger import Ledger

FORMAT = "spell-lode-classroom"


class StoredName(TypedDict):
    name: str
    place: int


class StoredVersion(TypedDict):
    """One version of an assignment. Its `words` are here because opening the `code` is slow.

    `practice` is on words that were missed: by the class, or by the one `pupil` whom it is for.
    """

    assignment: str
    revision: int
    code: str
    words: dict[str, str]
    draft: ListDraft
    left_out: dict[str, str]
    practice: bool
    pupil: str | None


class StoredHandIn(TypedDict):
    """A whole hand-in, packed as a `code`, or else a `note` that says why the file holds none."""

    assignment: str
    file: str
    code: str | None
    note: str
    added: str


class StoredResult(TypedDict):
    """What the term needs of a marked hand-in. It holds only `against` one version.

    `sender` is the id of the work, the name and the renames. It is None if the work cannot count.
    """

    against: str
    sender: tuple[str, str, int] | None
    found: list[str]
    misspelt: list[str]


def new_ledger() -> Ledger:
    kinds = {
        "class": str,
        "name": StoredName,
        "choice": tuple[str, str],
        "draft": ListDraft,
        "version": StoredVersion,
        "hand-in": StoredHandIn,
        "result": StoredResult,
    }
    return Ledger(FORMAT, kinds)


def version_of(spec: AssignmentSpec, draft: ListDraft, left_out: dict[str, str]) -> StoredVersion:
    return StoredVersion(
        assignment=spec.id,
        revision=spec.revision,
        code=code_of(spec),
        words={word: spec.written(word) for word in spec.words},
        draft=draft,
        left_out=left_out,
        practice=spec.practice,
        pupil=None,
    )


def spec_in(code: str) -> AssignmentSpec | None:
    """None if there is no code, or it cannot be read. Each hand-in still holds its own."""
    with suppress(RecordError):
        return spec_from(code)
    return None


def packed_hand_in(received: Received, assignment: str) -> StoredHandIn:
    code = codes.packed(parsed(received.handed.content)) if received.handed else None
    return StoredHandIn(
        assignment=assignment, file=received.file, code=code, note=received.note, added=now()
    )


def unpacked_hand_in(stored: StoredHandIn) -> Received:
    try:
        handed = read_hand_in(codes.unpacked(stored["code"])) if stored["code"] else None
    except ValueError as error:
        return Received(stored["file"], note=unreadable(error))
    return Received(stored["file"], handed, stored["note"])


def result_of(entry: Entry, against: str) -> StoredResult:
    if not (entry.counted and (marks := entry.marks)):
        return StoredResult(against=against, sender=None, found=[], misspelt=[])
    return StoredResult(
        against=against,
        sender=(marks.work.id, marks.work.name, marks.work.renames),
        found=sorted(marks.found),
        misspelt=sorted(marks.misspellings),
    )
