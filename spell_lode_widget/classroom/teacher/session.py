"""The session of the teacher's page: which step is open, what is saved, and any board over it."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.links import site_address
from spell_lode_widget.classroom.pupil import assignment_session
from spell_lode_widget.classroom.spec import AssignmentSpec
from spell_lode_widget.classroom.teacher.draft import Draft
from spell_lode_widget.classroom.teacher.editor import AssignmentEditor
from spell_lode_widget.classroom.teacher.hand_ins import Marking
from spell_lode_widget.classroom.teacher.library import Library, Saved
from spell_lode_widget.classroom.teacher.uploads import Uploads
from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.json import Json, list_of, optional, required
from spell_lode_widget.core.limits import MB
from spell_lode_widget.display.svg import document, element, text
from spell_lode_widget.reviews.replay import ReplayModel
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.messages import Command
from spell_lode_widget.session.replay import ReplaySession
from spell_lode_widget.session.subclassed import Handlers, Session
from spell_lode_widget.storage.json_folder import JsonFolder
from spell_lode_widget.storage.store import Store

_STEPS = ("words", "share", "mark")
_NOT_SAVED = "Nothing on this page is being saved: {}."


class ClassroomSession(Session):
    """It opens ready for the next list, unless it is given a `spec` to share.

    `site` is where links lead. Without one the teacher is asked, and the answer is saved.
    """

    message_limit = 2 * MB  # a piece of a file

    def __init__(
        self, store: Store | None, site: str | None = None, spec: AssignmentSpec | None = None
    ) -> None:
        super().__init__(Autosave(store, _NOT_SAVED))
        self._arguments = {"site": site, "code": spec and code_of(spec), "save": store is not None}
        self._library = Library(self._autosave)
        self._uploads = Uploads()
        self._board: tuple[Json, Any] | None = None
        self._step = "words"
        self._site: str | None = None
        self._restore({})
        with suppress(ValueError):  # a damaged save is as good as none
            self._restore((store and _folder(store).get("page")) or {})
        self._site = site or self._site
        if spec:
            self._open(self._library.keep(Saved.of(spec)), "share")
        self._saved = self._state()

    @classmethod
    def restore(cls, snapshot: Json, store: Store | None) -> Self:
        code = optional(snapshot, "code", str)
        store = store if snapshot.get("save") else None
        return cls(store, optional(snapshot, "site", str), spec_from(code) if code else None)

    def snapshot(self) -> Json:
        """Only the arguments: a published page gets none of the author's lists or pupils.

        They are no part of its identity, so a teacher's saves outlast a change in them.
        """
        return self._arguments | {"identity": "classroom"}

    def changes(self) -> Handlers:
        editor, marking, uploads = self._editor, self._marking, self._uploads
        return {
            "go": lambda command: self._go(one_of("step", command.text, _STEPS)),
            "upload": lambda command: uploads.add(
                list_of(command.fields, "pieces", dict), first=bool(command.fields.get("first"))
            ),
            "read": lambda command: editor.read(command.text),
            "read-file": self._read_file,
            "answer": lambda command: editor.answer(command.fields.get("choice")),
            "example": lambda _: editor.use_example(),
            "edit": self._edit,
            "add-lesson": lambda _: editor.add_lesson(*uploads.take_one()),
            "open": self._open_earlier,
            "try": self._try,
            "site": self._set_site,
            "take-files": lambda _: marking.take_files(uploads.take()),
            "take-text": lambda command: marking.take_text(command.text),
            "mark": lambda _: marking.inbox.mark_some(),
            "remove": lambda command: marking.inbox.remove(command.text),
            "select": lambda command: marking.open(command.text),
            "forget": lambda _: marking.forget(),
            "roster": lambda command: marking.list_names(command.text),
            "practise": self._practise,
            "replay": self._replay,
            "close": self._close,
        }

    def queries(self) -> Handlers:
        return super().queries() | {
            "handout": lambda command: {"text": self._editor.handout(command.text)},
            "csv": lambda _: {"text": self._marking.marksheet.csv()},
            "board": self._pass_on,
        }

    def screen(self) -> Json:
        return self._editor.screen() | {
            "revision": self.revision,
            "private": True,
            "warning": self._autosave.warning,
            "step": self._step,
            "site": self._site,
            "earlier": [saved.summary() for saved in self._library],
            "shared": self._editor.shared_screen() if self._step == "share" else None,
            "marking": self._marking.screen() if self._step == "mark" else None,
            "board": self._board and self._board[0],
        }

    def public_screen(self) -> Json:
        """A notebook file holds no word and no pupil's name."""
        return {"revision": self.revision}

    def picture(self) -> str:
        steps = ["1. Paste the list", "2. Share the link", "3. Drop in the hand-ins"]
        lines = (text(step, 110 + 220 * n, 32, 16, font_weight=700) for n, step in enumerate(steps))
        ground = element("rect", width=680, height=64, rx=12, fill="#f5ead5")
        return document(680, 64, "\n".join(steps), ground, element("g", *lines, fill="#33230f"))

    def _restore(self, state: object) -> None:
        data = state if isinstance(state, dict) else {}
        draft = Draft.from_json(required(data, "draft", dict)) if data else Draft()
        if self._library.get(optional(data, "shared", str)):
            draft = replace(draft, rows=(), skipped=(), title="")  # its options carry over
        self._site = optional(data, "site", str)
        self._editor = AssignmentEditor(self._library, draft)
        self._marking = Marking(
            self._library, self._autosave, optional(data, "marking", dict) or {}
        )

    def _state(self) -> Json:
        return {
            "draft": self._editor.draft.to_json(),
            "shared": self._editor.dealt and self._editor.dealt.id,
            "site": self._site,
            "marking": self._marking.state(),
        }

    def _save(self) -> None:
        state = self._state()
        if state != self._saved and self._autosave.write(lambda s: _folder(s).put("page", state)):
            self._saved = state

    def _edit(self, command: Command) -> None:
        self._editor.edit(Draft.from_json(required(command.fields, "draft", dict)))
        self._step = "words"

    def _read_file(self, command: Command) -> None:
        """The page opens on its first step, so hand-ins are often dropped there."""
        if self._uploads.has_hand_ins():
            self._marking.take_files(self._uploads.take())
            self._step = "mark"
        else:
            self._editor.read(*self._uploads.take_one())

    def _go(self, step: str) -> None:
        if step == "share":
            if not self._editor.draft.rows and (latest := next(iter(self._library), None)):
                self._editor.open(latest.draft, latest)
            self._marking.open(self._editor.share().id)
        self._step, self._board = step, None

    def _open(self, saved: Saved, step: str) -> None:
        self._editor.open(saved.draft, saved)
        self._go(step)

    def _open_earlier(self, command: Command) -> None:
        if not (saved := self._library.get(command.text)):
            raise ValueError("That assignment is no longer here.")
        self._open(saved, "share")

    def _set_site(self, command: Command) -> None:
        self._site = site_address(command.text)

    def _practise(self, command: Command) -> None:
        """The report that it came from stays open, for the next pupil's practice."""
        self._editor.open(self._marking.marksheet.practice(optional(command.fields, "pupil", int)))
        self._editor.share()
        self._step = "share"

    def _try(self, command: Command) -> None:
        preview = assignment_session(self._editor.deal().spec, None, preview=True)
        self._board = {"number": self.revision, "kind": "preview"}, preview

    def _replay(self, command: Command) -> None:
        pupil = required(command.fields, "pupil", int)
        records = self._marking.marksheet.marks(pupil).records
        played = one_of("round", command.fields.get("round"), range(len(records)))
        about = {"number": self.revision, "kind": "replay", "pupil": pupil, "round": played}
        self._board = about, ReplaySession.of(ReplayModel(records[played], closable=False))

    def _close(self, command: Command) -> None:
        self._board = None

    def _pass_on(self, command: Command) -> Json:
        """The open board's reply to a command of its own. It keeps its own revision."""
        if not self._board or self._board[0]["number"] != command.fields.get("number"):
            raise ValueError("That board has been closed.")
        return dict(self._board[1].answer(command.fields.get("command")))


def _folder(store: Store) -> JsonFolder:
    return JsonFolder(store.folder / "classroom")
