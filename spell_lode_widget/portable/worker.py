"""What a published page's worker calls: a session for each board, with JSON text in and out."""

import json
import os
from pathlib import Path

from spell_lode_widget.portable.snapshots import restore
from spell_lode_widget.session.session import Session
from spell_lode_widget.storage.store import Store

_sessions: dict[str, Session] = {}


def open_session(folder: str, snapshot_text: str) -> str:
    """Rebuild the session of the board whose saves are in `folder`, and return its screen."""
    snapshot = json.loads(snapshot_text)
    os.environ.update(snapshot["environment"], SPELL_LODE_HOME=folder)
    _sessions[folder] = restore(snapshot, Store(Path(folder)))
    return json.dumps(_sessions[folder].screen())


def answer(folder: str, command_text: str) -> str:
    """That session's reply to a command."""
    os.environ["SPELL_LODE_HOME"] = folder
    return json.dumps(_sessions[folder].answer(json.loads(command_text)))
