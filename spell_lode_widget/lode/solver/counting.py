"""Counting the layouts that fit the evidence, exactly, without listing them.

Tiles that touch the same clues form a group, and only the number of mines in a group matters.
A sweep takes the groups in turn and remembers just what each clue still needs, so partial layouts
with the same needs merge, and parts of the board that share no clue never multiply.

Two packings let Python's integers do the inner loops. *Needs* has a 5-bit field for each clue,
whose top bit is a guard that a subtraction clears when it goes below zero. *Ways* has a 64-bit
field for each number of mines: a polynomial, so that a product combines two parts of the board.
"""

from collections.abc import Iterable
from itertools import islice
from math import comb
from typing import NamedTuple, TypeAlias

from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.lode.solver.evidence import Evidence
from spell_lode_widget.lode.solver.masks import Mask, bits_of

_NEED_BITS = 5
_GUARD = 16
_WAY_BITS = 64
_WAY_FIELD = (1 << _WAY_BITS) - 1

# A group's tiles, and a 1 in the field of each clue that they touch.
_Group: TypeAlias = tuple[Mask, int]
# From some needs, so many mines in a group, placed in so many ways, lead to other needs.
_Choice: TypeAlias = tuple[int, int, int, int]
_Stage: TypeAlias = tuple[Mask, dict[int, int], list[_Choice]]


class Tally(NamedTuple):
    """How many layouts fit, and for each group of tiles, how many put a mine on any one of them."""

    layouts: int
    mined: dict[Mask, int]
    steps: int = 0
    """How much work the count took."""

    @property
    def safe(self) -> Mask:
        return sum(tiles for tiles, count in self.mined.items() if count == 0)

    @property
    def mines(self) -> Mask:
        return sum(tiles for tiles, count in self.mined.items() if count == self.layouts)


def tally(evidence: Evidence, *, total: bool = True) -> Tally:
    """The layouts that fit the evidence. Without the `total`, only tiles beside a clue count."""
    safe, mines = evidence.plain()
    rest = evidence.given(safe, mines)
    if rest.mines < 0 or any(not 0 <= n <= tiles.bit_count() for tiles, n in rest.clues.values()):
        return Tally(0, {})
    groups, needs, room, inland = _grouped(rest)
    stages, ends = _sweep(groups, needs, room)

    def whole(ways: int) -> int:
        # The remainder is the sum of the fields, as in casting out nines.
        return ways >> _WAY_BITS * rest.mines & _WAY_FIELD if total else ways % _WAY_FIELD

    inland = inland if total else 0
    size = inland.bit_count()
    ahead = dict.fromkeys(ends, _any_of(size, rest.mines))
    mined = {}
    if inland:
        one_mined = _any_of(size - 1, rest.mines) << _WAY_BITS
        mined[inland] = whole(sum(ends.values()) * one_mined)
    for tiles, behind, choices in reversed(stages):
        onward: dict[int, int] = {}
        weighed = 0
        for before, count, placings, after in choices:
            if after in ahead:
                ways = ahead[after] * placings << _WAY_BITS * count
                onward[before] = onward.get(before, 0) + ways
                if count:
                    weighed += behind[before] * count * ways
        mined[tiles] = whole(weighed) // tiles.bit_count()
        ahead = onward
    layouts = whole(sum(ahead.values()))
    steps = len(evidence.clues) + sum(len(choices) for _, _, choices in stages)
    return Tally(layouts, mined | {safe: 0, mines: layouts}, steps)


def draw_mines(evidence: Evidence, rng: SeededRandom) -> Mask:
    """One of the layouts that fit, each as likely as another: a walk back through the sweep."""
    safe, mines = evidence.plain()
    rest = evidence.given(safe, mines)
    groups, needs, room, inland = _grouped(rest)
    stages, ends = _sweep(groups, needs, room)
    ((met, ways),) = ends.items()
    counts = range(min(inland.bit_count(), rest.mines) + 1)
    stages.append(
        (inland, {met: ways}, [(met, n, comb(inland.bit_count(), n), met) for n in counts])
    )
    left = rest.mines
    for tiles, behind, choices in reversed(stages):
        weights = {
            (before, count): placings * (behind[before] >> _WAY_BITS * (left - count) & _WAY_FIELD)
            for before, count, placings, after in choices
            if after == met and count <= left
        }
        met, count = rng.weighted(weights)
        mines |= sum(islice(rng.shuffling(bits_of(tiles)), count))
        left -= count
    return mines


def _any_of(tiles: int, most: int) -> int:
    """The ways to put up to `most` mines on tiles that no clue touches."""
    return sum(comb(tiles, count) << _WAY_BITS * count for count in range(min(tiles, most) + 1))


def _grouped(evidence: Evidence) -> tuple[list[_Group], int, int, Mask]:
    """The groups in sweeping order, each clue's need and its room, and the tiles beside no clue."""
    groups: list[_Group] = []
    needs = room = seen = 0
    for n, (tiles, need) in enumerate(_chained(evidence.clues.values())):
        field = 1 << _NEED_BITS * n
        needs += (_GUARD + need) * field
        room += tiles.bit_count() * field
        split = []
        for group in groups:
            members, touches = group
            if shared := members & tiles:
                if shared != members:
                    split.append((members ^ shared, touches))
                split.append((shared, touches | field))
            else:
                split.append(group)
        if fresh := tiles & ~seen:
            split.append((fresh, field))
        groups, seen = split, seen | tiles
    return groups, needs, room, evidence.covered & ~seen


def _chained(clues: Iterable[tuple[Mask, int]]) -> list[tuple[Mask, int]]:
    """The clues, each next to earlier ones if it can be, so that few are half met at any time."""
    waiting, chain, seen = list(dict.fromkeys(clues)), [], 0
    while waiting:
        for clue in waiting:
            if clue[0] & seen:
                break
        else:
            clue = waiting[0]
        waiting.remove(clue)
        chain.append(clue)
        seen |= clue[0]
    return chain


def _sweep(groups: list[_Group], needs: int, room: int) -> tuple[list[_Stage], dict[int, int]]:
    """For each group, the ways to reach it and the choices there; then the ways to the end."""
    fields = -(-needs.bit_length() // _NEED_BITS)
    guards = _GUARD * ((1 << _NEED_BITS * fields) - 1) // ((1 << _NEED_BITS) - 1)
    room += 2 * guards  # so that room less needs has its guards up while every need can be met
    stages, reached = [], {needs: 1}
    for tiles, touches in groups:
        size = tiles.bit_count()
        room -= size * touches
        choices: list[_Choice] = []
        onward: dict[int, int] = {}
        for before, ways in reached.items():
            after = before
            for count in range(size + 1):
                if after & guards != guards:
                    break
                if (room - after) & guards == guards:
                    placings = comb(size, count)
                    choices.append((before, count, placings, after))
                    onward[after] = onward.get(after, 0) + (ways * placings << _WAY_BITS * count)
                after -= touches
        stages.append((tiles, reached, choices))
        reached = onward
    return stages, reached
