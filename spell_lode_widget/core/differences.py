"""Frames packed small enough to live in a notebook: each as its differences from the one before.

`js/core/packed.ts` undoes what is done here.
"""

import base64
import json
import zlib
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, TypeAlias

from spell_lode_widget.core.json import Json

# `[path, value]` sets a value and `[path]` removes one.
Difference: TypeAlias = list[Any]


def differences(old: object, new: object, path: tuple[str | int, ...] = ()) -> Iterator[Difference]:
    """What turns one JSON value into another.

    >>> list(differences({"hearts": 3, "words": [], "flag": 1}, {"hearts": 4, "words": ["lode"]}))
    [[('flag',)], [('hearts',), 4], [('words', 0), 'lode']]
    """
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([(*path, key)] for key in old if key not in new)
        for key, value in new.items():
            if key not in old:
                yield [(*path, key), value]
            elif old[key] != value:
                yield from differences(old[key], value, (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and new[: len(old)] == old:
        yield from ([(*path, n), new[n]] for n in range(len(old), len(new)))
    elif old != new:
        yield [path, new]


def track_of(frames: Iterable[Json]) -> list[list[Difference]]:
    """Each frame as its differences from the one before, the first from nothing."""
    return [list(differences(old, new)) for old, new in pairwise([{}, *frames])]


def packed(data: object) -> str:
    """JSON, deflated and in base 64. A notebook file would give every nested value its own line."""
    text = json.dumps(data, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode("ascii"), 9)).decode("ascii")
