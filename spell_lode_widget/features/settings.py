"""The player's own settings, which every board on this computer shares."""

from typing import Literal, TypeAlias, TypedDict, get_args

from spell_lode_widget.session.autosave import Autosave
from spell_lode_widget.session.feature import Feature, change
from spell_lode_widget.storage.store import Store, home_store

Setting: TypeAlias = Literal["colour-blind", "sound"]


class SettingsScreen(TypedDict, total=False):
    settings: dict[str, bool]


class Settings(Feature):
    """Keeps the switches. A board that saves nothing still reads them, from `store`."""

    def __init__(self, autosave: Autosave, store: Store | None = None) -> None:
        self._autosave = autosave
        store = store or autosave.store or home_store()
        self._values = {name: bool(store.setting(name)) for name in get_args(Setting)}

    def screen(self, *, private: bool) -> SettingsScreen:
        return {"settings": dict(self._values)} if private else {}

    @change
    def set(self, text: Setting, value: bool) -> None:
        self._values[text] = value
        self._autosave.write(lambda store: store.remember(text, value))
