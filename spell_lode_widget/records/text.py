"""JSON text: written for people to read, and read within limits."""

import json
import math
import re
from itertools import accumulate
from typing import NoReturn

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import RecordError, quoted
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.files import decode
from spell_lode_widget.outputs import Kind

# The closing quote is optional, so that text which is cut short is still scanned only once.
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_MOST_BRACKETS = 40 * limits.RECORD_MOVES

_ONE_LINE = json.JSONEncoder(ensure_ascii=False, allow_nan=False)
_ONE_A_LINE = json.JSONEncoder(ensure_ascii=False, separators=(",\n    ", ": "))


class NewerFormat(RecordError):
    """A record that may be sound, but needs something that this release lacks."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} A newer spell-lode-widget may open it.")


def check_version(data: Json, newest: int) -> None:
    version = required(data, "version", int)
    if version > newest:
        raise NewerFormat(f"it is in format version {version}, and this release reads {newest}.")
    if version < 1:
        raise ValueError(f'"version" must be 1 or more, not {version}.')


def written(data: Json) -> bytes:
    """UTF-8 with a line for each field and each move.

    >>> print(written({"hints": 0, "moves": ["dig a1", "flag b2"]}).decode(), end="")
    {
      "hints": 0,
      "moves": [
        "dig a1",
        "flag b2"
      ]
    }
    """
    lines = ",\n".join(f'  "{key}": {_field(key, value)}' for key, value in data.items())
    # Half a surrogate pair has no UTF-8, and its backslash form is also its JSON form.
    content = f"{{\n{lines}\n}}\n".encode("utf-8", "backslashreplace")
    if len(content) > limits.RECORD_BYTES:
        most = limits.RECORD_BYTES // limits.MB
        raise RecordError(f"It is over {most} MB, and would not open again. Use fewer definitions.")
    return content


def json_kind(name: str, format: str) -> Kind:
    """The files that begin by naming a format, as those from `written` do, whole or damaged."""
    start = rb'(\xef\xbb\xbf)?\s*\{\s*"format":\s*"%s"' % format.encode()
    return Kind(name, re.compile(start).match)


def as_text(content: str | bytes, encoding: str | None = None) -> str:
    """Text without a byte-order mark. Raises `ValueError` if it is too long, or is not text."""
    if len(content) > limits.RECORD_BYTES:
        raise ValueError(f"it is larger than {limits.RECORD_BYTES // limits.MB} MB.")
    return content.lstrip("\ufeff") if isinstance(content, str) else decode(content, encoding)


def parsed(content: str | bytes) -> Json:
    """The object in JSON text or UTF-8. A `ValueError` reads well after "Cannot read NAME: "."""
    text = as_text(content, "utf-8")
    if not text.strip():
        raise ValueError("it is empty.")
    _check_nesting(text)
    try:
        data = _READER.decode(text)
    except json.JSONDecodeError as error:
        cut = text.lstrip().startswith("{") and not text.rstrip().endswith("}")
        fault = "it was cut short" if cut else f"it is not valid JSON. {error.msg}"
        raise ValueError(f"{fault} (line {error.lineno}, column {error.colno}).") from None
    if not isinstance(data, dict):
        raise ValueError("it is not a JSON object.")
    return data


def _field(key: str, value: object) -> str:
    if key == "moves" and value:
        return f"[\n    {_ONE_A_LINE.encode(value)[1:-1]}\n  ]"
    return _ONE_LINE.encode(value)


def _check_nesting(text: str) -> None:
    """Refuse before parsing, since deep JSON can overflow the parser's stack."""
    if text.count("[") + text.count("{") <= limits.NESTING:
        return
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets[:_MOST_BRACKETS])
    if max(depths, default=0) > limits.NESTING:
        raise ValueError(f"it is nested more than {limits.NESTING} deep.")
    if len(brackets) > _MOST_BRACKETS:
        raise ValueError(f"it holds more than {_MOST_BRACKETS // 2:,} lists and objects.")


def _whole(digits: str) -> int:
    return int(digits) if len(digits) <= 100 else _refuse(digits)


def _fraction(digits: str) -> float:
    return number if math.isfinite(number := float(digits)) else _refuse(digits)


def _refuse(number: str) -> NoReturn:
    raise ValueError(f"the number {quoted(number)} is out of range.")


_READER = json.JSONDecoder(parse_int=_whole, parse_float=_fraction, parse_constant=_refuse)
