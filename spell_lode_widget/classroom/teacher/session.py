"""The teacher's page, as a list of features around one markbook."""

from pathlib import Path

from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.teacher.editor import Editor
from spell_lode_widget.classroom.teacher.inbox import Inbox
from spell_lode_widget.classroom.teacher.inner_board import InnerBoard
from spell_lode_widget.classroom.teacher.markbook import Markbook
from spell_lode_widget.classroom.teacher.marking import Marking
from spell_lode_widget.classroom.teacher.navigation import Navigation
from spell_lode_widget.classroom.teacher.own_file import OwnFile
from spell_lode_widget.classroom.teacher.pupils import Pupils
from spell_lode_widget.classroom.teacher.sharing import Sharing
from spell_lode_widget.classroom.teacher.uploads import Uploads
from spell_lode_widget.core.json import Json, optional
from spell_lode_widget.core.limits import MB
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.session import Session
from spell_lode_widget.storage.store import Store


def classroom_session(
    store: Store | None,
    site: str | None = None,
    spec: AssignmentSpec | None = None,
    file: Path | None = None,
) -> Session:
    """It opens ready for the next list, or on a `spec` to share, or on the term in a `file`."""
    autosave = Autosave(store, "Nothing on this page is being saved: {}.")
    book = Markbook(autosave, file)
    if spec:
        book.open_class.know(spec, replacing=True)
        book.show("share", spec.id)
        book.save()
    elif file and book.version:
        book.show("term")
    # A published page gets none of the author's lists or pupils. These are no part of its
    # identity, so a teacher's saves outlast a change in them.
    arguments = {"site": site, "code": spec and code_of(spec), "save": store is not None}
    editor, inbox, marking, pupils = Editor(book), Inbox(book), Marking(book), Pupils(book)
    own_file = OwnFile(book, file.name if file and store else None)
    uploads = Uploads(
        inbox.take_files,
        {
            "list": editor.read_file,
            "lesson": editor.add_lesson,
            "names": pupils.read_file,
            "restore": own_file.restore,
            "merge": own_file.merge,
        },
    )
    return Session(
        Navigation(book, arguments | {"identity": "classroom"}),
        editor,
        Sharing(book, site),
        inbox,
        marking,
        pupils,
        own_file,
        uploads,
        InnerBoard(book, marking.marksheet),
        name="Classroom",
        autosave=autosave,
        message_limit=2 * MB,  # a piece of a file
    )


def restore_classroom(snapshot: Json, store: Store) -> Session:
    code, site = optional(snapshot, "code", str), optional(snapshot, "site", str)
    return classroom_session(
        store if snapshot.get("save") else None, site, spec_from(code) if code else None
    )
