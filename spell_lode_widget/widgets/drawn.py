"""The traits by which a cell draws on a board and hears its clicks.

Each is a plain synced trait, so a change is one message. `js/widget/drawn.ts` is the other half.
"""

import traceback
from collections.abc import Callable
from typing import Any, Literal, NoReturn, TypedDict

import traitlets
from IPython.core.getipython import get_ipython

from spell_lode_widget.core.arguments import yes_or_no
from spell_lode_widget.core.cells import Cell, Grid
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.gamekit.drawing import (
    BLANK,
    PARTS,
    Drawing,
    checked_cell,
    drawing_of,
    read_drawing,
)
from spell_lode_widget.widgets.bundled import BundledWidget
from spell_lode_widget.widgets.followed import Trait

_LONGEST_ERROR = 300  # characters, under the board


class Click(TypedDict):
    kind: Literal["click"]
    cell: Cell


class CallbackError(TypedDict):
    kind: Literal["callback-error"]
    text: str


def _refuse(*_: object, **__: object) -> NoReturn:
    raise traitlets.TraitError(
        "Set the whole trait, so that the board hears of it: "
        'board.marks |= {"d4": "good"}, or board.paths += [["d4", "e5"]].'
    )


class _Listed(list[Any]):
    """A trait's list. No board could hear of a change made inside it, so it refuses one."""

    __setitem__ = __delitem__ = append = clear = extend = insert = _refuse
    pop = remove = reverse = sort = _refuse

    def __iadd__(self, more: Any) -> Any:  # type: ignore[misc]
        return [*self, *more]

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


class _ByCell(dict[Cell, Any]):
    """The same for a trait's dict."""

    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse

    def __ior__(self, more: Any) -> Any:  # type: ignore[misc]
        return {**self, **more}

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


class _Part(Trait[Any]):
    """One part of a drawing, checked against the widget's board. None clears it."""

    def default(self, obj: Any = None) -> Any:
        return self._as_held(BLANK)

    def validate(self, obj: "DrawnWidget", value: object) -> Any:
        try:
            return self._as_held(read_drawing({str(self.name): value}, obj._grid()))
        except ValueError as error:
            raise traitlets.TraitError(str(error)) from None

    def _as_held(self, drawing: Drawing) -> Any:
        part = getattr(drawing, str(self.name))
        if isinstance(part, tuple):
            return _Listed(map(_Listed, part))
        return part if isinstance(part, str) else _ByCell(part)


class DrawnWidget(BundledWidget):
    """A board with a drawing, which stays until it is changed."""

    marks = _Part(help='Cell to "look", "clue", "good" or "bad".').tag(sync=True)
    heat = _Part(help="Cell to any number. From 0 to 1, they are chances.").tag(sync=True)
    labels = _Part(help="Cell to a short text.").tag(sync=True)
    paths = _Part(help="Lists of cells, each drawn as an arrow.").tag(sync=True)
    caption = _Part(help="A sentence under the board.").tag(sync=True)
    selected = traitlets.Unicode(None, allow_none=True, help="The cell last clicked.").tag(
        sync=True
    )
    disabled = traitlets.Bool(help="Whether a game takes clicks but plays no move.").tag(sync=True)
    _hears_clicks = traitlets.Bool().tag(sync=True)
    _callbacks: tuple[Callable[[Cell], object], ...] = ()

    @property
    def drawing(self) -> Drawing:
        """All five traits together, to `show` on another board."""
        return Drawing(
            self.marks, self.heat, self.labels, tuple(map(tuple, self.paths)), self.caption
        )

    def show(self, result: object) -> None:
        """Draw a solver's result in place of the whole drawing. None clears it."""
        drawing = drawing_of(result)
        parts = {name: self.traits()[name].validate(self, getattr(drawing, name)) for name in PARTS}
        with self.hold_sync():
            for name, part in parts.items():
                setattr(self, name, part)

    def on_click(self, callback: Callable[[Cell], object], remove: bool = False) -> None:
        """Call back with each cell that is clicked, tapped or chosen by Enter, or stop doing so."""
        if not callable(callback):
            raise TypeError(f"on_click takes a function of a cell, not {quoted(callback)}.")
        others = tuple(other for other in self._callbacks if other != callback)
        self._callbacks = others if yes_or_no("remove", remove) else (*others, callback)
        self._hears_clicks = bool(self._callbacks)

    def _grid(self) -> Grid:
        """The cells of the board as it stands."""
        raise NotImplementedError

    @traitlets.validate("selected")
    def _on_the_board(self, proposal: dict[str, str | None]) -> Cell | None:
        try:
            cell = proposal["value"]
            return None if cell is None else checked_cell("selected", cell, self._grid())
        except ValueError as error:
            raise traitlets.TraitError(str(error)) from None

    def _receive(self, message: object, buffers: object) -> None:
        match message:
            case {"kind": "click", "cell": cell}:
                if cell in self._grid():
                    self._click(cell)
            case _:
                super()._receive(message, buffers)

    def _click(self, cell: Cell) -> None:
        self.selected = cell  # the browser holds back a trait's changes while the kernel is busy
        for callback in self._callbacks:
            try:
                callback(cell)
            except Exception as error:  # a user's function may raise anything
                self._show_error(error)

    def _show_error(self, error: Exception) -> None:
        """JupyterLab keeps a callback's traceback in its log, so the board says what went wrong."""
        told = f"{type(error).__name__}: {error}"[:_LONGEST_ERROR]
        self.send(CallbackError(kind="callback-error", text=told))
        if shell := get_ipython():
            shell.showtraceback()
        else:
            traceback.print_exception(error)
