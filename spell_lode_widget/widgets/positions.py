"""Widgets that show positions and play no move: `Board`, and a solver's reasoning step by step."""

from collections.abc import Sequence
from typing import Any, TypedDict

import traitlets

from spell_lode_widget.core.arguments import whole_number, yes_or_no
from spell_lode_widget.core.cells import Grid
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, Packed, packed
from spell_lode_widget.gamekit.advice import Reasoned, Slide
from spell_lode_widget.gamekit.drawing import BLANK, DrawingJson
from spell_lode_widget.gamekit.game import AnyGame, Frame, View
from spell_lode_widget.games import GAMES
from spell_lode_widget.widgets.drawn import DrawnWidget

_SMALL_PICTURE = 7000  # characters. A saved `Board` has room for two copies of this in its 40 KB


class SlideJson(TypedDict):
    frame: Frame
    drawing: DrawingJson


class SlidesJson(TypedDict):
    game: str
    title: str
    names: list[str]
    slides: list[SlideJson]


class SlideWidget(DrawnWidget):
    """Shows one of some slides. It has no session, so a published page needs no Python for it."""

    _slides = traitlets.Unicode().tag(sync=True)

    def __init__(self, bundle: str, portable: bool | None, **traits: Any) -> None:
        if portable is not None:
            yes_or_no("portable", portable)  # it always is
        super().__init__(bundle, **traits)

    def _shown(self) -> Slide:
        raise NotImplementedError

    def _grid(self) -> Grid:
        view = self._shown().view
        return _game_of(view).grid(view)

    def _picture(self) -> str:
        view, drawing = self._shown()
        return _game_of(view).picture(view, self.drawing | drawing)


class Board(SlideWidget):
    """Any view or state of either game, to draw on and to click. A state shows no secret.

    Set `position`, and the same board shows another. It has `marks`, `heat`, `labels`, `paths`,
    `caption` and `selected`, with `show` and `on_click`.

    >>> from spell_lode_widget import lode
    >>> board = Board(lode.position(["###", "121"], mines=2))
    >>> board.show(lode.prove(board.position, "b1"))
    >>> board.marks["b1"]
    'good'
    """

    position = traitlets.Any(help="A view or a state.")

    def __init__(self, position: object, *, portable: bool | None = None, **traits: Any) -> None:
        _game_of(_view_of(position))
        self.position = position
        super().__init__("board", portable, **traits)

    @traitlets.validate("position")
    def _of_a_game(self, proposal: dict[str, object]) -> object:
        try:
            _game_of(_view_of(proposal["value"]))
        except TypeError as error:
            raise traitlets.TraitError(str(error)) from None
        return proposal["value"]

    @traitlets.observe("position")
    def _follow_position(self, change: object) -> None:
        with self.hold_sync():
            self._slides = _packed([self._shown()])
            if self.selected not in self._grid():
                self.selected = None

    def _shown(self) -> Slide:
        return Slide(_view_of(self.position), BLANK)

    def _picture_forms(self, svg: str) -> Json:
        return super()._picture_forms(svg) if len(svg) <= _SMALL_PICTURE else {"image/svg+xml": svg}

    def __repr__(self) -> str:
        return f"{self._shown().view!r}\n{self.caption}".strip()


class Walkthrough(SlideWidget):
    """What `Replay` makes of a hint, a proof, arrangements or a preview: a step for each slide.

    `step` runs from 0 to `last`, and links to any slider.
    """

    step = traitlets.Int().tag(sync=True)

    def __init__(
        self,
        result: Reasoned,
        *,
        step: int | None = None,
        portable: bool | None = None,
        **traits: Any,
    ) -> None:
        self._all = result.slides
        self.step = 0 if step is None else whole_number("step", step, 0, self.last)
        super().__init__("walkthrough", portable, _slides=_packed(self._all), **traits)

    @property
    def last(self) -> int:
        """The last step."""
        return len(self._all) - 1

    @property
    def position(self) -> View:
        """The view that this step shows."""
        return _view_of(self._shown().view)

    @traitlets.validate("step")
    def _within_the_slides(self, proposal: dict[str, int]) -> int:
        # A linked slider may run further than the reasoning does.
        return max(0, min(self.last, proposal["value"]))

    def _shown(self) -> Slide:
        return self._all[self.step]

    def __repr__(self) -> str:
        view, drawing = self._shown()
        return f"{view!r}\nStep {self.step + 1} of {len(self._all)}. {drawing.caption}"


def _view_of(position: Any) -> View:
    """A view as it is, or a state as a spectator sees it."""
    is_state = any(isinstance(position, game.state_type) for game in GAMES.values())
    view: View = position.view() if is_state else position
    return view


def _game_of(view: object) -> AnyGame:
    for game in GAMES.values():
        if isinstance(view, game.view_type):
            return game
    raise TypeError(
        "A position is a view or a state, as lode.position() and game.state give, "
        f"and {quoted(view)} is neither."
    )


def _packed(slides: Sequence[Slide]) -> Packed[SlidesJson]:
    game = _game_of(slides[0].view)
    names = [f"Player {seat + 1}" for seat in range(game.seats)]
    each = [SlideJson(frame=game.frame(v, names), drawing=d.to_json()) for v, d in slides]
    return packed(SlidesJson(game=game.name, title=game.title, names=names, slides=each))
