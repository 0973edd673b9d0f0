"""The link between a session in the kernel and its board in the browser."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar

import anywidget
import traitlets

from spell_lode_widget.core.json import Json, differing
from spell_lode_widget.core.shipped import built
from spell_lode_widget.session.subclassed import Session
from spell_lode_widget.widgets.publish_settings import is_portable

if TYPE_CHECKING:
    from spell_lode_widget.widgets.payload import PortablePayload

T = TypeVar("T")

_TEXT_ONLY = "(This is only text. Run the cell again for the live board.)"


class BoardWidget(anywidget.AnyWidget):
    """Commands come up as messages. The public screen goes down in `view`, the private by message.

    Synced traits are saved in the notebook file, so none may hold a secret, unless the widget is
    `portable`: then it carries all that a published page needs to play it with no kernel.
    """

    _esm = traitlets.Unicode().tag(sync=True)
    view: "traitlets.Dict[str, Any]" = traitlets.Dict(read_only=True).tag(sync=True)
    _portable: "traitlets.Dict[str, Any]" = traitlets.Dict(read_only=True).tag(sync=True)
    _ipython_display_ = None  # ipywidgets 7 has one, which would leave the picture out

    def __init__(
        self, session: Session, bundle: str, *, portable: bool | None = None, **traits: Any
    ) -> None:
        self._refuse_unknown(traits)
        self._session = session
        # JupyterLab may deliver messages on a thread of its own while a cell runs.
        self._lock = RLock()
        self._published = session.revision
        self._payload = _payload_of(session) if is_portable(portable) else None
        self._follow_session()
        super().__init__(_esm=built(f"{bundle}.js"), **traits)
        self.on_msg(BoardWidget._receive)

    def _read_only_traits(self) -> Json:
        """The traits that follow the session."""
        return {"view": self._session.public_screen()}

    def _receive(self, message: object, buffers: object) -> None:
        with self._lock:
            self._tell(self._session.answer(message))

    def _change(self, step: Callable[[], T]) -> T:
        """Take a step for a cell. It is saved and the board follows, even after an interrupt."""
        with self._lock:
            try:
                with self._session.changing():
                    result = step()
                self._show()
            except KeyboardInterrupt:
                with self._session.changing():
                    pass  # the interrupt may have come before the revision rose, or the save
                self._show()
                raise
        return result

    def _show(self) -> None:
        self._tell({"kind": "screen", "screen": self._session.screen()})

    def _tell(self, message: Json) -> None:
        """Send a message. If the session has changed, the traits follow it, `view` first."""
        if self._published == self._session.revision:
            self.send(message)
            return
        self._published = self._session.revision
        # Observers run once every trait is in step, and may themselves make moves.
        with self.hold_trait_notifications():
            self._follow_session()
            self.send(_leaving_out(self.view, message))

    def _follow_session(self) -> None:
        for name, value in self._read_only_traits().items():
            self.set_trait(name, value)
        if self._payload:
            self.set_trait("_portable", self._payload.packed(self.view))

    def _refuse_unknown(self, traits: Json) -> None:
        """traitlets would only warn of a misspelt argument."""
        if unknown := [name for name in traits if not self.has_trait(name)]:
            name = type(self).__name__
            raise TypeError(f"{name}() has no argument {unknown[0]!r}. help({name}) lists them.")

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        """The widget, a picture for hosts that restore no widgets, and text for untrusted ones."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is None:
            return None
        data, metadata = bundle
        text = f"{self!r}\n{_TEXT_ONLY}"
        return data | {"image/svg+xml": self._session.picture(), "text/plain": text}, metadata


def _payload_of(session: Session, *, numbered: bool = True) -> "PortablePayload":
    # Snapshots import every kind of session, which a board that is not portable need not wait for.
    from spell_lode_widget.widgets.payload import PortablePayload

    return PortablePayload(session, numbered=numbered)


def _leaving_out(view: Json, message: Json) -> Json:
    """A message whose screen only names what `view` has too, so that a frame is sent once."""
    screen = message.get("screen", {})
    if screen.get("revision") != view["revision"]:
        return message
    own = differing(screen, view)
    shared = [key for key in screen if key not in own]
    return message | {"screen": own | {"revision": view["revision"]}, "shared": shared}


@dataclass(frozen=True)
class ExportedWidget:
    """A widget as it stands, for a page of its own."""

    traits: Json
    picture: str

    @classmethod
    def of(cls, widget: BoardWidget, *, portable: bool) -> "ExportedWidget":
        with widget._lock:
            session, payload = widget._session, {}
            if portable:
                payload = _payload_of(session, numbered=False).packed(widget.view)
            traits = widget.get_state() | {"_portable": payload}
            del traits["layout"]  # a reference to another model, which is new every time
            return cls(traits, session.picture())
