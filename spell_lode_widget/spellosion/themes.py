"""Themes: the words that a secret may be, and the name that the board gives them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import islice

from spell_lode_widget.core.arguments import one_of
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.core.randomness import SeededRandom
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.spellosion.clues import SECRET_LENGTH
from spell_lode_widget.spellosion.showdown import MOST_SECRETS
from spell_lode_widget.spellosion.word_index import indexes_of
from spell_lode_widget.words.lexicon import Lexicon, as_lexicon

# A seed picks its theme from these, so the tuple is frozen. A new theme goes in `THEMES` alone.
SEEDED_THEMES = (
    *("animals", "body", "clothes", "food", "home"),
    *("music", "nature", "school", "sports", "travel"),
)
EVERYDAY = "any"
THEMES = (*SEEDED_THEMES, EVERYDAY)


@dataclass(frozen=True)
class Theme:
    """Sorted four-letter words. With none, the secret may be any four-letter word of the list."""

    name: str
    words: tuple[str, ...] = ()

    def within(self, lexicon: Lexicon) -> "Theme":
        """The theme as far as a word list has it."""
        words = tuple(word for word in self.words if word in lexicon)
        return Theme(self.name, words) if words else ANY_WORD

    def secrets(self, lexicon: Lexicon) -> tuple[str, ...]:
        """Every word that could be the secret, before any clue."""
        return self.words or indexes_of(lexicon)[SECRET_LENGTH].words


ANY_WORD = Theme("any word")


def read_theme(theme: str | Iterable[str]) -> Theme:
    """What a `theme=` argument means: a shipped theme's name, or words of the user's own."""
    if isinstance(theme, str) or not isinstance(theme, Iterable):
        return _shipped(one_of("theme", theme, THEMES))
    return Theme("your words", four_letter_words(theme))


def four_letter_words(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for word in as_lexicon(words) if len(word) == SECRET_LENGTH)


def draw_secret(theme: Theme, lexicon: Lexicon, rng: SeededRandom) -> str:
    """The first word of the shuffled theme that the list has, so a correction moves no seed."""
    for word in rng.shuffled(theme.words):
        if word in lexicon:
            return word
    if words := ANY_WORD.secrets(lexicon):
        return rng.choice(words)
    raise LexiconError("Spellosion needs a four-letter word for its secret. Add one to the list.")


def later_secrets(first: str, theme: Theme, lexicon: Lexicon, rng: SeededRandom) -> list[str]:
    """The secrets that follow the first in a Showdown. No word comes twice."""
    words = (word for word in rng.shuffling(theme.secrets(lexicon)) if word != first)
    return list(islice(words, MOST_SECRETS - 1))


@cache
def _shipped(name: str) -> Theme:
    return Theme(name, tuple(shipped_lines(f"themes/{name}")))
