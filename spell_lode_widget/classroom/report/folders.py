"""The files that a class handed in, out of folders and zips. Nothing is unpacked to the disk."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NoReturn

from spell_lode_widget import files
from spell_lode_widget.classroom.handin import MOST_BYTES
from spell_lode_widget.core.limits import MB

MOST_FILES = 10_000
MOST_ZIP_BYTES = 100 * MB  # packed, and also what is read of it unpacked
CSV_NAME = "report.csv"

_CLUTTER = ("desktop.ini", "thumbs.db", "__macosx")
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)


@dataclass(frozen=True)
class File:
    """`name` is the path from the top. `read` raises `ValueError` or `OSError` with the cause."""

    name: str
    read: Callable[[], bytes]


def gather(root: Path) -> list[File]:
    """Every file in a folder or a zip, but those that a system or a report leaves behind."""
    if root.is_dir():
        return _limited(_in_folder(root, "", set()), root.name)
    if not (is_zip(root.name) and root.is_file()):
        raise NotADirectoryError(f"{root} is not a folder or a zip of hand-ins.")
    return unzip(root.name, _zip_bytes(root))


def files_among(uploaded: Iterable[tuple[str, bytes]]) -> list[File]:
    """What `gather` would find in a folder of these files, each given by its name and content."""
    found: list[File] = []
    allowance = _Allowance()
    for name, content in uploaded:
        if is_wanted(name):
            file = File(name, partial(bytes, content))
            found += _opened(file, allowance, depth=1) if is_zip(name) else [file]
    return _limited(found, "That")


def unzip(name: str, content: bytes) -> list[File]:
    """The files in a zip, and in any zip that a pupil put in it. Raises `ValueError`."""
    try:
        return _limited(_in_zip(content, "", _Allowance(), depth=1), "it")
    except ValueError as error:
        raise ValueError(f"Cannot read {name}: {error}") from None


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_wanted(name: str) -> bool:
    """Whether a path is free of hidden names, lock files and the like."""
    parts = (part for part in PurePosixPath(name).parts if part != "..")
    clutter = any(part.startswith((".", "~$")) or part.lower() in _CLUTTER for part in parts)
    return not clutter and not name.lower().endswith(CSV_NAME)


def _limited(found: Iterable[File], place: str) -> list[File]:
    gathered = list(islice(found, MOST_FILES + 1))
    if len(gathered) > MOST_FILES:
        raise _too_many(place)
    return sorted(gathered, key=lambda file: file.name)


def _too_many(place: str) -> ValueError:
    return ValueError(f"{place} has over {MOST_FILES:,} files. Choose only the hand-ins.")


def _in_folder(folder: Path, prefix: str, seen: set[Path]) -> Iterator[File]:
    """Links are followed. Each real folder is read once, so a loop of them ends."""
    if (real := folder.resolve()) in seen:
        return
    seen.add(real)
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (os.path.islink(path), path))  # noqa: PTH114
    except OSError as error:
        yield File(prefix.rstrip("/") or folder.name, partial(_refuse, error))
        return
    for path in paths:
        name = prefix + path.name
        if not is_wanted(path.name):
            continue
        if os.path.isdir(path):  # noqa: PTH112 - Path's own tests can raise PermissionError
            yield from _in_folder(path, f"{name}/", seen)
        elif not os.path.isfile(path):  # noqa: PTH113
            broken = ValueError("it is not a file, or not a folder that can be opened.")
            yield File(name, partial(_refuse, broken))
        elif is_zip(name):
            yield from _opened(File(name, partial(_zip_bytes, path)), _Allowance(), depth=1)
        else:
            yield File(name, partial(files.read_limited, path))


def _zip_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(min(path.stat().st_size, MOST_ZIP_BYTES + 1))


class _Allowance:
    """What may still be unpacked from one zip and the zips inside it."""

    def __init__(self) -> None:
        self._left = MOST_ZIP_BYTES

    def spend(self, size: int) -> None:
        if size > self._left:
            raise ValueError(f"it unpacks to more than {MOST_ZIP_BYTES // MB} MB.")
        self._left -= size


def _opened(packed: File, allowance: _Allowance, depth: int) -> list[File]:
    """A zip among other files. If it will not open, that is one row and stops nothing."""
    try:
        return list(_in_zip(packed.read(), f"{packed.name}/", allowance, depth))
    except (ValueError, OSError) as error:
        return [File(packed.name, partial(_refuse, error))]


def _in_zip(content: bytes, prefix: str, allowance: _Allowance, depth: int) -> Iterator[File]:
    if len(content) > MOST_ZIP_BYTES:
        raise ValueError(f"it is larger than {MOST_ZIP_BYTES // MB} MB. Unzip it first.")
    # Counted before zipfile lists them, which is slow. Each file may have a folder of its own.
    if content.count(_DIRECTORY_ENTRY) > 2 * MOST_FILES:
        raise _too_many("it")
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (*_ZIP_FAULTS, ValueError):
        raise ValueError("it is not a zip, or it was cut short. Download it again.") from None
    named = ((_name_of(member), member) for member in archive.infolist())
    members = [(name, each) for name, each in named if is_wanted(name) and name[-1:] != "/"]
    allowance.spend(sum(_bytes_read(member) for _, member in members))
    for name, member in members:
        file = File(prefix + name, partial(_unpacked, archive, member))
        yield from _opened(file, allowance, depth - 1) if depth and is_zip(name) else [file]


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8, and does not say so
            return name.encode("cp437").decode("utf-8")
    return name


def _bytes_read(member: zipfile.ZipInfo) -> int:
    """Of a file that is too large to be a hand-in, only enough is read to tell."""
    return member.file_size if is_zip(member.filename) else min(member.file_size, MOST_BYTES + 1)


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise ValueError("it has a password. Unzip it first.")
    # zipfile puts no bound on what the other methods unpack.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it is packed in an unusual way. Unzip it first.")
    try:
        with archive.open(member) as packed:
            return packed.read(_bytes_read(member))
    except (*_ZIP_FAULTS, ValueError, OverflowError):
        raise ValueError("its part of the zip is damaged. Download the zip again.") from None


def _refuse(error: Exception) -> NoReturn:
    raise error
