"""The teacher's own file, which holds every class, and restores or merges them anywhere."""

import zlib
from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.session.feature import Feature, change, query
from spell_lode_widget.storage.ledger import Line

_NOUNS = {"hand-in": "hand-in", "version": "assignment", "draft": "list", "name": "name"}


class FileCopy(TypedDict):
    text: str
    edition: int


class FileState(TypedDict):
    """`name` is None until a file is saved or opened. `lacks` says in words what is not in it.

    It is `current` if it also has every result, which a page could work out again.
    """

    name: str | None
    lacks: str
    current: bool
    edition: int


class FileScreen(TypedDict):
    """`path` names the file where Python keeps it, and then there is no `file` for the page."""

    file: FileState | None
    path: str | None


class OwnFile(Feature):
    """The page writes the file and says so. This remembers which records were in it."""

    def __init__(self, book: Markbook, path: str | None) -> None:
        self._book, self._ledger, self._path = book, book.ledger, path
        self._saved: list[str] = []  # the file's name, and its records' checksums
        self.catch_up()

    def merge(self, name: str, content: bytes) -> str:
        """Take in a file's records, and say in words whether any was damaged."""
        try:
            lines, lost = self._ledger.read(content)
        except ValueError as error:
            raise ValueError(f"Cannot read {name}: {error}") from None
        self._ledger.merge(lines)
        self._ledger.purge()
        self._book.catch_up()
        self._note(name, lines)
        return f" It is damaged, and {counted(lost, 'record')} could not be read." if lost else ""

    def restore(self, name: str, content: bytes) -> None:
        self._book.show("term", notice=f"Opened {name}.{self.merge(name, content)}")

    @query
    def copy_file(self) -> FileCopy:
        return FileCopy(text=self._ledger.content().decode("utf-8"), edition=self._ledger.edition)

    @change
    def note_file_saved(self, name: str, edition: int) -> None:
        if edition == self._ledger.edition:
            self._note(name, self._ledger)

    def screen(self, *, private: bool) -> FileScreen:
        if self._path or not private:
            return FileScreen(file=None, path=self._path if private else None)
        name, checksums = self._saved or (None, "")
        filed = set(checksums.split())
        unfiled = [line for line in self._ledger if _checksum(line) not in filed]
        kinds = [line.address[1] for line in unfiled if line.value is not None]
        nouns = Counter(_NOUNS[kind] for kind in kinds if kind in _NOUNS)
        lacks = listed(counted(n, noun) for noun, n in sorted(nouns.items())) if nouns else ""
        if name and not lacks and len(unfiled) > kinds.count("result"):
            lacks = "your latest changes"
        state = FileState(name=name, lacks=lacks, current=not unfiled, edition=self._ledger.edition)
        return FileScreen(file=state, path=None)

    def catch_up(self) -> bool:
        match self._book.recall("file"):
            case [str(name), str(checksums)]:
                self._saved = [name, checksums]
        return False

    def _note(self, name: str, lines: Iterable[Line]) -> None:
        self._saved = [name, " ".join(map(_checksum, lines))]
        if not self._path:
            self._book.remember("file", self._saved)


def _checksum(line: Line) -> str:
    return f"{zlib.crc32(line.text.encode('utf-8')):x}"
