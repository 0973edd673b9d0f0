"""Small records that merge, so that two tabs, two computers and a saved file lose nothing.

A record has a group, a kind, a key and a time. Of two copies the later one stands, and a removal is
a record with no value. So merging is a union, and its order does not matter. In a file, each is
a line of JSON.
"""

import json
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias, TypeVar

from spell_lode_widget.core.json import count_in, required
from spell_lode_widget.core.shapes import shape_of
from spell_lode_widget.records.text import check_version, parsed

T = TypeVar("T")
Address: TypeAlias = tuple[str, str, str]  # a group, a kind and a key

VERSION = 1


class Line(NamedTuple):
    """One record. The text breaks a tie between two of one time."""

    time: int
    text: str
    address: Address
    value: Any


class Ledger:
    """Records in memory. `kinds` has the type of each kind, and `format_name` heads every file."""

    def __init__(self, format_name: str, kinds: Mapping[str, Any]) -> None:
        self._format = format_name
        self._shapes = {kind: shape_of(each) for kind, each in kinds.items()}
        self._lines: dict[tuple[str, str], dict[str, Line]] = {}
        self._unsaved: dict[Address, Line] = {}
        self._purging = False
        self.edition = 0  # rises with every change

    def __iter__(self) -> Iterator[Line]:
        return (line for lines in self._lines.values() for line in lines.values())

    def groups(self) -> set[str]:
        return {line.address[0] for line in self if line.value is not None}

    def lines(self, group: str, kind: str) -> Mapping[str, Line]:
        return self._lines.get((group, kind), {})

    def put(self, address: Address, value: object, *, yielding: bool = False) -> None:
        """Write a record. A `yielding` one gives way to any copy that is merged in later."""
        group, kind, key = address
        earlier = self.lines(group, kind).get(key)
        if earlier and earlier.value == value:
            return
        # A computer whose clock is slow must still be able to change what it sees.
        now = max(0 if yielding else time.time_ns() // 1000, earlier.time + 1 if earlier else 0)
        record = {"group": group, "kind": kind, "key": key, "time": now, "value": value}
        self.merge([self._line(json.dumps(record, separators=(",", ":")))])

    def merge(self, lines: Iterable[Line]) -> None:
        self._unsaved |= {line.address: line for line in lines if self.take(line)}

    def purge(self) -> None:
        """At the next save, wipe from the disk what has been removed or replaced."""
        self._purging = True

    def content(self, lines: Iterable[Line] | None = None) -> bytes:
        """A file of some lines, or of all."""
        texts = [line.text for line in (self if lines is None else lines)]
        header = json.dumps({"format": self._format, "version": VERSION, "records": len(texts)})
        return "\n".join([header, *texts, ""]).encode("utf-8")

    def read(self, content: bytes) -> tuple[list[Line], int]:
        """A file's sound lines, and how many are damaged or cut off. Raises `ValueError`."""
        first, *texts = re.split("[\r\n]+", content.decode("utf-8-sig", "replace").strip())
        if self._format not in first or (header := parsed(first)).get("format") != self._format:
            raise ValueError("it is not a file that this page saved.")
        check_version(header, VERSION)
        lines = []
        for text in texts:
            with suppress(ValueError):
                lines.append(self._line(text.strip()))
        return lines, max(count_in(header, "records") - len(lines), 0)

    def take(self, line: Line) -> bool:
        """Merge a line that is saved already. Say whether it was news."""
        group, kind, key = line.address
        lines = self._lines.setdefault((group, kind), {})
        if key in lines and lines[key][:2] >= line[:2]:
            return False
        lines[key] = line
        self.edition += 1
        return True

    def forget(self) -> None:
        """Drop all that is saved, to read it afresh."""
        self._lines = {}
        for line in self._unsaved.values():
            self.take(line)
        self.edition += 1

    def save(self, write: Callable[[Mapping[Address, Line], bool], None]) -> None:
        """Hand what has changed to a writer, with whether to `purge`."""
        if self._unsaved:
            write(self._unsaved, self._purging)
            self._unsaved, self._purging = {}, False

    def _line(self, text: str) -> Line:
        """A kind that this release does not know is kept unread."""
        record = parsed(text)
        group, kind, key = (required(record, name, str) for name in ("group", "kind", "key"))
        if (value := record.get("value")) is not None and kind in self._shapes:
            self._shapes[kind].check(value, kind)
        return Line(required(record, "time", int), text, (group, kind, key), value)


class Records(MutableMapping[str, T]):
    """One group's records of one kind, as a dict."""

    def __init__(self, ledger: Ledger, group: str, kind: str) -> None:
        self._ledger, self._group, self._kind = ledger, group, kind

    def __getitem__(self, key: str) -> T:
        value: T | None = self._ledger.lines(self._group, self._kind)[key].value
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: T) -> None:
        self._ledger.put((self._group, self._kind, key), value)

    def __delitem__(self, key: str) -> None:
        self._ledger.put((self._group, self._kind, key), None)

    def __iter__(self) -> Iterator[str]:
        lines = self._ledger.lines(self._group, self._kind)
        return iter([key for key, line in lines.items() if line.value is not None])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def supply(self, key: str, value: T) -> None:
        """Fill a gap, with a value that gives way to one that was set anywhere."""
        if key not in self:
            self._ledger.put((self._group, self._kind, key), value, yielding=True)
