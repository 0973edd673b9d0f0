"""What a move would do, worked out from a view."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from spell_lode_widget.core.cells import Cell, Cells
from spell_lode_widget.core.sentences import counted
from spell_lode_widget.gamekit.drawing import Drawing, Mark
from spell_lode_widget.spellosion.moves import check, read_move, seat_of
from spell_lode_widget.spellosion.plays import points_for, tile_labels
from spell_lode_widget.spellosion.squares import Position
from spell_lode_widget.spellosion.view import Event, View, board_of, owned_by, picture_of


@dataclass(frozen=True)
class ScoredWord:
    word: str
    points: int


@dataclass(frozen=True)
class Preview:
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

    def _repr_svg_(self) -> str:
        return picture_of(self._after).as_svg(replace(self.drawing, labels={}))


def preview(view: View, move: str) -> Preview:
    """What a move would do if the view's seat made it now. Raises `IllegalMove` as `play` does.

    >>> from spell_lode_widget.spellosion import new_game
    >>> preview(new_game(bag="wolfseatinghers").view(0), "play e5 down owl")
    Preview(move='play e5 down owl', words=('owl',), points=3, pops=set(), gained={'e5', ...})
    """
    seat, read = seat_of(view), read_move(move, board_of(view), view.lexicon.alphabet)
    laying = check(view, read)
    event = Event(seat, read.kind, str(read))
    if laying is None:
        after = replace(view, history=(*view.history, event))
        return Preview(event.move, (), 0, Cells(), Cells(), False, after)
    tiles, runs, points, explosion = laying
    words = tuple(run.word for run in runs)
    event = replace(event, points=points, cells=tuple(tiles))
    position = Position(view.letters, view.orbs, view.owners).after(seat, tiles, explosion)
    after = replace(view, history=(*view.history, event), **vars(position))
    gained = owned_by(after, seat) - owned_by(view, seat)
    return Preview(
        event.move, words, event.points, explosion.pops, gained, explosion.meltdown, after
    )
