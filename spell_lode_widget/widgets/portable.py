"""What a portable widget carries, so that a published page can play it with no kernel."""

import os
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from spell_lode_widget.core.arguments import yes_or_no
from spell_lode_widget.core.json import Json
from spell_lode_widget.portable.snapshots import desk_from, name_of, recipe_of
from spell_lode_widget.session.session import Desk
from spell_lode_widget.storage.store import Store

ALL_PORTABLE = "SPELL_LODE_PORTABLE"
FILES = "SPELL_LODE_FILES"
FILES_FOLDER = "spell-lode"

_boards_named: Counter[str] = Counter()


def is_portable(portable: object) -> bool:
    """What a widget's `portable=` means. None leaves it to the environment."""
    if portable is None:
        return os.environ.get(ALL_PORTABLE, "") not in ("", "0")
    return yes_or_no("portable", portable)


def files_address() -> str:
    """Where a page finds Python's files: a folder's URL, which may be relative to the page."""
    return (os.environ.get(FILES) or FILES_FOLDER).rstrip("/") + "/"


class PortablePayload:
    """A desk's recipe, and the scene that a reader sees until Python has loaded.

    Boards that are `numbered` keep their saves apart even if they were made by the same code.
    """

    def __init__(self, desk: Desk, *, numbered: bool = True) -> None:
        self._desk = desk
        self._recipe: Json = {}
        self._scene: Json = {}
        self._board = name_of(recipe_of(desk))
        if numbered:
            _boards_named[self._board] += 1
            self._board += f"-{_boards_named[self._board]}"

    def packed(self, view: Json) -> Json:
        """The `_portable` trait. Its scene leaves out whatever the public `view` has already."""
        recipe = recipe_of(self._desk)
        if recipe != self._recipe:
            self._recipe, self._scene = recipe, _first_scene(recipe)
        scene = self._scene
        return {
            "board": self._board,
            "files": files_address(),
            "recipe": recipe,
            "scene": {key: v for key, v in scene.items() if key not in view or view[key] != v},
        }


def _first_scene(recipe: Json) -> Json:
    """Made as the reader's Python will make it, from an empty store: no save can get into it."""
    with TemporaryDirectory() as empty:
        return desk_from(recipe, Store(Path(empty))).scene()
