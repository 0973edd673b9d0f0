"""The one writer of files in users' folders. It never destroys a user's own work.

A file that the user named replaces only a file of the same kind. A file whose name this package
chose replaces only what was written there before, unedited: its folder keeps a list of checksums.
Nothing replaces a file that it was made from.
"""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spell_lode_widget import files

Files = dict[str, bytes]  # by their paths within a folder

WRITTEN = ".spell-lode-files.json"


@dataclass(frozen=True)
class Kind:
    """A kind of file: what a message calls one, and a test of a file's bytes."""

    name: str
    matches: Callable[[bytes], object]


@dataclass(frozen=True)
class NamedFile:
    """A file to write where the user asked for it."""

    path: Path
    content: bytes
    kind: Kind
    make_folder: bool = True

    def check(self, inputs: set[Path]) -> None:
        if not self.path.exists():
            return
        _require_no_input(self.path, inputs)
        found = files.read_limited(self.path) if self.path.is_file() else None
        if found is None or not (found in (b"", self.content) or self.kind.matches(found)):
            raise FileExistsError(
                f"{self.path} exists already and is not {self.kind.name}, so nothing was written. "
                "Choose another name."
            )

    def write(self, inputs: set[Path]) -> None:
        (files.keep if self.make_folder else files.write_whole)(self.path, self.content)


@dataclass(frozen=True)
class Folder:
    """Files whose names this package chose. Earlier ones stay, but for those that are obsolete."""

    path: Path
    contents: Files
    is_obsolete: Callable[[str], object] = lambda _: False

    def check(self, inputs: set[Path]) -> None:
        written = written_in(self.path)
        for name, content in self.contents.items():
            path = self.path / name
            if not path.exists() or (found := _checksum_at(path)) == _checksum(content):
                continue
            _require_no_input(path, inputs)
            if found not in written.get(name, []):
                why = "was edited after it was written" if name in written else "may be your own"
                raise FileExistsError(
                    f"{path} {why}, so nothing was written. Move or delete it, or write elsewhere."
                )

    def write(self, inputs: set[Path]) -> None:
        written = written_in(self.path)
        sums = {name: _checksum(content) for name, content in self.contents.items()}
        changed = [name for name in sums if _checksum_at(self.path / name) != sums[name]]
        # Until the end the list allows both versions, so an interrupted run can be repeated.
        self._save_list(written | {n: [*written.get(n, []), sums[n]] for n in changed})
        for name in changed:
            files.keep(self.path / name, self.contents[name])
            written[name] = [sums[name]]
        for name in filter(self.is_obsolete, written.keys() - sums.keys()):
            path = self.path / name
            if _checksum_at(path) in written.pop(name) and path.resolve() not in inputs:
                self._remove(name)
        self._save_list(written)
        with suppress(OSError):
            self.path.rmdir()  # if nothing is left in it

    def _remove(self, name: str) -> None:
        """Remove a file, and the folders that it leaves empty."""
        (self.path / name).unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (self.path / parent).rmdir()

    def _save_list(self, written: dict[str, list[str]]) -> None:
        if written:
            files.keep(self.path / WRITTEN, json.dumps(written, indent=0, sort_keys=True).encode())
        else:
            files.remove(self.path / WRITTEN)


def write_outputs(*outputs: NamedFile | Folder, inputs: Iterable[Path] = ()) -> None:
    """Write every file, or raise `FileExistsError` before writing any."""
    sources = {path.resolve() for path in inputs}
    for output in outputs:
        output.check(sources)
    for output in outputs:
        output.write(sources)


def written_in(folder: Path) -> dict[str, list[str]]:
    """The checksums of the files that were written in a folder, by name."""
    try:
        listed = json.loads((folder / WRITTEN).read_bytes())
        return {name: list(sums) for name, sums in listed.items() if _is_within(name, folder)}
    except (OSError, ValueError, TypeError, AttributeError):  # missing, or damaged as by a merge
        return {}


def is_users_own(folder: Path, name: str) -> bool:
    """Whether a folder has a file of this name that was not written there, or has been edited."""
    path = folder / name
    return path.exists() and _checksum_at(path) not in written_in(folder).get(name, [])


def _require_no_input(path: Path, inputs: set[Path]) -> None:
    if any(source.exists() and source.samefile(path) for source in inputs):
        raise FileExistsError(
            f"{path} is one of the files that were read, so nothing was written. Write elsewhere."
        )


def _is_within(name: str, folder: Path) -> bool:
    return (folder / name).resolve().is_relative_to(folder.resolve())


def _checksum_at(path: Path) -> str:
    return _checksum(path.read_bytes()) if path.is_file() else ""


def _checksum(content: bytes) -> str:
    return files.digest(content.replace(b"\r\n", b"\n"))  # git may have changed the line ends
