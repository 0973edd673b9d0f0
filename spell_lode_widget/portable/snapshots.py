"""Serialise a session as JSON, so that it can be rebuilt in a reader's browser.

A snapshot holds the session's secrets, and nothing from its store. A reader's saves are kept under
a hash of its "desk" and its "contents", so neither may ever change for the same board.
"""

import json
import os
from collections.abc import Callable
from typing import Any

from spell_lode_widget.classroom.pupil import restore_assignment
from spell_lode_widget.classroom.teacher.session import restore_classroom
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.features.review import GAME_BOARD
from spell_lode_widget.files import digest
from spell_lode_widget.lessons.session import restore_lessons
from spell_lode_widget.portable.games import game_identity, restore_game
from spell_lode_widget.session.session import Session
from spell_lode_widget.storage.store import Store

_ONLINE_SETTINGS = "SPELL_LODE_ONLINE"
# What rebuilds each kind of session, by the name that it is stored under.
_RESTORERS: dict[str, Callable[[Json, Store], Any]] = {
    GAME_BOARD: restore_game,
    "LessonDesk": restore_lessons,
    "AssignmentDesk": restore_assignment,
    "Classroom": restore_classroom,
}


def snapshot_of(session: Session) -> Json:
    """The snapshot of any session, with the settings for online play as they stand."""
    settings = {key: text for key, text in os.environ.items() if key.startswith(_ONLINE_SETTINGS)}
    return {"desk": session.name, "contents": session.snapshot(), "environment": settings}


def restore(snapshot: Json, store: Store) -> Session:
    """Rebuild a snapshot's session, which carries on from whatever `store` has kept."""
    rebuild = _RESTORERS[one_of("desk", snapshot.get("desk"), _RESTORERS)]
    session: Session = rebuild(required(snapshot, "contents", dict), store)
    return session


def name_of(snapshot: Json) -> str:
    """A name for a board's saves. It is the same each time that the same cell is published."""
    desk, contents = snapshot["desk"], snapshot["contents"]
    lasting = game_identity(contents) if desk == GAME_BOARD else contents.get("identity", contents)
    name = digest(json.dumps([desk, lasting], sort_keys=True))[:12]
    return optional(contents, "name", str) or name
