"""What a published page's worker calls: a desk for each board, with JSON text in and out."""

import json
import os
from pathlib import Path

from spell_lode_widget.portable.snapshots import desk_from
from spell_lode_widget.session.session import Desk
from spell_lode_widget.storage.store import Store

_desks: dict[str, Desk] = {}


def open_desk(folder: str, recipe_text: str) -> str:
    """Make the desk of the board whose saves are in `folder`, and return its scene."""
    recipe = json.loads(recipe_text)
    os.environ.update(recipe["environment"], SPELL_LODE_HOME=folder)
    _desks[folder] = desk_from(recipe, Store(Path(folder)))
    return json.dumps(_desks[folder].scene())


def answer(folder: str, command_text: str) -> str:
    """That desk's reply to a command."""
    os.environ["SPELL_LODE_HOME"] = folder
    return json.dumps(_desks[folder].answer(json.loads(command_text)))
