"""From files to the class's marks, with wrong deals and duplicates flagged."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from spell_lode_widget.classroom.handin import HandIn
from spell_lode_widget.classroom.report.contents import Received, unreadable
from spell_lode_widget.classroom.report.marks import Marks, mark
from spell_lode_widget.classroom.report.names import Identity, Roster, Sender
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.work import Work

_TELLING_MOVES = 30  # two pupils may well make the same first few


@dataclass
class Entry:
    """One file. Only a `counted` one goes into the class's figures.

    Once its pupil's `identity` is known, the marks have that name in place of the one typed.
    """

    file: str
    marks: Marks | None
    notes: list[str] = field(default_factory=list)
    counted: bool = True
    identity: Identity | None = None

    @property
    def pupil(self) -> str:
        return self.marks.work.name if self.marks else ""

    def set_aside(self, note: str) -> None:
        self.notes.append(note)
        self.counted = False


def entry_for(received: Received) -> Entry:
    """Mark a hand-in, by playing its moves."""
    if received.handed is None:
        return Entry(received.file, None, [received.note], counted=False)
    try:
        return Entry(received.file, mark(received.handed))
    except ValueError as error:
        return Entry(received.file, None, [unreadable(error)], counted=False)


def collect(
    files: Iterable[Entry], given: AssignmentSpec | None, roster: Roster | None = None
) -> tuple[list[Entry], AssignmentSpec | None]:
    """The entries by pupil, each with its notes, and the assignment that they are judged by."""
    entries = [replace(entry, notes=[*entry.notes]) for entry in files]
    marked = [(entry, entry.marks) for entry in entries if entry.marks]
    spec = given or _commonest([marks for _, marks in marked])
    for entry, marks in marked:
        if spec and spec.counts(marks.spec) and marks.spec.words != spec.words:
            entry.marks = mark(HandIn(spec, marks.work))
        if spec and not spec.counts(marks.spec):
            entry.set_aside(f'Wrong deal: other boards, from "{marks.spec.title}".')
        elif spec and marks.spec.id not in spec.ids:
            entry.notes.append("The right boards, but with another title or other rules.")
    marked = [(entry, entry.marks) for entry in entries if entry.marks]
    _join_pupils([pair for pair in marked if pair[0].counted], roster or Roster())
    marked = [(entry, entry.marks) for entry in entries if entry.marks]
    _flag_likenesses([pair for pair in marked if pair[0].counted])
    return sorted(entries, key=_by_pupil), spec


def missing_from(entries: Iterable[Entry], roster: Roster) -> tuple[str, ...]:
    pupils = (entry.identity for entry in entries if entry.counted)
    return roster.missing(who.name for who in pupils if who and who.on_roster)


def _commonest(marked: Sequence[Marks]) -> AssignmentSpec | None:
    """The assignment of the most pupils, however many files each has handed in."""
    pupils = {(marks.work.id, marks.spec.id): marks.spec for marks in marked}.values()
    counting = {each: sum(map(each.counts, pupils)) for each in dict.fromkeys(pupils)}
    ids = Counter(each.id for each in pupils)
    return max(pupils, key=lambda each: (counting[each], ids[each.id], each.revision), default=None)


def _join_pupils(counted: Sequence[tuple[Entry, Marks]], roster: Roster) -> None:
    """A pupil's latest hand-in counts, with whatever their others add to it."""
    latest_first = sorted(counted, key=lambda pair: pair[1].work.date, reverse=True)
    senders = [sender_of(entry.file, marks.work) for entry, marks in latest_first]
    rows: dict[str, tuple[Entry, Marks]] = {}
    for (entry, marks), who in zip(latest_first, roster.identify(senders), strict=True):
        entry.marks, entry.identity = replace(marks, work=replace(marks.work, name=who.name)), who
        row, kept = rows.setdefault(who.key, (entry, entry.marks))
        if row is not entry and kept.work.id == marks.work.id and marks.found <= kept.found:
            entry.set_aside(f"Duplicate: {row.file} counts instead.")
        elif row is not entry:
            merged = kept.work.merged(marks.work, kept.spec)
            row.marks = mark(HandIn(kept.spec, replace(merged, id=kept.work.id, name=row.pupil)))
            rows[who.key] = row, row.marks
            entry.set_aside(f"Joined: its work is in the row of {row.file}.")
        entry.notes += [who.note] * bool(who.note)


def sender_of(file: str, work: Work) -> Sender:
    return Sender(file, work.id, work.name, work.renames)


def _flag_likenesses(counted: Sequence[tuple[Entry, Marks]]) -> None:
    """Both files are flagged and both count, since only the teacher can tell what happened."""
    groups: dict[tuple[str, object], list[Entry]] = {}
    for entry, marks in counted:
        moves = tuple(played.moves for played in marks.work.rounds)
        traits: dict[str, object] = {"work": marks.work.id, "name": entry.pupil.casefold()}
        if sum(map(len, moves)) >= _TELLING_MOVES:
            traits["moves"] = moves
        for trait in traits.items():
            groups.setdefault(trait, []).append(entry)
    flagged = set()
    for (what, _), group in groups.items():
        for entry in group if len(group) > 1 else ():
            other = group[entry is group[0]]
            if (entry.file, other.file) not in flagged:
                flagged.add((entry.file, other.file))
                entry.notes.append(f"Duplicate: the same {what} as {other.file}.")


def _by_pupil(entry: Entry) -> tuple[bool, str, bool, str]:
    return entry.marks is None, entry.pupil.casefold(), not entry.counted, entry.file
