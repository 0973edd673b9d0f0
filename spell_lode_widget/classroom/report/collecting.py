"""From a folder of files to the class's marks, with wrong deals and duplicates flagged."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from spell_lode_widget import files
from spell_lode_widget.classroom.handin import read_hand_in
from spell_lode_widget.classroom.report.marking import Marks, mark
from spell_lode_widget.classroom.spec import AssignmentSpec, one_line
from spell_lode_widget.core.errors import RecordError

MOST_FILES = 10_000
CSV_NAME = "report.csv"

_CLUTTER = (CSV_NAME, "desktop.ini", "thumbs.db", "__macosx")
_TELLING_MOVES = 30  # two pupils may well make the same first few


@dataclass
class Entry:
    """One file. Only a `counted` one goes into the class's figures."""

    file: str
    marks: Marks | None
    notes: list[str] = field(default_factory=list)
    counted: bool = True

    def set_aside(self, note: str) -> None:
        self.notes.append(note)
        self.counted = False


def hand_in_paths(root: Path) -> list[Path]:
    """Every file but those that a system or a report leaves behind."""
    if not root.is_dir():
        cure = " Unzip it first." if root.suffix.lower() == ".zip" else ""
        raise NotADirectoryError(f"{root} is not a folder of hand-ins.{cure}")
    paths = []
    for path in _walk(root):
        paths.append(path)
        if len(paths) > MOST_FILES:
            raise ValueError(
                f"{root} has over {MOST_FILES:,} files. Name the hand-ins' own folder."
            )
    return sorted(paths)


def mark_file(path: Path, root: Path) -> Entry:
    name = one_line(path.relative_to(root).as_posix())
    try:
        if not path.is_file():
            raise RecordError("it is not a file, or not a folder that can be opened.")
        return Entry(name, mark(read_hand_in(files.read_limited(path))))
    except (RecordError, OSError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        return Entry(name, None, [one_line(f"Unreadable: {cause}")], counted=False)


def collect(
    entries: list[Entry], given: AssignmentSpec | None
) -> tuple[list[Entry], AssignmentSpec | None]:
    """The entries by pupil, each with its notes, and the assignment that they are judged by."""
    marked = [(entry, entry.marks) for entry in entries if entry.marks]
    spec = given or _commonest([marks for _, marks in marked])
    for entry, marks in marked:
        if spec and marks.spec.deal != spec.deal:
            entry.set_aside(f'Wrong deal: other boards, from "{marks.spec.title}".')
        elif spec and marks.spec.id != spec.id:
            entry.notes.append("The right boards, but with another title or other rules.")
    latest_first = sorted(marked, key=lambda pair: pair[1].work.date, reverse=True)
    _flag_repeats([pair for pair in latest_first if pair[0].counted])
    _flag_likenesses([pair for pair in marked if pair[0].counted])
    return sorted(entries, key=_by_pupil), spec


def _walk(root: Path) -> Iterator[Path]:
    refused: list[OSError] = []
    for folder, folders, names in os.walk(root, onerror=refused.append):
        folders[:] = filter(_is_wanted, folders)
        yield from (Path(folder, name) for name in names if _is_wanted(name))
    yield from (Path(error.filename) for error in refused)


def _is_wanted(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in _CLUTTER


def _commonest(marked: Sequence[Marks]) -> AssignmentSpec | None:
    """The assignment of the most pupils, however many files each has handed in."""
    pupils = {(marks.work.id, marks.spec.id): marks.spec for marks in marked}.values()
    deals, ids = Counter(each.deal for each in pupils), Counter(each.id for each in pupils)
    return max(pupils, key=lambda each: (deals[each.deal], ids[each.id]), default=None)


def _flag_repeats(latest_first: Sequence[tuple[Entry, Marks]]) -> None:
    """Of one pupil's hand-ins of one piece of work, only the latest counts."""
    kept: dict[tuple[str, str], Entry] = {}
    for entry, marks in latest_first:
        latest = kept.setdefault((marks.work.id, marks.work.name.casefold()), entry)
        if latest is not entry:
            entry.set_aside(f"Duplicate: {latest.file} counts instead.")


def _flag_likenesses(counted: Sequence[tuple[Entry, Marks]]) -> None:
    """Both files are flagged and both count, since only the teacher can tell what happened."""
    groups: dict[tuple[str, object], list[Entry]] = {}
    for entry, marks in counted:
        moves = tuple(played.moves for played in marks.work.rounds)
        traits: dict[str, object] = {"work": marks.work.id, "name": marks.work.name.casefold()}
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
    name = entry.marks.work.name.casefold() if entry.marks else ""
    return entry.marks is None, name, not entry.counted, entry.file
