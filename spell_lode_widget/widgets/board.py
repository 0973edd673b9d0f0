"""The link between a session in the kernel and its board in the browser."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar

import traitlets

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json
from spell_lode_widget.session.protocol import Accepted, NewScreen, Refused
from spell_lode_widget.session.session import Session
from spell_lode_widget.widgets.bundled import BundledWidget
from spell_lode_widget.widgets.followed import Followed
from spell_lode_widget.widgets.publish_settings import is_portable

if TYPE_CHECKING:
    from spell_lode_widget.widgets.payload import PortablePayload

T = TypeVar("T")


class BoardWidget(BundledWidget):
    """Commands come up as messages. The public screen goes down in `view`, the private by message.

    Synced traits are saved in the notebook file, so none may hold a secret, unless the widget is
    `portable`: then it carries all that a published page needs to play it with no kernel.
    """

    view: "traitlets.Dict[str, Any]" = traitlets.Dict(read_only=True).tag(sync=True)

    def __init__(
        self, session: Any, bundle: str, *, portable: bool | None = None, **traits: Any
    ) -> None:
        self._session: Session = session
        # JupyterLab may deliver messages on a thread of its own while a cell runs.
        self._lock = RLock()
        self._published = session.revision
        self._payload = _payload_of(session) if is_portable(portable) else None
        self._warned: dict[Any, Any] = {}
        self._told = self._followed()
        self._publish()
        super().__init__(bundle, **traits)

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
        if warning := self._session.warning:
            warnings.warn_explicit(
                warning, RuntimeWarning, type(self).__name__, 0, registry=self._warned
            )
        return result

    def _show(self) -> None:
        self._tell({"kind": "screen", "screen": self._session.screen()})

    def _tell(self, message: Accepted | Refused | NewScreen) -> None:
        """Send a message, which is all that the board needs. The traits follow it."""
        self.send(message)
        if self._published != self._session.revision:
            self._published = self._session.revision
            self._follow_session()

    def _follow_session(self) -> None:
        """Tell the browser, in one message, and the observers, which may themselves make moves."""
        with self.hold_sync():
            self._publish()
            self._notify_followed()

    def _notify_followed(self) -> None:
        for name in self._followed():
            old, new = self._told.get(name), getattr(self, name)
            if new is not old and new != old:
                self._told[name] = new
                change = {"name": name, "old": old, "new": new, "owner": self}
                self.notify_change(traitlets.Bunch(change, type="change"))

    def _publish(self) -> None:
        self.set_trait("view", self._session.public_screen())
        if self._payload:
            self.set_trait("_portable", self._payload.packed(self.view))

    def _followed(self) -> Json:
        """The value of each followed trait. A guest has no state until the game is over."""
        values = {}
        for name, trait in self.traits().items():
            if isinstance(trait, Followed):
                with suppress(IllegalMove):
                    values[name] = getattr(self, name)
        return values

    def _picture(self) -> str:
        return self._session.picture()

    def _state_for_page(self, *, portable: bool) -> Json:
        with self._lock:
            payload = (
                _payload_of(self._session, numbered=False).packed(self.view) if portable else {}
            )
            return {**self.get_state(), "_portable": payload}


def _payload_of(session: Session, *, numbered: bool = True) -> "PortablePayload":
    # Snapshots import every kind of session, which a board that is not portable need not wait for.
    from spell_lode_widget.widgets.payload import PortablePayload

    return PortablePayload(session, numbered=numbered)
