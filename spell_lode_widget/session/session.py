"""The one session: a dispatcher, a revision and an autosave, around a list of features."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import IllegalMove, quoted
from spell_lode_widget.core.json import Json
from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.feature import Feature, Handler, handlers_of, query
from spell_lode_widget.session.protocol import (
    Accepted,
    Refused,
    SessionScreen,
    id_of,
    read_command,
)

F = TypeVar("F", bound=Feature)


class Sync(Feature):
    """Lets a board ask for its screen. Every session has it."""

    @query
    def sync(self) -> None:
        """A reply with no result carries the screen."""


class Session:
    """Handles a board's commands, and builds its screens.

    `name` says which kind of board a snapshot is of. The `autosave`'s warning is on the screen.
    """

    def __init__(
        self,
        *features: Feature,
        name: str = "",
        autosave: Autosave | None = None,
        revision: int = 0,
        message_limit: int = limits.MESSAGE_CHARACTERS,
    ) -> None:
        self.name = name
        self._features = (Sync(), *features)
        self._autosave = autosave or Autosave(None)
        self._revision = revision
        self._message_limit = message_limit
        self._commands: dict[str, tuple[Feature, Handler]] = {}
        for feature in self._features:
            owner: type = type(feature)
            for kind, handler in handlers_of(owner).items():
                if self._commands.setdefault(kind, (feature, handler))[0] is not feature:
                    raise TypeError(f"Two features have the command {kind!r}.")

    @property
    def revision(self) -> int:
        """Rises at every change, so that a command made for an older screen never plays."""
        return self._revision

    @property
    def warning(self) -> str | None:
        """Why this board is not being saved, if it is not."""
        return self._autosave.warning

    @property
    def commands(self) -> dict[str, Handler]:
        return {kind: handler for kind, (_, handler) in self._commands.items()}

    def feature(self, kind: type[F]) -> F:
        return next(feature for feature in self._features if type(feature) is kind)

    def screen(self) -> SessionScreen:
        """What the board shows to the person in front of it."""
        return self._screen({"private": True, "warning": self.warning}, private=True)

    def public_screen(self) -> SessionScreen:
        """What anyone may see, and so what a notebook file may hold."""
        return self._screen({}, private=False)

    def picture(self) -> str:
        """The public screen as SVG, for a page that runs no scripts."""
        return next(filter(None, (feature.picture() for feature in reversed(self._features))))

    def snapshot(self) -> Json:
        return {key: value for each in self._features for key, value in each.snapshot().items()}

    def answer(self, message: object) -> Accepted | Refused:
        """The reply to any message, however malformed: accepted, or refused and why.

        It carries the screen too, unless it has a result and nothing has changed.
        """
        reply: Accepted | Refused
        name, revision = id_of(message), self._revision
        try:
            result = self._dispatch(read_command(message, self._message_limit))
            reply = Accepted(kind="reply", id=name, ok=True, result=result)
        except (ValueError, OSError) as error:
            code = error.code if isinstance(error, IllegalMove) else "bad-command"
            reply = Refused(kind="reply", id=name, ok=False, code=code, reason=str(error))
        if reply.get("result") is None or self._revision != revision:
            reply["screen"] = self.screen()
        return reply

    def save(self) -> None:
        for feature in self._features:
            feature.save()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Wrap a change, from a board or a cell. It is saved before anyone hears of it."""
        try:
            yield
            self._revision += 1
        finally:
            self.save()  # even after a refusal, since a record keeps misspelt words

    @contextmanager
    def _updating(self) -> Iterator[None]:
        """Wrap what may be a change. If it is none, the commands on their way stay current."""
        before = self.screen()
        try:
            yield
        finally:
            self.save()
            self._revision += self.screen() != before

    def _dispatch(self, command: Json) -> object:
        kind = command["kind"]
        if kind not in self._commands:
            raise IllegalMove("not-allowed", f"{quoted(kind)} is not a command here.")
        for each in self._features:
            each.admit(kind)
            self._revision += each.catch_up()
        feature, handler = self._commands[kind]
        if handler.effect == "query":
            return handler.method(feature, **handler.arguments(command))
        if handler.effect == "change" and command.get("revision") != self._revision:
            raise IllegalMove(
                "stale", "The board changed before that arrived, so it was not played."
            )
        with self.changing() if handler.effect == "change" else self._updating():
            return handler.method(feature, **handler.arguments(command))

    def _screen(self, screen: Json, *, private: bool) -> SessionScreen:
        screen["revision"] = self._revision
        for feature in self._features:
            screen.update(feature.screen(private=private))
        return cast(SessionScreen, screen)
