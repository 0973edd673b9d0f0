"""The session of a `Lesson` widget: a lesson, a course, puzzles, a sandbox or the menu."""

from spell_lode_widget.core.json import Json, required
from spell_lode_widget.features.definitions import Definitions
from spell_lode_widget.lessons.book import Book
from spell_lode_widget.lessons.catalogue import sandbox_names
from spell_lode_widget.lessons.features import StarKeeping, StarsScreen, Tutor
from spell_lode_widget.lessons.progress import LessonProgress
from spell_lode_widget.lessons.sandbox import Sandbox, SandboxScreen
from spell_lode_widget.lessons.syllabus import Syllabus
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.protocol import SessionScreen
from spell_lode_widget.session.session import Session
from spell_lode_widget.storage.store import Store


class LessonScreen(SessionScreen, StarsScreen, SandboxScreen):
    pass


def lesson_board(syllabus: Syllabus, store: Store | None, *, presenter: bool = False) -> Session:
    """A `presenter`'s answers are nobody's, so no progress is read or kept."""
    autosave = Autosave(None if presenter else store, "Your progress is not being saved: {}.")
    progress = LessonProgress(autosave)
    book = Book(syllabus, progress, presenter=presenter, saves=store is not None)
    return Session(
        Sandbox(syllabus.name if syllabus.name in sandbox_names() else None),
        book,
        Tutor(book.lesson_named),
        StarKeeping(book.outlines, progress),
        Definitions(),
        name="LessonDesk",
        autosave=autosave,
    )


def restore_lessons(snapshot: Json, store: Store) -> Session:
    return lesson_board(
        Syllabus.from_json(required(snapshot, "syllabus", dict)),
        store if snapshot.get("saves", True) else None,
        presenter=bool(snapshot.get("presenter")),
    )
