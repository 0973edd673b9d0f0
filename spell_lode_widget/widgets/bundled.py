"""What every widget here has: a bundle of front-end code, and a picture to stand in for it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import anywidget
import traitlets

from spell_lode_widget.core.json import Json
from spell_lode_widget.core.jupyterlite import IN_JUPYTERLITE, with_nulls
from spell_lode_widget.core.shipped import built
from spell_lode_widget.display.compact import compact
from spell_lode_widget.display.image import as_image
from spell_lode_widget.widgets.followed import Followed, check_assignment

_TEXT_ONLY = "(This is only text. Run the cell again for the live board.)"


@dataclass(frozen=True)
class ExportedWidget:
    """A widget as it stands, for a page of its own."""

    traits: Json
    picture: str

    @staticmethod
    def of(widget: "BundledWidget", *, portable: bool) -> "ExportedWidget":
        traits = widget._state_for_page(portable=portable)
        del traits["layout"]  # a reference to another model, which is new every time
        return ExportedWidget(traits, widget._picture())


class BundledWidget(anywidget.AnyWidget):
    """Shows one of `js/entries`, and refuses an argument or an assignment that would do nothing."""

    _picture_note = "This is only a picture. Run this cell for the live board."
    _esm = traitlets.Unicode().tag(sync=True)
    _portable: "traitlets.Dict[str, Any]" = traitlets.Dict(read_only=True).tag(sync=True)
    _ipython_display_ = None  # ipywidgets 7 has one, which would leave the picture out

    def __init__(self, bundle: str, **traits: Any) -> None:
        self._refuse_unknown(traits, f"{type(self).__name__}()")
        super().__init__(_esm=built(f"{bundle}.js"), **traits)
        self.on_msg(type(self)._receive)
        if IN_JUPYTERLITE:  # the first state went by another way than `_send`
            self.send_state(set(self.keys) - {"_esm"})

    def __setattr__(self, name: str, value: object) -> None:
        check_assignment(self, name)
        super().__setattr__(name, value)

    def _send(self, msg: Json, buffers: object = None) -> None:
        super()._send(with_nulls(msg) if IN_JUPYTERLITE else msg, buffers)

    def _receive(self, message: object, buffers: object) -> None:
        """Hear a message from the browser."""

    def _picture(self) -> str:
        """What the widget shows in public, as SVG."""
        raise NotImplementedError

    def _state_for_page(self, *, portable: bool) -> Json:
        return dict(self.get_state())

    @classmethod
    def _refuse_unknown(cls, traits: Json, call: str, *, allowed: Collection[str] = ()) -> None:
        """traitlets would only warn of a misspelt argument."""
        known = {"portable", *allowed}
        for name, trait in cls.class_traits().items():
            if not (trait.read_only or isinstance(trait, Followed)):
                known.add(name)
        if unknown := [name for name in traits if name not in known]:
            raise TypeError(f"{call} has no argument {unknown[0]!r}. help({call[:-2]}) lists them.")

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        """The widget, a picture for hosts that restore no widgets, and text for untrusted ones."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is None:
            return None
        data, metadata = bundle
        text = f"{self!r}\n{_TEXT_ONLY}"
        return data | self._picture_forms(compact(self._picture())) | {"text/plain": text}, metadata

    def _picture_forms(self, svg: str) -> Json:
        """As HTML, the picture has its text alternative, and says that it is only a picture."""
        html = f"<p><b>{self._picture_note}</b></p>{as_image(svg)}"
        return {"image/svg+xml": svg, "text/html": html}
