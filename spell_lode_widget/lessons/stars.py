"""One person's stars in one lesson. `js/lesson/stars.ts` merges them by the same rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import TypedDict

from spell_lode_widget.core.json import Json
from spell_lode_widget.lessons.outline import Outline

FULL = 2  # for a step that is right first time
AFTER_HELP = 1  # after a mistake or a hint
_RESTARTS = range(1_000_000)


@dataclass(frozen=True)
class Progress:
    """One lesson's row: `done` of its `steps`, for a `score` of stars `out_of` so many."""

    lesson: str
    title: str
    done: int
    steps: int
    score: int
    out_of: int


class StarsJson(TypedDict):
    """`Stars` as a board has them. `version` is that of their outline."""

    version: str
    earned: Sequence[int | None]
    worth: Sequence[int]
    restarts: int
    outOf: int


@dataclass(frozen=True)
class Stars:
    """What each step has `earned`, or None until it is done, and the most that it is still `worth`.

    A mistake or a hint lowers a step's worth, and a sight of its answer leaves it none.
    A step that only talks is worth none. `restarts` is how often the lesson was started again.
    """

    outline: Outline
    earned: tuple[int | None, ...]
    worth: tuple[int, ...]
    restarts: int = 0

    @classmethod
    def read(cls, data: Json, outline: Outline) -> Stars:
        """What `to_json` wrote, for the steps that have not changed since. Damage reads as none."""
        steps, stars, restarts = outline.fingerprints, _list(data, "stars"), data.get("restarts")
        # The first format has no fingerprints, and goes by the number of steps.
        written = _list(data, "fingerprints") or (steps if len(stars) == len(steps) else ())
        if data.get("edition") != outline.edition:
            written = ()
        # The second says only whether each step had help.
        helped = (AFTER_HELP if each is True else FULL for each in _list(data, "helped"))
        worth = _list(data, "worth") or list(helped)
        places = [written.index(step) if step in written else None for step in steps]
        full = [FULL * asks for asks in outline.asks]
        return cls(
            outline,
            tuple(_count(stars, place, most) for place, most in zip(places, full, strict=True)),
            tuple(
                most if (left := _count(worth, place, most)) is None else left
                for place, most in zip(places, full, strict=True)
            ),
            restarts if type(restarts) is int and restarts in _RESTARTS else 0,
        )

    def to_json(self) -> Json:
        return asdict(self.progress) | {
            "stars": list(self.earned),
            "worth": list(self.worth),
            "fingerprints": list(self.outline.fingerprints),
            "edition": self.outline.edition,
            "restarts": self.restarts,
        }

    @classmethod
    def from_board(cls, stars: StarsJson, outline: Outline) -> Stars:
        if stars["version"] != outline.version:
            raise ValueError("The lesson has changed since this board opened it.")
        told = {"stars": stars["earned"], "worth": stars["worth"], "restarts": stars["restarts"]}
        return cls.read(cls.read({}, outline).to_json() | told, outline)

    def for_board(self) -> StarsJson:
        return {
            "version": self.outline.version,
            "earned": self.earned,
            "worth": self.worth,
            "restarts": self.restarts,
            "outOf": self.progress.out_of,
        }

    @property
    def progress(self) -> Progress:
        earned, steps = [each for each in self.earned if each is not None], len(self.earned)
        name, title = self.outline.name, self.outline.title
        return Progress(name, title, len(earned), steps, sum(earned), FULL * sum(self.outline.asks))

    def merged(self, later: Stars) -> Stars:
        """These, with what another board has done since. A step's first answer stands.

        Only starting again, which a person asks for, takes stars away.
        """
        if later.restarts != self.restarts:
            return max(self, later, key=lambda stars: stars.restarts)
        worth = tuple(map(min, self.worth, later.worth))
        earned = tuple(
            first if first is not None or then is None else min(then, most)
            for first, then, most in zip(self.earned, later.earned, worth, strict=True)
        )
        return replace(self, earned=earned, worth=worth)


def _list(data: Json, key: str) -> list[object]:
    return value if isinstance(value := data.get(key), list) else []


def _count(values: Sequence[object], place: int | None, most: int) -> int | None:
    """The number of stars at a place, if there is one."""
    value = values[place] if place is not None and place < len(values) else None
    return value if type(value) is int and 0 <= value <= most else None
