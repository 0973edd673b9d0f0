"""Serialise a session as JSON, so that it can be rebuilt in a reader's browser.

A snapshot holds the session's secrets, and nothing from its store. A reader's saves are kept under
a hash of its "desk" and its "contents", so neither may ever change for the same board.
"""

import json
import os
from collections.abc import Callable
from typing import Any

from spell_lode_widget.classroom.session import AssignmentSession
from spell_lode_widget.classroom.teacher.session import ClassroomSession
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json, optional, required
from spell_lode_widget.files import digest
from spell_lode_widget.lessons.session import LessonSession
from spell_lode_widget.portable.game_snapshots import game_snapshot, restore_game
from spell_lode_widget.session.replay import ReplaySession
from spell_lode_widget.session.subclassed import Session
from spell_lode_widget.storage.store import Store

_ONLINE_SETTINGS = "SPELL_LODE_ONLINE"
# Each stored name, with its kind of session, what takes a snapshot, and what restores one.
_KINDS: dict[str, tuple[type[Session], Callable[[Any], Json], Callable[[Json, Store], Session]]] = {
    "GameDesk": (ReplaySession, game_snapshot, restore_game),
    "LessonDesk": (LessonSession, LessonSession.snapshot, LessonSession.restore),
    "AssignmentDesk": (AssignmentSession, AssignmentSession.snapshot, AssignmentSession.restore),
    "Classroom": (ClassroomSession, ClassroomSession.snapshot, ClassroomSession.restore),
}


def snapshot_of(session: Session) -> Json:
    """The snapshot of any session, with the settings for online play as they stand."""
    name = next(name for name, (kind, _, _) in _KINDS.items() if isinstance(session, kind))
    _, take, _ = _KINDS[name]
    settings = {key: text for key, text in os.environ.items() if key.startswith(_ONLINE_SETTINGS)}
    return {"desk": name, "contents": take(session), "environment": settings}


def restore(snapshot: Json, store: Store) -> Session:
    """Rebuild a snapshot's session, which carries on from whatever `store` has kept."""
    _, _, rebuild = _KINDS[one_of("desk", snapshot.get("desk"), _KINDS)]
    return rebuild(required(snapshot, "contents", dict), store)


def name_of(snapshot: Json) -> str:
    """A name for a board's saves. It is the same each time that the same cell is published."""
    contents = snapshot["contents"]
    lasting = contents.get("identity", contents)
    name = digest(json.dumps([snapshot["desk"], lasting], sort_keys=True))[:12]
    return optional(contents, "name", str) or name
