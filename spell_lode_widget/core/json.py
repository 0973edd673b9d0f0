"""The JSON boundary: its type, and careful reading of what comes from outside."""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Any, Generic, TypeAlias, TypeVar, cast

from spell_lode_widget.core.arguments import whole_number
from spell_lode_widget.core.errors import quoted

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]

_LARGEST_COUNT = 1_000_000
_KINDS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def differing(data: Json, known: Json) -> Json:
    """The fields of `data` that `known` lacks, or has another value for."""
    return {key: value for key, value in data.items() if key not in known or known[key] != value}


def required(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    """A field that must be there, with exactly this type.

    >>> required({"size": "9"}, "size", int)
    Traceback (most recent call last):
    ValueError: "size" must be a whole number, not '9'.
    """
    if key not in data:
        raise ValueError(f'"{key}" is missing.')
    value = data[key]
    if type(value) is not kind:
        raise ValueError(f'"{key}" must be {_KINDS[kind]}, not {quoted(value)}.')
    return value


def optional(data: Mapping[str, Any], key: str, kind: type[T]) -> T | None:
    """A field that may be missing or null."""
    return None if data.get(key) is None else required(data, key, kind)


def list_of(data: Mapping[str, Any], key: str, kind: type[T]) -> tuple[T, ...]:
    """A list whose items all have this type. A missing list is empty."""
    items = optional(data, key, list) or []
    for item in items:
        if type(item) is not kind:
            raise ValueError(f'Each item of "{key}" must be {_KINDS[kind]}, not {quoted(item)}.')
    return tuple(items)


def count_in(data: Mapping[str, Any], key: str) -> int:
    """A field that counts something. A missing one is zero."""
    return whole_number(f'"{key}"', optional(data, key, int) or 0, 0, _LARGEST_COUNT)


class Packed(str, Generic[T]):
    """JSON, deflated and in base 64. A notebook file would give every nested value its own line."""


def packed(data: T) -> Packed[T]:
    text = json.dumps(data, separators=(",", ":"))
    deflated = base64.b64encode(zlib.compress(text.encode("ascii"), 9)).decode("ascii")
    return cast("Packed[T]", deflated)  # marimo would send a subclass of str as an object
