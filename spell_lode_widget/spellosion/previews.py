"""What a move would do, worked out from a view."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.sentences import counted, listed
from spell_lode_widget.display.image import Pictured
from spell_lode_widget.gamekit.advice import Slide
from spell_lode_widget.gamekit.drawing import Drawing, Mark
from spell_lode_widget.spellosion.moves import check, read_move, seat_of
from spell_lode_widget.spellosion.orbs import Explosion, Stage
from spell_lode_widget.spellosion.plays import points_for, tile_labels
from spell_lode_widget.spellosion.squares import Position
from spell_lode_widget.spellosion.view import Event, View, board_of, owned_by, picture_of
from spell_lode_widget.words.spelling import capitals

_NAMED = 6  # squares of one wave, by name and with arrows


@dataclass(frozen=True)
class ScoredWord:
    word: str
    points: int


@dataclass(frozen=True)
class Preview(Pictured):
    """A legal move's public effects. `gained` are the squares that would become the mover's.

    `letters`, `orbs` and `owners` are the whole board afterwards, as a view has them. Iterating
    gives a row for each word.
    """

    move: str
    words: tuple[str, ...]
    points: int
    pops: Cells
    gained: Cells
    meltdown: bool = field(repr=False)
    _before: View = field(repr=False)
    _after: View = field(repr=False)

    @property
    def letters(self) -> Mapping[Cell, str]:
        return self._after.letters

    @property
    def orbs(self) -> Mapping[Cell, int]:
        return self._after.orbs

    @property
    def owners(self) -> Mapping[Cell, int]:
        return self._after.owners

    def __iter__(self) -> Iterator[ScoredWord]:
        return (ScoredWord(word, points_for(word)) for word in self.words)

    @property
    def drawing(self) -> Drawing:
        """The new tiles, and the squares that would pop."""
        cells = self._after.history[-1].cells
        laid: dict[Cell, Mark] = dict.fromkeys(cells, "good")
        popping: dict[Cell, Mark] = dict.fromkeys(self.pops, "look")
        worth = f"{counted(self.points, 'point')}, {counted(len(self.gained), 'square')}"
        caption = f"{self.move}: {worth}" if self.words else self.move
        return Drawing(popping | laid, labels=tile_labels(self.move, cells), caption=caption)

    @property
    def slides(self) -> list[Slide]:
        """The tiles as they land, and then the board after each wave."""
        before, event = self._before, self._after.history[-1]
        if event.explosion is None:
            return [Slide(before, self.drawing)]
        stages, slides = event.explosion.stages, []
        position = Position(self.letters, before.orbs, before.owners)
        for number, stage in enumerate(stages):
            position = position.after(event.seat, {}, Explosion((stage,)))
            full = stages[number + 1].popped if stage is not stages[-1] else ()
            drawing = self._wave(number, stage) if number else self._landing()
            view = replace(self._after, **vars(position))
            slides.append(Slide(view, drawing | self._what_next(full)))
        return slides

    def _landing(self) -> Drawing:
        laid: dict[Cell, Mark] = dict.fromkeys(self._after.history[-1].cells, "good")
        words, points = listed(map(capitals, self.words)), counted(self.points, "point")
        return Drawing(laid, caption=f"The tiles land with their orbs: {words}, for {points}.")

    def _wave(self, number: int, stage: Stage) -> Drawing:
        beside = board_of(self._before).beside
        arrows = tuple((cell, near) for cell in stage.popped for near in beside[cell])
        caption = f"Wave {number}: {_named(stage.popped)} pop{'s' * (len(stage.popped) == 1)}."
        return Drawing(paths=arrows if len(stage.popped) <= _NAMED else (), caption=caption)

    def _what_next(self, full: tuple[Cell, ...]) -> Drawing:
        if full:
            caption = f"Now {_named(full)} {'is' if len(full) == 1 else 'are'} full."
            return Drawing(dict.fromkeys(full, "look"), caption=caption)
        ending = "Every square has popped" if self.meltdown else "No square is full"
        return Drawing(caption=f"{ending}. The play gains {counted(len(self.gained), 'square')}.")

    def _repr_svg_(self) -> str:
        return picture_of(self._after).as_svg(replace(self.drawing, labels={}))


def _named(cells: tuple[Cell, ...]) -> str:
    return listed(Cells(cells)) if len(cells) <= _NAMED else f"{len(cells)} squares"


def preview(view: View, move: str) -> Preview:
    """What a move would do if the view's seat made it now. Raises `IllegalMove` as `play` does.

    >>> from spell_lode_widget.spellosion import new_game
    >>> preview(new_game(bag="wolfseatinghers").view(0), "play e5 down owl")
    Preview(move='play e5 down owl', words=('owl',), points=3, pops=set(), gained={'e5', ...})
    """
    seat, read = seat_of(view), read_move(move, board_of(view), view.lexicon.alphabet)
    laying = check(view, read)
    event = Event(seat, read.kind, str(read), read.word or None)
    if laying is None:
        after = replace(view, history=(*view.history, event))
        return Preview(event.move, (), 0, Cells(), Cells(), False, view, after)
    tiles, runs, points, explosion = laying
    words = tuple(run.word for run in runs)
    event = replace(event, points=points, cells=tuple(tiles), runs=runs, explosion=explosion)
    position = Position(view.letters, view.orbs, view.owners).after(seat, tiles, explosion)
    after = replace(view, history=(*view.history, event), **vars(position))
    gained = owned_by(after, seat) - owned_by(view, seat)
    return Preview(
        event.move, words, event.points, explosion.pops, gained, explosion.meltdown, view, after
    )
