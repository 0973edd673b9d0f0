"""What can be told of a lesson from its data alone, without playing any of it."""

import json
from dataclasses import dataclass

from spell_lode_widget.core import limits
from spell_lode_widget.core.json import Json, list_of, optional
from spell_lode_widget.files import digest
from spell_lode_widget.lessons.fields import sentences

_SETS_THE_POSITION = ("board", "setup", "move", "goal", "then")
_DRAWS = ("marks", "heat", "labels", "paths", "caption", "odds")
_ONLY_EXPLAINS = (*_DRAWS, "why", "hint", "wrong", "otherwise")
_TASKS = {"move", "pick", "choices", "chance"}


@dataclass(frozen=True)
class Outline:
    """Stars are kept under the lesson's `name` and each step's fingerprint.

    `asks` says which steps have a task. Only puzzles have an `edition`, which names their round.
    """

    name: str
    title: str
    game: str
    fingerprints: tuple[str, ...]
    asks: tuple[bool, ...]
    edition: str = ""

    @property
    def version(self) -> str:
        """Tells apart lessons that have one name."""
        return _digest(self.name, self.title, self.edition, self.fingerprints)


def read_outline(data: Json, name: str | None = None) -> Outline:
    """Its name is its own "name", or else `name`, or else its title. Raises `ValueError`."""
    title = sentences(data, "title", limits.NAME_CHARACTERS)
    name = sentences(data, "name", limits.NAME_CHARACTERS) if "name" in data else name or title
    asks = tuple(not _TASKS.isdisjoint(step) for step in list_of(data, "steps", dict))
    return Outline(name, title, sentences(data, "game").lower(), _fingerprints(data), asks)


def _fingerprints(data: Json) -> tuple[str, ...]:
    """Each changes with its step's position, question or answer. Stored stars depend on these."""
    boards = optional(data, "boards", dict) or {}
    found: list[str] = []
    earlier = ""
    for step in list_of(data, "steps", dict):
        asked = {key: value for key, value in step.items() if key not in _ONLY_EXPLAINS}
        if "answer" in step:
            asked.pop("chance", None)  # it only checks the author's answer
        if isinstance(board := step.get("board"), str):
            asked["board"] = boards.get(board)
        start = earlier if board is None else ""
        earlier = _digest(start, [asked.get(key) for key in _SETS_THE_POSITION])
        fingerprint = _digest(start, asked)
        while fingerprint in found:
            fingerprint = _digest(fingerprint)
        found.append(fingerprint)
    return tuple(found)


def _digest(*values: object) -> str:
    return digest(json.dumps(values, sort_keys=True))[:8]
