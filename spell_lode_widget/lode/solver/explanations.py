"""Steps of a proof as short sentences, each with the tiles that it names lit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from spell_lode_widget.core.cells import Cell
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.gamekit.advice import Remark
from spell_lode_widget.gamekit.drawing import Mark
from spell_lode_widget.lode.solver.deduction import Step
from spell_lode_widget.lode.solver.evidence import Evidence
from spell_lode_widget.lode.solver.masks import AROUND, BIT, Mask, cells_of, mask_of
from spell_lode_widget.lode.view import View

_MOST_NAMED = 8


def remark(text: str, *, clue: Mask = 0, look: Mask = 0, good: Mask = 0, bad: Mask = 0) -> Remark:
    """A sentence, begun with a capital unless it begins with a cell, and its lit tiles."""
    lit: dict[Mark, Mask] = {"clue": clue, "look": look, "good": good, "bad": bad}
    marks = {cell: mark for mark, tiles in lit.items() for cell in cells_of(tiles)}
    return Remark(text if text[:2] in BIT else text[0].upper() + text[1:], marks)


def named(tiles: Mask, joiner: str = "and") -> str:
    """Tiles by name, or by number if they are too many to read out."""
    cells = cells_of(tiles)
    return listed(cells, joiner) if len(cells) <= _MOST_NAMED else f"the {len(cells)} lit tiles"


def verdict(tiles: Mask, mined: bool, *, supposed: bool = False) -> str:
    """That tiles are mines, or safe.

    >>> verdict(0b1, mined=True), verdict(0b11, mined=False, supposed=True)
    ('a1 is a mine', 'a1 and b1 would be safe')
    """
    one = tiles.bit_count() == 1
    verb = "would be" if supposed else "is" if one else "are"
    return f"{named(tiles)} {verb} {('a mine' if one else 'mines') if mined else 'safe'}"


@dataclass
class Teller:
    """Tells steps in turn, keeping track of the `mines` that it has told of."""

    view: View
    evidence: Evidence
    mines: Mask = 0
    supposed: bool = False

    def tell(self, steps: Iterable[Step]) -> Iterator[Remark]:
        for step in steps:
            match step.kind:
                case "one clue":
                    yield from self._short(step) if step.mined else self._full(step)
                case "two clues":
                    yield from self._pair(step)
                case "mine count":
                    yield from self._count(step)
                case "cases":
                    yield from self._trial(step) if step.trial else self._every_way(step)
            if step.mined:
                self.mines |= step.tiles

    def _full(self, step: Step) -> Iterator[Remark]:
        """A clue that has all its mines, or too many."""
        (cell,) = step.clues
        found = step.leans_on | self._hit_by(cell)
        clue = self._clue(cell)
        if not step.tiles:
            text = (
                f"But then {clue} would touch {counted(found.bit_count(), 'mine')}: {named(found)}."
            )
            yield remark(f"{text} That is too many.", clue=BIT[cell], bad=found)
        elif found:
            has = "would have" if self.supposed else "already has"
            mines = "its mine" if found.bit_count() == 1 else "all its mines"
            yield self._so(f"{clue} {has} {mines}: {named(found)}.", step, BIT[cell], found)
        else:
            yield self._so(f"{clue} touches no mines.", step, BIT[cell])

    def _short(self, step: Step) -> Iterator[Remark]:
        """A clue that has just enough tiles for its mines, or too few."""
        (cell,) = step.clues
        tiles, need = self.evidence.clues[cell]
        hit, safe, room = self._hit_by(cell), step.leans_on, (tiles & ~step.leans_on).bit_count()
        clue = self._clue(cell)
        if hit:
            yield self._already(cell, hit, need)
        places = f"{'only ' + counted(room, 'covered tile') if room else 'no covered tile'}"
        text = f"{clue} touches {places}{f' besides {named(safe)}' if safe else ''}"
        if step.tiles:
            yield self._so(f"{text}.", step, BIT[cell], good=safe)
        else:
            text = f"But {text}. That is too few for {counted(need, 'mine')}."
            yield remark(text, clue=BIT[cell], good=safe)

    def _pair(self, step: Step) -> Iterator[Remark]:
        """One clue pushes mines onto the shared tiles, and the other limits them."""
        pusher, limiter = step.clues
        (its_tiles, its_need), (tiles, need) = (self.evidence.clues[cell] for cell in step.clues)
        shared, safe, mines = its_tiles & tiles, its_tiles & step.leans_on, tiles & step.leans_on
        own, most = its_tiles & ~tiles & ~safe, need - mines.bit_count()
        where = named(shared, "or") if most == 1 else named(shared)
        if hit := self._hit_by(pusher):
            yield self._already(pusher, hit, its_need)
        wants = f"{self._clue(pusher)} needs {counted(its_need, 'more mine' if hit else 'mine')}"
        places = (
            f"on {named(own | shared, 'or')}" if its_need == 1 else f"among {named(own | shared)}"
        )
        since = f", since {verdict(safe, mined=False, supposed=self.supposed)}" if safe else ""
        text = f"{wants} {places}{since}."
        yield remark(text, clue=BIT[pusher], look=own | shared, good=safe)
        if found := mines | self._hit_by(limiter):
            yield self._already(limiter, found, most)
        allows = f"{self._clue(limiter)} has room for only {counted(most, 'mine')}"
        if step.mined:
            yield remark(f"{allows} on {where}.", clue=BIT[limiter], look=shared)
            left = f"That leaves {counted(own.bit_count(), 'mine')} for {self._clue(pusher)}"
            yield self._so(f"{left}, with just enough room.", step, BIT[pusher])
            return
        if own:
            least = its_need - own.bit_count()
            text = f"Only {own.bit_count()} can be on {named(own)}, so at least {least} must be on"
            yield remark(f"{text} {named(shared, 'or')}.", look=own | shared)
        if step.tiles:
            text = (
                f"{self._clue(limiter)} touches {named(shared)} too, and gets all it needs there."
            )
            yield self._so(text, step, BIT[limiter], look=shared)
        else:
            yield remark(f"But {allows} on {where}.", clue=BIT[limiter], look=shared)

    def _count(self, step: Step) -> Iterator[Remark]:
        mines = step.leans_on & self.mines
        rest = self.evidence.given(step.leans_on & ~mines, mines)
        yield self._mines_left(mines)
        spare = rest.mines
        for cell in step.clues:
            tiles, need = rest.clues[cell]
            spare -= need
            text = f"{self._clue(cell)} takes {need} of them, on {named(tiles, 'or')}."
            yield remark(f"{text} That leaves {spare}.", clue=BIT[cell], look=tiles)
        if spare:
            yield self._so("There are just enough other tiles for them.", step)
        else:
            yield self._so("No mine is left for any other tile.", step)

    def _trial(self, step: Step) -> Iterator[Remark]:
        tile, opposite = named(step.tiles), "safe" if step.mined else "a mine"
        yield remark(f"What if {tile} were {opposite}? Let's try it and see.", look=step.tiles)
        yield from Teller(self.view, self.evidence, supposed=True).tell(step.trial)
        yield self._so("That cannot be right.", step)

    def _every_way(self, step: Step) -> Iterator[Remark]:
        clues = mask_of(step.clues)
        if step.total:
            yield self._mines_left(step.leans_on & self.mines)
        what = "them" if step.total else "mines"
        yield remark(
            f"Try every way to place {what} that fits the clues on {named(clues)}.", clue=clues
        )
        if step.ways == 1:
            yield self._so("Only one way works.", step)
        else:
            text = f"{step.ways:,} ways work, and {'each' if step.mined else 'none'} has a mine on"
            yield self._so(f"{text} {named(step.tiles)}.", step)

    def _mines_left(self, proved: Mask) -> Remark:
        found = proved | mask_of(self.view.hit)
        which = named(found) if found.bit_count() <= _MOST_NAMED else "the lit tiles"
        where = f", and we know {found.bit_count()}: {which}" if found else ""
        total, left = self.view.mine_count, self.view.mine_count - found.bit_count()
        text = f"The board has {counted(total, 'mine')}{where}. That leaves {left} to find."
        return remark(text, bad=found)

    def _already(self, cell: Cell, found: Mask, need: int) -> Remark:
        has = "would have" if self.supposed else "already has"
        mines = "a mine" if found.bit_count() == 1 else "mines"
        text = f"{self._clue(cell)} {has} {mines} on {named(found)}, so it needs {need} more."
        return remark(text, clue=BIT[cell], bad=found)

    def _so(
        self, why: str, step: Step, clue: Mask = 0, bad: Mask = 0, *, good: Mask = 0, look: Mask = 0
    ) -> Remark:
        """A reason, and then what the step proves."""
        good, bad = (good, bad | step.tiles) if step.mined else (good | step.tiles, bad)
        text = f"{why} So {verdict(step.tiles, step.mined, supposed=self.supposed)}."
        return remark(text, clue=clue, look=look, good=good, bad=bad)

    def _clue(self, cell: Cell) -> str:
        return f"the {self.view.clues[cell]} on {cell}"

    def _hit_by(self, cell: Cell) -> Mask:
        return AROUND[cell] & mask_of(self.view.hit)
