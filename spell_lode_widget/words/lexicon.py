"""Word lists."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import islice
from typing import SupportsIndex

from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import as_path
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.words.spelling import Skipped, fault_in, fold

# A shipped list's contents never change: a corrected list is added here under a new id.
SHIPPED_IDS = ("en-1",)
DEFAULT_ID = "en-1"


class Lexicon:
    """The words that a game accepts. It never changes, and iterates in alphabetical order.

    >>> words = Lexicon(["Wolf", "flow", "café"])
    >>> "WOLF" in words, len(words), list(words)
    (True, 3, ['cafe', 'flow', 'wolf'])
    >>> "fowl" in words | ["fowl"]
    True
    """

    def __init__(
        self, words: Iterable[str], *, definitions: Mapping[str, str] | None = None
    ) -> None:
        # Not a set, whose every word the garbage collector would visit: 80 ms for 300,000.
        self._words = _checked(words)
        self._sorted = tuple(sorted(self._words))
        self._definitions = {} if definitions is None else _checked_definitions(definitions)
        self._skipped: tuple[Skipped, ...] = ()

    @staticmethod
    def default() -> Lexicon:
        """The shipped English list, American and British spellings together."""
        return shipped_lexicon(DEFAULT_ID)

    @staticmethod
    def load(
        path: str | os.PathLike[str],
        *,
        column: str | int | None = None,
        sheet: str | None = None,
    ) -> Lexicon:
        """The words in a .txt, .csv, .tsv or .xlsx file. `skipped` says what was left out.

        Where several columns hold words, `column` is one's header, its number from 1, or "all".
        """
        from spell_lode_widget.words.importing import read_word_file

        found = read_word_file(as_path("path", path), column=column, sheet=sheet)
        return _trusted(sorted(found.words), found.definitions, found.skipped)

    @property
    def definitions(self) -> Mapping[str, str]:
        """The meaning of each word that was given one."""
        return dict(self._definitions)

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """What `load` found in the file and left out, each with its line and the reason."""
        return self._skipped

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and (word in self._words or fold(word) in self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(self._sorted)

    def __len__(self) -> int:
        return len(self._sorted)

    def __or__(self, more: Iterable[str]) -> Lexicon:
        other = as_lexicon(more)
        words = self._words | other._words
        _check_size(len(words))  # or a game on it could be saved, and never opened again
        return _trusted(sorted(words), self._definitions | other._definitions)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Lexicon) and self._words == other._words)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self._sorted)

    def __reduce_ex__(
        self, protocol: SupportsIndex
    ) -> tuple[Callable[..., Lexicon], tuple[object, ...]]:
        # A shipped list crosses to another process as its id, not as 64,000 words.
        if list_id := shipped_id(self):
            return shipped_lexicon, (list_id,)
        return _trusted, (self._sorted, self._definitions, self._skipped)

    def __repr__(self) -> str:
        sample = ", ".join(self._sorted[:5]) + (", …" if len(self) > 5 else "")
        skipped = f"; {len(self._skipped):,} skipped" if self._skipped else ""
        return f"<Lexicon of {len(self):,} word{'s' * (len(self) != 1)}: {sample}{skipped}>"


@cache
def shipped_lexicon(list_id: str) -> Lexicon:
    """A shipped list, read once a process."""
    return _trusted(shipped_lines(list_id))


def shipped_id(lexicon: Lexicon) -> str | None:
    """The id of the shipped list that has exactly these words, if there is one."""
    return next((name for name in SHIPPED_IDS if lexicon == shipped_lexicon(name)), None)


def as_lexicon(words: Iterable[str] | None) -> Lexicon:
    """What a `lexicon=` argument means: a list of words will do, and None is the shipped list."""
    if words is None:
        return Lexicon.default()
    return words if isinstance(words, Lexicon) else Lexicon(words)


def _trusted(
    ordered: Iterable[str],
    definitions: Mapping[str, str] | None = None,
    skipped: tuple[Skipped, ...] = (),
) -> Lexicon:
    """A lexicon of words that are already checked and sorted."""
    lexicon = Lexicon.__new__(Lexicon)
    lexicon._sorted = tuple(ordered)
    lexicon._words = dict.fromkeys(lexicon._sorted)
    lexicon._definitions = dict(definitions or {})
    lexicon._skipped = skipped
    return lexicon


def _checked(words: Iterable[str]) -> dict[str, None]:
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise LexiconError(
            f'A word list is a list of words, such as ["wolf", "flow"], not {quoted(words)}. '
            "To read a file, use Lexicon.load(path)."
        )
    given = list(islice(words, limits.LEXICON_WORDS + 1))
    _check_size(len(given))
    return dict.fromkeys(map(_checked_word, given))


def _check_size(words: int) -> None:
    if not 0 < words <= limits.LEXICON_WORDS:
        raise LexiconError(f"A word list holds from 1 to {limits.LEXICON_WORDS:,} words.")


def _checked_definitions(definitions: object) -> dict[str, str]:
    if not isinstance(definitions, Mapping) or not all(
        isinstance(text, str) for pair in definitions.items() for text in pair
    ):
        raise LexiconError(
            'definitions go from a word to its text, as in {"ore": "rock with metal in it"}, '
            f"not {quoted(definitions)}."
        )
    return {fold(word): text for word, text in definitions.items()}


def _checked_word(text: object) -> str:
    if not isinstance(text, str):
        raise LexiconError(f"A word list holds text, and {quoted(text)} is not text.")
    word = fold(text)
    if fault := fault_in(word):
        raise LexiconError(f"{quoted(text)} {fault}. Correct it or leave it out of the word list.")
    return word
