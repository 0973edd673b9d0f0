"""The base of every session: one dispatcher, one revision counter and one autosave."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import ClassVar, TypeAlias

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.messages import Command, id_of
from spell_lode_widget.words.lexicon import Lexicon

Result: TypeAlias = Mapping[str, object] | None
Handlers: TypeAlias = dict[str, Callable[[Command], Result]]


class Session(ABC):
    """All that a kernel's widget or a Pyodide worker knows of the board that it serves."""

    message_limit: ClassVar[int] = limits.MESSAGE_CHARACTERS

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._revision = 0

    @property
    def revision(self) -> int:
        """Rises at every change, so that a command made for an older screen never plays."""
        return self._revision

    @property
    def warning(self) -> str | None:
        return self._autosave.warning

    @property
    def commands(self) -> Handlers:
        return self.changes() | self.queries()

    @property
    def name(self) -> str:
        names = {"LessonSession": "LessonDesk", "AssignmentSession": "AssignmentDesk"}
        return names.get(type(self).__name__, "Classroom")

    @abstractmethod
    def screen(self) -> Json:
        """What the board shows to the person in front of it."""

    @abstractmethod
    def public_screen(self) -> Json:
        """What anyone may see, and so what a notebook file may hold."""

    @abstractmethod
    def picture(self) -> str:
        """The public screen as SVG, for a page that runs no scripts."""

    def changes(self) -> Handlers:
        """The commands that need the current revision. Each runs inside `changing`."""
        return {}

    def queries(self) -> Handlers:
        """The commands that do no harm by arriving twice or late."""
        return {
            "sync": lambda _: None,
            "define": lambda command: {"definition": self.define(command.text)},
        }

    def define(self, word: str) -> str | None:
        """The meaning of a word that was tapped."""
        return Lexicon.default().define(word)

    def answer(self, message: object) -> Json:
        """The reply to any message, however malformed: accepted, or refused and why.

        It carries the screen too, unless it is a query's result and nothing has changed.
        """
        reply: Json = {"kind": "reply", "id": id_of(message)}
        revision = self.revision
        try:
            command = Command.read(message, self.message_limit)
            reply |= {"ok": True, "result": self._dispatch(command)}
        except (ValueError, OSError) as error:
            code = error.code if isinstance(error, IllegalMove) else "bad-command"
            reply |= {"ok": False, "code": code, "reason": str(error)}
        if reply.get("result") is not None and self.revision == revision:
            return reply
        return reply | {"screen": self.screen()}

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Wrap a change, from a board or a cell. It is saved before anyone hears of it."""
        try:
            yield
            self._revision += 1
        finally:
            self._save()  # even after a refusal, since a record keeps misspelt words

    def _save(self) -> None:  # noqa: B027 - a session need not save anything
        """Write whatever has changed, through the autosave."""

    def _dispatch(self, command: Command) -> Result:
        if query := self.queries().get(command.kind):
            return query(command)
        if not (change := self.changes().get(command.kind)):
            raise IllegalMove("not-allowed", f"{quoted(command.kind)} is not a command here.")
        command.require_revision(self.revision)
        with self.changing():
            return change(command)


def require(condition: object, reason: str) -> None:
    """Refuse a command, unless a condition holds."""
    if not condition:
        raise IllegalMove("not-allowed", reason)
