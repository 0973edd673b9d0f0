"""What comes up from a board, checked before anything acts on it."""

from dataclasses import dataclass

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import Json, optional, required

_ID_CHARACTERS = 64


@dataclass(frozen=True)
class Command:
    """A request from a board. `revision` is the one that its player was looking at."""

    id: str
    kind: str
    revision: int | None
    fields: Json

    @classmethod
    def read(cls, message: object, most: int) -> "Command":
        if not isinstance(message, dict):
            raise ValueError(f"A command is an object, not {quoted(message)}.")
        if _size(message, limits.NESTING) > most:
            raise ValueError(f"A command has at most {most:,} characters.")
        name, kind = required(message, "id", str), required(message, "kind", str)
        return cls(name[:_ID_CHARACTERS], kind, optional(message, "revision", int), message)

    @property
    def text(self) -> str:
        return required(self.fields, "text", str)

    def require_revision(self, revision: int) -> None:
        """Refuse a change that was repeated, or meant for a board that has since changed."""
        if self.revision != revision:
            raise IllegalMove(
                "stale", "The board changed before that arrived, so it was not played."
            )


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
