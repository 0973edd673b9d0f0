"""Writing to a store in the background of play, which a full or read-only disk must not stop."""

from collections.abc import Callable

from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.storage.store import Store


class Autosave:
    """Writes to `store`, if there is one. `warning` is a sentence with {} for a failure's cause."""

    def __init__(self, store: Store | None, warning: str = "This is not being saved: {}.") -> None:
        self.store = store
        self._template = warning
        self._cause: str | None = None

    @property
    def warning(self) -> str | None:
        """Why the last write failed, until one succeeds."""
        return self._cause and self._template.format(self._cause)

    def required_store(self) -> Store:
        """The store, for a command that is refused on a board without one."""
        if self.store is None:
            raise ValueError("This board keeps no saved games.")
        return self.store

    def write(self, step: Callable[[Store], object]) -> bool:
        """Take a step that writes to the store, and say whether it did."""
        if self.store is None:
            return False
        try:
            step(self.store)
            self._cause = None
        except (OSError, RecordError) as error:
            self._cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        return self._cause is None
