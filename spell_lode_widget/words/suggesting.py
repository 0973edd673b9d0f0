"""Which words hints and the computer offer. A player may play any word of the list."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.words.lexicon import Lexicon, is_dictionary, targets_of


@dataclass(frozen=True)
class Vocabulary:
    """The words that are never offered, and those that are preferred. None prefers them all.

    >>> english = vocabulary_of(Lexicon.default())
    >>> english.allows(["hero"]), english.allows(["hero", "heroin"])
    (True, False)
    >>> english.is_familiar(["hiding"]), english.is_familiar(["hieing"])
    (True, False)
    """

    withheld: frozenset[str]
    familiar: frozenset[str] | None

    def allows(self, words: Iterable[str]) -> bool:
        return self.withheld.isdisjoint(words)

    def is_familiar(self, words: Iterable[str]) -> bool:
        return self.familiar is None or self.familiar.issuperset(words)


def vocabulary_of(lexicon: Lexicon) -> Vocabulary:
    """An assignment's targets are always offered, and all of a teacher's own list is familiar."""
    withheld, familiar = withheld_words(), _familiar() if is_dictionary(lexicon) else None
    if targets := targets_of(lexicon):
        return Vocabulary(withheld - targets, familiar and familiar | targets)
    return Vocabulary(withheld, familiar)


@cache
def withheld_words() -> frozenset[str]:
    """Words of death and violence, sex, drugs and drink, and insults."""
    return frozenset(shipped_lines("withheld"))


@cache
def _familiar() -> frozenset[str]:
    lists = ("common-1", "familiar-1", "planted-1")
    return frozenset(word for name in lists for word in shipped_lines(name))
