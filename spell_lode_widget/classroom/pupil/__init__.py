"""What a pupil plays: an assignment's session, whose features share one `Desk`."""

from pathlib import Path

from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.handin import MOST_BYTES
from spell_lode_widget.classroom.lessons import lesson_outlines, load_lesson
from spell_lode_widget.classroom.pupil.boards import Boards
from spell_lode_widget.classroom.pupil.desk import Desk
from spell_lode_widget.classroom.pupil.hand_in import HandingIn
from spell_lode_widget.classroom.pupil.lessons import PupilLessons
from spell_lode_widget.classroom.pupil.sign_in import SignIn
from spell_lode_widget.classroom.pupil.work_store import WorkStore
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.core import limits
from spell_lode_widget.core.json import Json, required
from spell_lode_widget.features.definitions import Definitions
from spell_lode_widget.features.play import Play
from spell_lode_widget.features.settings import Settings
from spell_lode_widget.lessons.features import StarKeeping, Tutor
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.session import Session
from spell_lode_widget.storage.store import Store

_NOT_SAVED = "Your work is not being saved: {}. Hand in before you go."


def assignment_session(
    spec: AssignmentSpec, store: Store | None, folder: Path | None = None, *, preview: bool = False
) -> Session:
    """It opens by asking who is playing. A `preview` does not ask, and is nobody's work.

    Hand in writes to `folder`. With none, or if that fails, the board offers a download.
    """
    autosave = Autosave(store, _NOT_SAVED)
    desk = Desk(spec, WorkStore(spec, autosave), "preview" if preview else "nobody")
    lessons = PupilLessons(desk)
    return Session(
        SignIn(desk, folder, only_preview=preview),
        Boards(desk),
        Play(desk.table, hints=spec.hints, undo=spec.undo),
        lessons,
        StarKeeping(lambda: lesson_outlines(spec), lessons),
        Tutor(lambda name: load_lesson(spec, name)),
        HandingIn(desk, folder),
        Definitions(lambda: desk.table.lexicon),
        Settings(autosave),
        name="AssignmentDesk",
        autosave=autosave,
        message_limit=MOST_BYTES + limits.MESSAGE_CHARACTERS,  # a hand-in can be opened again
    )


def restore_assignment(snapshot: Json, store: Store | None) -> Session:
    return assignment_session(spec_from(required(snapshot, "code", str)), store)
