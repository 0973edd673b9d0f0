"""From files to the class's marks, with wrong deals and duplicates flagged."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from spell_lode_widget.classroom.handin import HandIn
from spell_lode_widget.classroom.misspellings import corrections
from spell_lode_widget.classroom.report.contents import Received, unreadable
from spell_lode_widget.classroom.report.marks import Marks, mark
from spell_lode_widget.classroom.report.names import Identity, Roster, Sender
from spell_lode_widget.classroom.spec import AssignmentSpec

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


def assignment_of(
    received: Iterable[Received], given: AssignmentSpec | None
) -> AssignmentSpec | None:
    """The latest version of what was `given`, or else of the assignment that most pupils have."""
    handed = [each.handed for each in received if each.handed]
    pupils = {(each.work.id, each.spec.id): each.spec for each in handed}.values()
    counting = {each: sum(map(each.counts, pupils)) for each in dict.fromkeys(pupils)}
    ids = Counter(each.id for each in pupils)
    spec = given or max(pupils, key=lambda each: (counting[each], ids[each.id]), default=None)
    versions = [each.spec for each in handed if spec and each.spec.id == spec.id]
    return spec and max([spec, *versions], key=lambda each: each.revision)


def entry_for(received: Received, spec: AssignmentSpec | None) -> Entry:
    """Mark a hand-in by playing its moves, against the spelling of an assignment's `spec`."""
    if (handed := received.handed) is None:
        return Entry(received.file, None, [received.note], counted=False)
    spec = spec or handed.spec
    counts = spec.counts(handed.spec)
    if counts and not all(map(spec.current, handed.spec.words)):
        # Two computers may each have edited it, so that neither version leads to the other.
        spec = _with_corrections(spec, corrections(handed.spec.words, spec.words))
    try:
        entry = Entry(received.file, mark(HandIn(spec, handed.work) if counts else handed))
    except ValueError as error:
        return Entry(received.file, None, [unreadable(error)], counted=False)
    if not counts:
        entry.set_aside(f'Wrong deal: other boards, from "{handed.spec.title}".')
    elif handed.spec.id not in spec.ids:
        entry.notes.append("The right boards, but with another title or other rules.")
    return entry


def collect(files: Iterable[Entry], roster: Roster) -> list[Entry]:
    """The entries in the order of their pupils. One counts for each pupil."""
    entries = [replace(entry, notes=[*entry.notes]) for entry in files]
    _join_pupils(_counted(entries), roster)
    _flag_likenesses(_counted(entries))
    return sorted(entries, key=_by_pupil)


def _with_corrections(spec: AssignmentSpec, more: Mapping[str, str]) -> AssignmentSpec:
    return replace(spec, corrections={**more, **spec.corrections})


def _counted(entries: Iterable[Entry]) -> list[tuple[Entry, Marks]]:
    return [(entry, entry.marks) for entry in entries if entry.marks and entry.counted]


def _join_pupils(counted: Sequence[tuple[Entry, Marks]], roster: Roster) -> None:
    """A pupil's latest hand-in counts, with whatever their others add to it."""
    latest_first = sorted(counted, key=lambda pair: pair[1].work.date, reverse=True)
    senders = [Sender(e.file, m.work.id, m.work.name, m.work.renames) for e, m in latest_first]
    rows: dict[str, tuple[Entry, Marks]] = {}
    for (entry, marks), who in zip(latest_first, roster.identify(senders), strict=True):
        entry.marks, entry.identity = replace(marks, work=replace(marks.work, name=who.name)), who
        row, kept = rows.setdefault(who.key, (entry, entry.marks))
        if row is not entry and kept.work.id == marks.work.id and marks.found <= kept.found:
            entry.set_aside(f"Duplicate: {row.file} counts instead.")
        elif row is not entry:
            spec = _with_corrections(kept.spec, marks.spec.corrections)
            merged = kept.work.merged(marks.work, spec)
            row.marks = mark(HandIn(spec, replace(merged, id=kept.work.id, name=row.pupil)))
            rows[who.key] = row, row.marks
            entry.set_aside(f"Joined: its work is in the row of {row.file}.")
        entry.notes += [who.note] * bool(who.note)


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
