"""What goes between a board and its session, whatever the features: commands and replies."""

from typing import Literal, NotRequired, TypedDict

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.shapes import shape_of

_ID_CHARACTERS = 64


class Envelope(TypedDict):
    """What every command has beside its own fields. `revision` is the one that its player saw."""

    id: str
    kind: str
    revision: NotRequired[int | None]


class SessionScreen(TypedDict):
    """What every screen has. A `private` one is for the person at this board alone."""

    revision: int
    private: NotRequired[bool]
    warning: NotRequired[str | None]


class Answer(TypedDict):
    kind: Literal["reply"]
    id: str | None
    screen: NotRequired[SessionScreen]


class Accepted(Answer):
    ok: Literal[True]
    result: object


class Refused(Answer):
    ok: Literal[False]
    code: str
    reason: str


class NewScreen(TypedDict):
    """A screen that no command asked for, as when a cell has moved."""

    kind: Literal["screen"]
    screen: SessionScreen


def read_command(message: object, most: int) -> Json:
    """A message that has an envelope and at most `most` characters, or a `ValueError`."""
    if not isinstance(message, dict):
        raise ValueError(f"A command is an object, not {quoted(message)}.")
    if _size(message, limits.NESTING) > most:
        raise ValueError(f"A command has at most {most:,} characters.")
    shape_of(Envelope).check(message, "")
    return message


def id_of(message: object) -> str | None:
    """The id that a reply repeats, if even a malformed message has one."""
    name = message.get("id") if isinstance(message, dict) else None
    return name[:_ID_CHARACTERS] if isinstance(name, str) else None


def _size(value: object, depth: int) -> int:
    """About how many characters of JSON a value took."""
    if depth < 0:
        raise ValueError(f"A command nests at most {limits.NESTING} deep.")
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return 2 + sum(_size(item, depth - 1) for item in value[: limits.MESSAGE_CHARACTERS])
    return 2 + (len(value) if isinstance(value, str) else 0)
