"""Laying words along paths of free tiles."""

from collections.abc import Iterable, Sequence

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.chance import Dice
from spell_lode_widget.lode.scoring import BOARD

_WALKS = 40  # tries for each word


def plant(words: Iterable[str], free: Sequence[Cell], dice: Dice) -> dict[str, tuple[Cell, ...]]:
    """A path for each word that finds room, in turn. No two paths share a tile."""
    paths = {}
    for word in words:
        if path := _find_room(len(word), free, dice):
            paths[word] = path
            free = [cell for cell in free if cell not in path]
    return paths


def _find_room(length: int, free: Sequence[Cell], dice: Dice) -> tuple[Cell, ...] | None:
    if length > len(free):
        return None
    for _ in range(_WALKS):
        path = [dice.choice(free)]
        while steps := [n for n in BOARD.around[path[-1]] if n in free and n not in path]:
            path.append(dice.choice(steps))
            if len(path) == length:
                return tuple(path)
    return None
