"""Arguments about covered tiles, found simplest first. `explanations` puts them into sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import permutations
from typing import Literal, TypeAlias

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.lode.solver.evidence import Evidence
from spell_lode_widget.lode.solver.masks import Mask, bits_of

Kind: TypeAlias = Literal["one clue", "two clues", "mine count", "cases"]
EFFORT: dict[Kind, int] = {"one clue": 1, "two clues": 3, "mine count": 6, "cases": 12}

_COUNTING_STEPS = 500


@dataclass(frozen=True, eq=False)
class Step:
    """One argument: from `clues`, and the tiles proved earlier that it `leans_on`, to `tiles`.

    It proves that the tiles are all mines, or all safe. With no tiles it is a clash: what it leans
    on cannot be so. A step by cases has the `trial` that ends in a clash, or else a number of
    `ways` that were all tried, with or without the help of the `total` of mines.
    """

    kind: Kind
    clues: tuple[Cell, ...]
    leans_on: Mask
    tiles: Mask
    mined: bool
    trial: tuple[Step, ...] = ()
    ways: int = 0
    total: bool = False


@dataclass
class Knowledge:
    """The tiles proved so far, each with its whole argument in order."""

    evidence: Evidence
    safe: Mask = 0
    mines: Mask = 0
    arguments: dict[Mask, tuple[Step, ...]] = field(default_factory=dict)

    @property
    def known(self) -> Mask:
        return self.safe | self.mines

    def argument(self, step: Step) -> tuple[Step, ...]:
        """A step, after all those that it leans on."""
        earlier = (each for tile in bits_of(step.leans_on) for each in self.arguments[tile])
        return (*dict.fromkeys(earlier), step)

    def learn(self, steps: Iterable[Step]) -> None:
        """Take in what these steps prove, each tile by its easiest argument."""
        for argument in sorted(map(self.argument, steps), key=effort):
            step = argument[-1]
            fresh = step.tiles & ~self.known
            self.arguments |= dict.fromkeys(bits_of(fresh), argument)
            if step.mined:
                self.mines |= fresh
            else:
                self.safe |= fresh

    def supposing(self, tile: Mask, *, mined: bool) -> Knowledge:
        """A copy that takes one more tile on trust."""
        safe, mines = (self.safe, self.mines | tile) if mined else (self.safe | tile, self.mines)
        return Knowledge(self.evidence, safe, mines, self.arguments | {tile: ()})


Rule: TypeAlias = Callable[[Knowledge], Iterable[Step]]


def effort(argument: Iterable[Step]) -> int:
    """How hard an argument is to follow."""
    return sum(EFFORT[step.kind] + effort(step.trial) for step in argument)


def simplest_steps(knowledge: Knowledge, rules: Iterable[Rule]) -> list[Step]:
    """The steps of the first rule that has any."""
    return next(filter(None, (list(rule(knowledge)) for rule in rules)), [])


def one_clue(knowledge: Knowledge) -> Iterator[Step]:
    """A clue that has all its mines, or that has just enough tiles left for them."""
    safe, mines = knowledge.safe, knowledge.mines
    for cell, (tiles, need) in knowledge.evidence.clues.items():
        found, room = (tiles & mines).bit_count(), (tiles & ~safe).bit_count()
        unknown = tiles & ~(safe | mines)
        if found > need or (found == need and unknown):
            yield Step("one clue", (cell,), tiles & mines, unknown * (found == need), mined=False)
        elif room < need or (room == need and unknown):
            proved = tiles & ~safe if room == need else 0
            yield Step("one clue", (cell,), tiles & safe, proved, mined=True)


def two_clues(knowledge: Knowledge) -> Iterator[Step]:
    """One clue must put as many mines on the tiles that it shares as the other can allow."""
    safe, mines, unknown = knowledge.safe, knowledge.mines, ~knowledge.known
    live = [(cell, *clue) for cell, clue in knowledge.evidence.clues.items() if clue[0] & unknown]
    for (pusher, its_tiles, its_need), (limiter, tiles, need) in permutations(live, 2):
        if not its_tiles & tiles & unknown:
            continue
        pushers_own, limiters_own = its_tiles & ~tiles, tiles & ~its_tiles
        least = its_need - (pushers_own & ~safe).bit_count()
        most = need - (limiters_own & mines).bit_count()
        if least < most:
            continue
        clues, leans_on = (pusher, limiter), pushers_own & safe | limiters_own & mines
        if least > most:
            yield Step("two clues", clues, leans_on, 0, mined=False)
            continue
        if limiters_own & unknown:
            yield Step("two clues", clues, leans_on, limiters_own & ~mines, mined=False)
        if pushers_own & unknown:
            yield Step("two clues", clues, leans_on, pushers_own & ~safe, mined=True)


def mine_count(knowledge: Knowledge) -> Iterator[Step]:
    """Clues that share no tile account for every mine left, or leave just enough for the rest."""
    rest = knowledge.evidence.given(knowledge.safe, knowledge.mines)
    clues = list(rest.clues.items())
    sets: list[tuple[tuple[Cell, ...], int, Mask, int]] = [((), 0, 0, 0)]
    for tried, (cells, start, inside, needed) in enumerate(sets):
        outside, spare = rest.covered & ~inside, rest.mines - needed
        if outside and spare in (0, outside.bit_count()):
            # What was proved among these clues' tiles matters too, since it keeps them apart.
            near = [knowledge.evidence.clues[cell][0] for cell in cells]
            touched = sum(bit for bit in bits_of(knowledge.known) if any(bit & n for n in near))
            leans_on = touched | (knowledge.safe if spare else knowledge.mines)
            proved = knowledge.evidence.covered & ~inside & ~leans_on
            yield Step("mine count", cells, leans_on, proved, mined=spare > 0)
            return
        if tried < _COUNTING_STEPS:
            sets += [
                ((*cells, cell), n + 1, inside | tiles, needed + need)
                for n, (cell, (tiles, need)) in enumerate(clues[start:], start)
                if not tiles & inside
            ]
