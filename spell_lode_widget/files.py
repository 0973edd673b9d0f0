"""Decoding text, and file operations that survive a kill, a full disk and a second kernel."""

import atexit
import hashlib
import os
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

from spell_lode_widget.core import jupyterlite, limits

# Windows refuses to replace a file while another process is reading it.
_PAUSES = (0.005, 0.02, 0.1, 0.4) if os.name == "nt" else ()
# A short list holds too little evidence to choose among every encoding that chardet knows.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"]
_ENCODINGS += ["koi8-r", *(f"cp{page}" for page in range(1250, 1255))]
_unflushed: set[Path] = set()

if jupyterlite.IN_JUPYTERLITE:
    jupyterlite.guard_drive()


def guess_encoding(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "none"


def decode(data: bytes, encoding: str | None = None) -> str:
    r"""A file's text, with plain line ends. A `ValueError` reads well after "Cannot read NAME: ".

    >>> decode("кот\r\n".encode("cp1251"))
    'кот\n'
    """
    try:
        text = data.decode(encoding or guess_encoding(data))
    except (UnicodeError, LookupError):
        raise ValueError("it is not text, or it was cut short. Save it as UTF-8 text.") from None
    return re.sub("\r\r\n|\r\n?", "\n", text.lstrip("\ufeff").removesuffix("\x1a"))


def write_whole(path: Path, data: bytes) -> None:
    """Write a file by renaming a finished copy over it, so that it is never seen in part."""
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        draft.write_bytes(data)
        _replace(draft, path)
    except BaseException as error:
        remove(draft)
        if isinstance(error, OSError):  # which names the draft
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        raise
    _unflushed.add(path)


def keep(path: Path, data: bytes) -> None:
    """`write_whole`, making the folder if it is missing."""
    try:
        write_whole(path, data)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)


@atexit.register
def flush() -> None:
    """Wait until the disk has what was written, so that a power cut cannot empty it.

    That takes milliseconds, so a widget leaves it until its click or cell has been answered.
    """
    while _unflushed:
        with suppress(OSError, KeyError), _unflushed.pop().open("rb+") as file:
            os.fsync(file.fileno())


def read(path: Path) -> bytes | None:
    """A file's bytes, stopping just past the size limit, or None if it cannot be read."""
    try:
        return read_limited(path)
    except OSError:
        return None


def read_limited(path: Path) -> bytes:
    with path.open("rb") as file:
        usual = file.read(2**16)  # asking for the limit at once would allocate all of it
        return usual if len(usual) < 2**16 else usual + file.read(limits.RECORD_BYTES)


def names_in(folder: Path) -> list[str]:
    """What a folder holds. One that cannot be read holds nothing."""
    try:
        return os.listdir(folder)  # noqa: PTH208 - a Path for each name costs ten times as much
    except OSError:
        return []


def exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 - Path.exists can raise PermissionError


def remove(path: Path) -> None:
    """Remove a file if that can be done."""
    with suppress(OSError):
        path.unlink()


def digest(content: str | bytes) -> str:
    """A file name that stands for any content, and is safe on every system."""
    data = content.encode("utf-8", "surrogatepass") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:32]


def _replace(draft: Path, path: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)
