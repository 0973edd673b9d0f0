"""A feature: one job of a board, with its fields, its commands and its part of the screen.

A command is a method marked `@change`, `@update` or `@query`. Its signature is the protocol: the
method `play_daily(self, stand_in: bool = False)` is the command "play-daily", with the optional
field "standIn". `scripts/protocol.py` writes TypeScript's types from these signatures.
"""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal, TypeAlias, TypeVar, get_type_hints

from spell_lode_widget.core.errors import IllegalMove
from spell_lode_widget.core.json import Json
from spell_lode_widget.core.shapes import Shape, shape_of

Method = TypeVar("Method", bound=Callable[..., object])
Effect: TypeAlias = Literal["change", "update", "query"]


class Feature:
    """One job of a board. It is handed what it needs, and never extends another feature."""

    def screen(self, *, private: bool) -> Mapping[str, object]:
        """Its keys of the screen, as a `TypedDict`. Unless `private`, they hold no secret."""
        return {}

    def picture(self) -> str | None:
        """The public screen as SVG. A session shows the last feature's that has one."""
        return None

    def snapshot(self) -> Mapping[str, object]:
        """Its keys of the JSON from which a published page rebuilds the session."""
        return {}

    def admit(self, command: str) -> None:
        """Refuse any feature's command, if this one has a reason to."""

    def catch_up(self) -> bool:
        """Before a command, take in what was changed elsewhere. Say whether anything was."""
        return False

    def save(self) -> None:
        """Write whatever has changed. It is called after every change, before any reply."""


def change(method: Method) -> Method:
    """Mark a command that needs the current revision, so that a stale one never plays."""
    return _marked(method, "change")


def update(method: Method) -> Method:
    """Mark a command that may change something, and does no harm by arriving twice or late."""
    return _marked(method, "update")


def query(method: Method) -> Method:
    """Mark a command that changes nothing."""
    return _marked(method, "query")


def require(condition: object, reason: str) -> None:
    """Refuse a command, unless a condition holds."""
    if not condition:
        raise IllegalMove("not-allowed", reason)


@dataclass(frozen=True)
class Handler:
    """The method that carries out one kind of command."""

    method: Callable[..., Any]
    effect: Effect

    @cached_property
    def fields(self) -> Shape:
        hints, parameters = get_type_hints(self.method), self._parameters.items()
        return Shape(
            "object",
            fields={key: shape_of(hints[each.name]) for key, each in parameters},
            optional=frozenset(key for key, each in parameters if each.default is not each.empty),
        )

    @property
    def result(self) -> Shape:
        return shape_of(get_type_hints(self.method)["return"])

    def arguments(self, message: Json) -> Json:
        """The method's arguments, from a message that is first checked against its signature."""
        self.fields.check(message, "")
        return {each.name: message[key] for key, each in self._parameters.items() if key in message}

    @cached_property
    def _parameters(self) -> dict[str, inspect.Parameter]:
        _, *parameters = inspect.signature(self.method).parameters.values()
        return {re.sub("_(.?)", lambda m: m[1].upper(), each.name): each for each in parameters}


@cache
def handlers_of(feature: type) -> dict[str, Handler]:
    """A feature's commands, by kind. A name such as `try_` loses its underscore."""
    return {
        name.strip("_").replace("_", "-"): Handler(method, method.effect)
        for name, method in vars(feature).items()
        if hasattr(method, "effect")
    }


def _marked(method: Method, effect: Effect) -> Method:
    vars(method)["effect"] = effect
    return method
