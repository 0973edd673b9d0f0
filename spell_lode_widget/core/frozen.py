"""Making frozen dataclasses quickly, where a search makes them by the million."""

from typing import Any, TypeVar

T = TypeVar("T")


def made(kind: type[T], fields: dict[str, Any]) -> T:
    """`kind(**fields)`, given every field. A frozen `__init__` is three times as slow."""
    thing = object.__new__(kind)
    object.__setattr__(thing, "__dict__", fields)
    return thing


def changed(thing: T, fields: dict[str, Any]) -> T:
    """`dataclasses.replace`, without its checks."""
    copy = object.__new__(type(thing))
    object.__setattr__(copy, "__dict__", thing.__dict__ | fields)
    return copy
