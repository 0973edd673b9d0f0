"""A stack of games' ids, the latest on top, whose top is found as fast however tall it grows.

Each entry is an empty file, so kernels share a stack with no lock. Entries are kept in pages, one
folder each, and only the top page is ever listed in full.
"""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from spell_lode_widget import files

_PAGE_SIZE = 100
_PAGE = re.compile(r"[0-9]{6}")
_ENTRY = re.compile(r"[0-9]{20}-[0-9a-f]{24}")


class RecentGames:
    """An id may be in the stack more than once, and an entry may be stale. Its reader checks."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __iter__(self) -> Iterator[tuple[str, Path]]:
        """Each id with its entry, from the top down."""
        for name in _latest_first(self._folder, _PAGE):
            page = self._folder / name
            for entry in _latest_first(page, _ENTRY):
                yield entry[21:], page / entry

    def put(self, record_id: str) -> None:
        """Put an id on top, under a new name: nobody who found the old one stale can remove it."""
        page, entries = self._top()
        tick = max(time.time_ns(), int(entries[0][:20]) + 1 if entries else 0)
        name = f"{tick:020}-{record_id}"
        if earlier := next((entry for entry in entries if entry.endswith(record_id)), None):
            with suppress(FileNotFoundError):
                (page / earlier).rename(page / name)
                return
        if len(entries) >= _PAGE_SIZE:
            page = page.with_name(f"{int(page.name) + 1:06}")
        _create(page / name)

    def take(self, record_id: str) -> None:
        """Remove an id from the top page. Lower entries go when a reader finds them stale."""
        page, entries = self._top()
        for entry in entries:
            if entry.endswith(record_id):
                self.discard(page / entry)

    def discard(self, entry: Path) -> None:
        """Remove an entry, and its page if that leaves it empty."""
        files.remove(entry)
        with suppress(OSError):
            entry.parent.rmdir()

    def _top(self) -> tuple[Path, list[str]]:
        page = self._folder / next(iter(_latest_first(self._folder, _PAGE)), "000000")
        return page, _latest_first(page, _ENTRY)


def _latest_first(folder: Path, pattern: re.Pattern[str]) -> list[str]:
    return sorted(filter(pattern.fullmatch, files.names_in(folder)), reverse=True)


def _create(entry: Path) -> None:
    for _ in range(10):  # another kernel may remove the page while it is still empty
        with suppress(FileNotFoundError, FileExistsError):
            entry.parent.mkdir(parents=True, exist_ok=True)
            entry.touch()
            return
    entry.touch()
