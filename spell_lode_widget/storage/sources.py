"""A record from whatever a user has to hand."""

import os
import re
from typing import Protocol, TypeAlias

from spell_lode_widget.core.errors import quoted
from spell_lode_widget.gamekit.game import State
from spell_lode_widget.records.codes import is_code
from spell_lode_widget.records.record import Record
from spell_lode_widget.storage.store import home_store


class Recorded(Protocol):
    """A widget, or anything else that has a record."""

    @property
    def record(self) -> Record: ...


Source: TypeAlias = Record | Recorded | State | str | os.PathLike[str]

_LONGEST_NAME = 255
_SAVED_ID = re.compile(r"[0-9a-f]{24}")


def record_from(source: object) -> Record:
    """The record that is, or is held by, a widget, a state, a path, a code or a saved game's id."""
    unwrapped = getattr(source, "unwrapped", source)  # Gymnasium's wrappers hide an environment
    record = getattr(unwrapped, "record", source)
    if isinstance(record, Record):
        return record
    if isinstance(source, str) and not os.path.isfile(source):  # noqa: PTH113 - Path's can raise
        if is_code(source) or (len(source) > _LONGEST_NAME and not source.endswith(".json")):
            return Record.from_code(source)
        if _SAVED_ID.fullmatch(source):
            return home_store().open(source)
    if isinstance(source, str | os.PathLike):
        return Record.load(source)
    try:
        return Record.of(source)  # type: ignore[arg-type]
    except TypeError:
        raise TypeError(
            "A game is given as a record, a widget, a state, a path, a code or a saved game's id, "
            f"not as {quoted(source)}."
        ) from None
