"""Traits that are read from a session, and the guard against assignments that would do nothing."""

import inspect
from collections.abc import Callable
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import anywidget
import traitlets

T = TypeVar("T")

# Traits and arguments of some widgets, which a user may well try on the others.
_ELSEWHERE = {"marks", "heat", "labels", "paths", "caption", "selected", "disabled", "opponent"}
_ELSEWHERE |= {"state", "position", "view", "step", "seed", "seat", "source", "date", "level"}


if TYPE_CHECKING:

    class Trait(traitlets.TraitType[T, T]): ...
else:

    class Trait(traitlets.TraitType, Generic[T]):
        """Colab's traitlets has a `TraitType` that takes no type arguments."""


class Followed(Trait[T]):
    """A trait that works as a property does. Its widget tells observers when it has changed."""

    def __init__(self, read: Callable[[Any], T]) -> None:
        super().__init__(read_only=True, help=read.__doc__)
        self.__doc__ = read.__doc__
        self._read = read
        self._write: Callable[[Any, T], None] | None = None

    def setter(self, write: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
        self._write, self.read_only = write, False
        return write

    def get(self, obj: traitlets.HasTraits, cls: type[Any] | None = None) -> T:
        return self._read(obj)

    def set(self, obj: traitlets.HasTraits, value: T) -> None:
        if self._write:  # if not, a host is only handing back what it was sent
            self._write(obj, value)


def synced(read: Callable[[Any], T]) -> Followed[T]:
    """A followed trait that holds no secret, and is sent to the browser and the notebook file."""
    return Followed(read).tag(sync=True)


def check_assignment(widget: traitlets.HasTraits, name: str) -> None:
    """Refuse to set an attribute that only looks as if it would change the board."""
    kind = type(widget)
    ours = kind.__module__.startswith(f"{__package__}.")  # a subclass may keep what it likes
    if not ours or name.startswith("_") or hasattr(getattr(kind, name, None), "__set__"):
        return
    title = kind.__name__
    public = [each for each in widget.trait_names() if not each.startswith("_")]
    if name in {"portable", *inspect.signature(kind.__init__).parameters}:
        advice = f"{name} is fixed when a board is made. Make another: {title}({name}=...)."
    elif callable(getattr(kind, name, None)) and not hasattr(anywidget.AnyWidget, name):
        advice = f"{name} is a method of {title}. Call it: .{name}(...)."
    elif name in _ELSEWHERE:
        advice = f"{title} has no trait {name!r}. help({title}) says what can be set."
    elif near := get_close_matches(name.lower(), public, n=1, cutoff=0.7):
        advice = f"{title} has no trait {name!r}. Did you mean {near[0]!r}?"
    else:
        return
    raise traitlets.TraitError(advice)
