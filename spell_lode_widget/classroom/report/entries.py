"""From files to the class's marks, with wrong deals and duplicates flagged."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from spell_lode_widget.classroom.report.contents import Received, unreadable
from spell_lode_widget.classroom.report.marks import Marks, mark, restated
from spell_lode_widget.classroom.report.roster import Roster, account_in
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.core.sentences import listed

_TELLING_MOVES = 30  # two pupils may well make the same first few


@dataclass
class Entry:
    """One file. Only a `counted` one goes into the class's figures.

    If its pupil is `on_roster`, the marks have the roster's name in place of the one typed.
    """

    file: str
    marks: Marks | None
    notes: list[str] = field(default_factory=list)
    counted: bool = True
    on_roster: bool = False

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
        if spec and marks.spec.deal == spec.plain_deal:
            entry.marks = restated(marks, spec)
            entry.notes.append("Made on the boards that this list had before it was dealt in full.")
        if spec and not spec.counts(marks.spec):
            entry.set_aside(f'Wrong deal: other boards, from "{marks.spec.title}".')
        elif spec and marks.spec.id not in spec.ids:
            entry.notes.append("The right boards, but with another title or other rules.")
    marked = [(entry, entry.marks) for entry in entries if entry.marks]
    latest_first = sorted(marked, key=lambda pair: pair[1].work.date, reverse=True)
    _flag_repeats([pair for pair in latest_first if pair[0].counted])
    if roster:
        for entry, marks in marked:
            _find_on(roster, entry, marks)
    _flag_likenesses([pair for pair in marked if pair[0].counted])
    return sorted(entries, key=_by_pupil), spec


def missing_from(entries: Iterable[Entry], roster: Roster) -> tuple[str, ...]:
    return roster.missing(entry.pupil for entry in entries if entry.counted and entry.on_roster)


def _find_on(roster: Roster, entry: Entry, marks: Marks) -> None:
    """The name typed decides. The account that sent the file settles an alias or a first name."""
    account = account_in(entry.file)
    typed, senders = roster.candidates(entry.pupil), roster.candidates(account or "")
    names = [name for name in typed if name in senders] or typed or senders
    if len(names) != 1:
        doubt = f"could be {listed(names, 'or')}" if names else "is not on the list of names"
        entry.notes.append(f'"{entry.pupil}" {doubt}.')
        return
    entry.marks, entry.on_roster = replace(marks, work=replace(marks.work, name=names[0])), True
    if senders and names[0] not in senders:
        entry.notes.append(f"Sent from the account of {account}.")


def _commonest(marked: Sequence[Marks]) -> AssignmentSpec | None:
    """The assignment of the most pupils, however many files each has handed in."""
    pupils = {(marks.work.id, marks.spec.id): marks.spec for marks in marked}.values()
    deals, ids = Counter(each.deal for each in pupils), Counter(each.id for each in pupils)
    counting = {each: deals[each.deal] + deals[each.plain_deal or ""] for each in pupils}
    return max(pupils, key=lambda each: (counting[each], ids[each.id]), default=None)


def _flag_repeats(latest_first: Sequence[tuple[Entry, Marks]]) -> None:
    """Of one pupil's hand-ins of one piece of work, only the latest counts."""
    kept: dict[str, list[tuple[Entry, Marks]]] = {}
    for entry, marks in latest_first:
        same = kept.setdefault(marks.work.id, [])
        if latest := next((each for each, later in same if later.work.replaces(marks.work)), None):
            entry.set_aside(f"Duplicate: {latest.file} counts instead.")
        else:
            same.append((entry, marks))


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
