"""What a portable widget carries, so that a published page can play it with no kernel."""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from spell_lode_widget.core.json import Json, differing
from spell_lode_widget.portable.snapshots import name_of, restore, snapshot_of
from spell_lode_widget.session.session import Session
from spell_lode_widget.storage.store import Store
from spell_lode_widget.widgets.publish_settings import files_address

_boards_named: Counter[str] = Counter()


class PortablePayload:
    """A session's snapshot, and the screen that a reader sees until Python has loaded.

    Boards that are `numbered` keep their saves apart even if they were made by the same code.
    """

    def __init__(self, session: Session, *, numbered: bool = True) -> None:
        self._session = session
        self._snapshot: Json = {}
        self._screen: Json = {}
        self._board = name_of(snapshot_of(session))
        if numbered:
            _boards_named[self._board] += 1
            self._board += f"-{_boards_named[self._board]}"

    def packed(self, view: Json) -> Json:
        """The `_portable` trait. Its screen leaves out whatever the public `view` has already."""
        snapshot = snapshot_of(self._session)
        if snapshot != self._snapshot:
            self._snapshot, self._screen = snapshot, _first_screen(snapshot)
        return {
            "board": self._board,
            "files": files_address(),
            "snapshot": snapshot,
            "screen": differing(self._screen, view),
        }


def _first_screen(snapshot: Json) -> Json:
    """Made as the reader's Python will make it, from an empty store: no save can get into it."""
    with TemporaryDirectory() as empty:
        return dict(restore(snapshot, Store(Path(empty))).screen())
