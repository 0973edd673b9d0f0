"""The meaning of a word that was tapped."""

from collections.abc import Callable
from typing import TypedDict

from spell_lode_widget.session.feature import Feature, query
from spell_lode_widget.words.lexicon import Lexicon


class Defined(TypedDict):
    definition: str | None


class Definitions(Feature):
    """Looks words up in whichever list the board is showing."""

    def __init__(self, lexicon: Callable[[], Lexicon] = Lexicon.default) -> None:
        self._lexicon = lexicon

    @query
    def define(self, text: str) -> Defined:
        return {"definition": self._lexicon().define(text)}
