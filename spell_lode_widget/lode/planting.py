"""Laying words along paths of free tiles."""

from collections.abc import Iterable, Sequence

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.lode.scoring import BOARD

_WALKS = 40  # tries for each word


def plant(
    words: Iterable[str], free: Sequence[Cell], rng: SeededRandom
) -> dict[str, tuple[Cell, ...]]:
    """A path for each word that finds room, in turn. No two paths share a tile."""
    paths = {}
    for word in words:
        if path := _find_room(len(word), free, rng):
            paths[word] = path
            free = [cell for cell in free if cell not in path]
    return paths


def _find_room(length: int, free: Sequence[Cell], rng: SeededRandom) -> tuple[Cell, ...] | None:
    if length > len(free):
        return None
    for _ in range(_WALKS):
        path = [rng.choice(free)]
        while steps := _onward(path, free):
            path.append(rng.choice(steps))
            if len(path) == length:
                return tuple(path)
    return None


def plant_snugly(
    words: Iterable[str], free: Sequence[Cell], rng: SeededRandom
) -> dict[str, tuple[Cell, ...]]:
    """As `plant`, but each path keeps to the edges of the free tiles, so far more words fit."""
    paths = {}
    for word in words:
        for start in sorted(rng.shuffled(free), key=lambda cell: len(_onward([cell], free))):
            if path := _snug_path(start, len(word), free, rng):
                paths[word] = path
                free = [cell for cell in free if cell not in path]
                break
    return paths


def _snug_path(
    start: Cell, length: int, free: Sequence[Cell], rng: SeededRandom
) -> tuple[Cell, ...] | None:
    """A walk that always steps to the tile with fewest ways on, and to a dead end only to stop."""
    path = [start]
    while len(path) < length:
        exits = {n: len(_onward([*path, n], free)) for n in rng.shuffled(_onward(path, free))}
        steps = [n for n in exits if exits[n] or len(path) == length - 1]
        if not steps:
            return None
        path.append(min(steps, key=exits.__getitem__))
    return tuple(path)


def _onward(path: Sequence[Cell], free: Sequence[Cell]) -> list[Cell]:
    return [n for n in BOARD.around[path[-1]] if n in free and n not in path]
