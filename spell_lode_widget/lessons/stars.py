"""One person's stars in one lesson. `js/lesson/progress.ts` keeps them by the same rules."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace

from spell_lode_widget.core.json import Json
from spell_lode_widget.lessons.outline import Outline

FULL = 2  # for a step that is right first time
AFTER_HELP = 1  # after a mistake or a hint


@dataclass(frozen=True)
class Progress:
    """One lesson's row: `done` of its `steps`, for a `score` of stars `out_of` so many."""

    lesson: str
    title: str
    done: int
    steps: int
    score: int
    out_of: int


@dataclass(frozen=True)
class Stars:
    """What each step has `earned`, or None until it is done, and whether it was `helped`.

    A mistake or a hint counts as help. `restarts` is how often the lesson was started again.
    """

    outline: Outline
    earned: tuple[int | None, ...]
    helped: tuple[bool, ...]
    restarts: int = 0

    @classmethod
    def read(cls, data: Json, outline: Outline) -> Stars:
        """What `to_json` wrote, for the steps that have not changed since. Damage reads as none."""
        steps = outline.fingerprints
        stars, helped, restarts = _list(data, "stars"), _list(data, "helped"), data.get("restarts")
        # The first format has no fingerprints, and goes by the number of steps.
        written = _list(data, "fingerprints") or (steps if len(stars) == len(steps) else ())
        if data.get("edition") != outline.edition:
            written = ()
        places = [written.index(step) if step in written else None for step in steps]
        return cls(
            outline,
            tuple(_earned(_at(stars, place)) for place in places),
            tuple(_at(helped, place) is True for place in places),
            restarts if type(restarts) is int and 0 < restarts < 1_000_000 else 0,
        )

    def to_json(self) -> Json:
        return asdict(self.progress) | {
            "stars": list(self.earned),
            "helped": list(self.helped),
            "fingerprints": list(self.outline.fingerprints),
            "edition": self.outline.edition,
            "restarts": self.restarts,
        }

    @property
    def progress(self) -> Progress:
        earned, steps = [each for each in self.earned if each is not None], len(self.earned)
        name, title = self.outline.name, self.outline.title
        return Progress(name, title, len(earned), steps, sum(earned), FULL * steps)

    def merged(self, later: Stars) -> Stars:
        """These, with what another board has done since. A step's first answer stands.

        Only starting again, which a person asks for, takes stars away.
        """
        if later.restarts != self.restarts:
            return max(self, later, key=lambda stars: stars.restarts)
        helped = tuple(map(any, zip(self.helped, later.helped, strict=True)))
        earned = tuple(
            first if first is not None or then is None else min(then, AFTER_HELP if aid else FULL)
            for first, then, aid in zip(self.earned, later.earned, helped, strict=True)
        )
        return replace(self, earned=earned, helped=helped)


def _list(data: Json, key: str) -> list[object]:
    return value if isinstance(value := data.get(key), list) else []


def _at(values: list[object], place: int | None) -> object:
    return values[place] if place is not None and place < len(values) else None


def _earned(value: object) -> int | None:
    return value if type(value) is int and 0 <= value <= FULL else None
