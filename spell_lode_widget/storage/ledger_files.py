"""Where a ledger is kept: in a folder that many writers share, or in one file of the user's."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from spell_lode_widget import files
from spell_lode_widget.storage.ledger import Address, Ledger, Line

_SUFFIX = ".jsonl"
_REWRITTEN_RECORDS = 20  # a writer starts another file once its own has more
_MOST_FILES = 40  # in a folder, before they are gathered into one


class LedgerFolder:
    """No file is ever changed. A writer adds one, and only then removes those that it replaces."""

    def __init__(self, ledger: Ledger, folder: Path) -> None:
        self._ledger, self._folder = ledger, folder
        self._read: dict[str, bool] = {}  # whether each file was whole: no other is ever removed
        self._own_file: str | None = None
        self._own_lines: dict[Address, Line] = {}

    def refresh(self) -> None:
        """Take in what other writers have added, or erased."""
        names = {name for name in files.names_in(self._folder) if name.endswith(_SUFFIX)}
        if not self._read.keys() <= names:
            self._ledger.forget()
            self._read, self._own_file, self._own_lines = {}, None, {}
        for name in names - self._read.keys():
            self._read[name] = False
            with suppress(OSError, ValueError):
                lines, lost = self._ledger.read((self._folder / name).read_bytes())
                self._read[name] = not lost
                for line in lines:
                    self._ledger.take(line)

    def write(self, changed: Mapping[Address, Line], purging: bool) -> None:
        whole = [name for name, is_whole in self._read.items() if is_whole]
        gathering = purging or len(whole) > _MOST_FILES
        name, lines = secrets.token_hex(8) + _SUFFIX, {**self._own_lines, **changed}
        files.keep(self._folder / name, self._ledger.content(None if gathering else lines.values()))
        files.flush()
        for replaced in whole if gathering else filter(None, [self._own_file]):
            files.remove(self._folder / replaced)
            del self._read[replaced]
        self._read[name] = True
        sealed = gathering or len(lines) > _REWRITTEN_RECORDS
        self._own_file, self._own_lines = (None, {}) if sealed else (name, lines)


class LedgerFile:
    """The file is merged whenever it has changed, so two computers may share it on a drive."""

    def __init__(self, ledger: Ledger, path: Path) -> None:
        self._ledger, self._path = ledger, path
        self._seen: tuple[int, int, int] | None = None

    def refresh(self) -> None:
        """Raises `ValueError` for a file of another kind or a damaged one, which is left alone."""
        if (stamp := self._stamp()) in (None, self._seen) or not self._path.stat().st_size:
            return
        try:
            lines, lost = self._ledger.read(self._path.read_bytes())
            if lost:
                raise ValueError(
                    "it is damaged. Open it from the page, which reads all that it can."
                )
        except ValueError as error:
            raise ValueError(f"Cannot read {self._path.name}: {error}") from None
        for line in lines:
            self._ledger.take(line)
        self._seen = stamp

    def write(self, changed: Mapping[Address, Line], purging: bool) -> None:
        files.keep(self._path, self._ledger.content())
        files.flush()
        self._seen = self._stamp()

    def _stamp(self) -> tuple[int, int, int] | None:
        with suppress(FileNotFoundError):
            found = self._path.stat()
            return found.st_ino, found.st_size, found.st_mtime_ns
        return None
