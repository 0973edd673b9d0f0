"""Converts a store that has a file for each assignment and hand-in, and no classes, to records."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from spell_lode_widget import files
from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.handin import read_hand_in
from spell_lode_widget.classroom.report.contents import Received
from spell_lode_widget.classroom.teacher.records import version_of
from spell_lode_widget.classroom.teacher.school_class import FIRST_CLASS, SchoolClass
from spell_lode_widget.core.json import Json
from spell_lode_widget.storage.json_folder import JsonFolder
from spell_lode_widget.storage.ledger import Ledger

Converted: TypeAlias = tuple[JsonFolder, str]

_PRACTICE = re.compile(r": practice(?: for (.+))?$")
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


def convert(root: Path, ledger: Ledger, remember: Callable[[str, object], None]) -> list[Converted]:
    """Each assignment had its own names. Those that share most of them become one class.

    It returns the files to `remove` once the records are saved. A damaged one is not among them.
    """
    converted: list[Converted] = []
    page, rosters = JsonFolder(root).get("page") or {}, {}
    with suppress(*_DAMAGE):
        rosters = dict(page["marking"]["rosters"])
    assignments = sorted(_values(root / "assignments"), key=lambda each: str(each[2].get("date")))
    for folder, key, saved in assignments:
        with suppress(*_DAMAGE):
            owner = _class_of(ledger, rosters.get(key, rosters.get("", [])))
            draft = saved["draft"] | {"date": saved["date"]}
            practice = _PRACTICE.search(saved["title"])
            version = version_of(spec_from(saved["code"]), draft, saved["left_out"])
            owner.supply({**version, "practice": bool(practice), "pupil": practice and practice[1]})
            converted.append((folder, key))
    owners = {
        files.digest(key): (owner, key)
        for owner in (SchoolClass(ledger, group) for group in ledger.groups())
        for key in owner.assignments()
    }
    for name in files.names_in(root / "hand-ins"):
        owner, assignment = owners.get(name, (SchoolClass(ledger, FIRST_CLASS), ""))
        for folder, key, kept in _values(root / "hand-ins" / name):
            with suppress(*_DAMAGE):
                handed = read_hand_in(kept["text"].encode("utf-8")) if kept["text"] else None
                owner.take(Received(kept["file"], handed, kept["note"]), assignment)
                converted.append((folder, key))
    with suppress(*_DAMAGE):
        remember("site", page["site"])
        owner = _class_of(ledger, rosters.get("", []))
        remember("class", owner.id)
        if page["draft"]["rows"] and not any(key == page["shared"] for _, key in owners.values()):
            owner.drafts.supply(files.digest(repr(page))[:8], page["draft"] | {"date": ""})
        converted.append((JsonFolder(root), "page"))
    return converted


def remove(converted: Iterable[Converted]) -> None:
    for folder, key in converted:
        folder.remove(key)


def _values(path: Path) -> Iterator[tuple[JsonFolder, str, Json]]:
    folder = JsonFolder(path)
    return ((folder, key, v) for key, v in folder.everything().items() if isinstance(v, dict))


def _class_of(ledger: Ledger, names: list[str]) -> SchoolClass:
    first = SchoolClass(ledger, FIRST_CLASS)
    classes = [first, *(SchoolClass(ledger, each) for each in sorted(ledger.groups() - {first.id}))]
    for each in classes:
        known = each.roster().names
        if not (known and names) or 2 * len({*known} & {*names}) > min(len(known), len(names)):
            break
    else:
        each = SchoolClass(ledger, files.digest(repr(names))[:8])
        each.rename(f"Class {len(classes) + 1}")
    each.list_names(names)
    return each
