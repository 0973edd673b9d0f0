"""A recipe is JSON from which a desk is made again elsewhere, such as in a reader's browser.

It holds the desk's secrets, and nothing from its store.
"""

import json
import os
from importlib import import_module
from typing import Any

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.files import digest
from spell_lode_widget.portable import game_snapshots
from spell_lode_widget.session.session import Desk, GameDesk
from spell_lode_widget.storage.store import Store

# These desks write and read their own recipes. They are found by name, since one lies above here.
_HOMES = {"LessonDesk": "lessons.session", "AssignmentDesk": "classroom.session"}
_ONLINE_SETTINGS = "SPELL_LODE_ONLINE"


def recipe_of(desk: Any) -> Json:
    """The recipe of any desk, with the settings for online play as they stand."""
    is_game = type(desk) is GameDesk
    return {
        "desk": one_of("desk", type(desk).__name__, ["GameDesk", *_HOMES]),
        "contents": game_snapshots.recipe_of(desk.referee) if is_game else desk.recipe(),
        "environment": {
            name: value for name, value in os.environ.items() if name.startswith(_ONLINE_SETTINGS)
        },
    }


def desk_from(recipe: Json, store: Store) -> Desk:
    """A recipe's desk, which carries on from whatever `store` has kept."""
    name = one_of("desk", recipe.get("desk"), ["GameDesk", *_HOMES])
    contents = required(recipe, "contents", dict)
    if name == "GameDesk":
        return GameDesk(game_snapshots.referee_from(contents, store))
    kind = getattr(import_module(f"spell_lode_widget.{_HOMES[name]}"), name)
    desk: Desk = kind.from_recipe(contents, store)
    return desk


def name_of(recipe: Json) -> str:
    """A name for a board's saves. It is the same each time that the same cell is published."""
    contents = recipe["contents"]
    lasting = contents["identity"] if recipe["desk"] == "GameDesk" else contents
    return digest(json.dumps([recipe["desk"], lasting], sort_keys=True))[:12]
