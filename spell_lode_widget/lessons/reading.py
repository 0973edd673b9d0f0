"""A lesson's data, from a TOML file or from Python: plain values, of a bounded size."""

import re
import tomllib
from collections.abc import Mapping
from math import isfinite
from numbers import Real
from pathlib import Path
from typing import Any

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LessonError, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.files import decode, guess_encoding
from spell_lode_widget.lessons.boards import board_json, is_position
from spell_lode_widget.words.lexicon import Lexicon

_TOO_BIG = f"A lesson has at most {limits.LESSON_BYTES // limits.MB} MB."
_TOO_DEEP = f"A lesson nests at most {limits.NESTING} deep."
# tomllib takes time and memory by the square of a dotted key's length.
_LONG_KEY = re.compile(r"^(?:[^.\n]*+\.){200}", re.MULTILINE)
_ODD_SPACE = re.compile("[\u00a0\u2007\u202f]")


def read_file(file: Path) -> Json:
    try:
        with file.open("rb") as stream:
            return read_bytes(stream.read(limits.LESSON_BYTES + 1), file.name)
    except OSError as error:
        raise LessonError(f"Cannot read {file.name}: {error.strerror}.") from None


def read_bytes(content: bytes, name: str) -> Json:
    try:
        return _parsed(content)
    except ValueError as error:
        raise LessonError(f"Cannot read {name}: {str(error).rstrip('.')}.") from None


def plain(data: Mapping[Any, Any]) -> Json:
    """A copy of nothing but JSON's types. Raises `ValueError`.

    >>> plain({"opening": ("a1", "b1"), "wrong": {2: "Count again."}, "hint": None})
    {'opening': ['a1', 'b1'], 'wrong': {'2': 'Count again.'}}
    """
    room = limits.LESSON_BYTES

    def copied(value: object, depth: int) -> Any:
        nonlocal room
        room -= 1 + (len(value) if isinstance(value, str) else 0)
        if room < 0 or depth > limits.NESTING:
            raise ValueError(_TOO_BIG if room < 0 else _TOO_DEEP)
        if is_position(value):
            value = board_json(value)
        if isinstance(value, Mapping):
            pairs = ((str(key), item) for key, item in value.items() if item is not None)
            return {copied(key, depth): copied(item, depth + 1) for key, item in pairs}
        if isinstance(value, list | tuple | Lexicon):
            return [copied(item, depth + 1) for item in value]
        if isinstance(value, frozenset | set):
            return [copied(item, depth + 1) for item in sorted(value, key=str)]
        if isinstance(value, str):
            return value.encode("utf-8", "replace").decode("utf-8")
        if isinstance(value, int) and abs(value) < 2**63:
            return value
        if isinstance(value, Real) and not isinstance(value, int) and isfinite(value):
            return float(value)
        shown = "such a large number" if isinstance(value, int) else quoted(value)
        raise ValueError(f"A lesson holds text and numbers, not {shown}. Put it in quotes.")

    copy: Json = copied(data, 0)
    return copy


def _parsed(data: bytes) -> Json:
    if len(data) > limits.LESSON_BYTES:
        raise ValueError(_TOO_BIG)
    encoding = guess_encoding(data.replace(b"\r", b"\n"))  # a lone CR would suggest Mac Roman
    text = _ODD_SPACE.sub(" ", decode(data, encoding))
    if _LONG_KEY.search(text):
        raise ValueError("a line has too many full stops. Break it into shorter lines.")
    try:
        return plain(tomllib.loads(text))
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"it is not TOML: {error}. {_cure(text, str(error))}".strip()) from None


def _cure(text: str, error: str) -> str:
    """What a word processor has done to the file, if that is the trouble."""
    if text.startswith("{\\rtf"):
        return "Save it as plain text, not rich text"
    found = re.search(r"line (\d+)", error)
    line = text.split("\n")[int(found[1]) - 1] if found else ""
    return 'Use straight quotes ("), not curly ones' if re.search("[“”‘’„]", line) else ""
