"""Word lists."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import SupportsIndex

from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import as_path, yes_or_no
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.words.alphabet import A_TO_Z, Alphabet
from spell_lode_widget.words.definitions import shipped_definition
from spell_lode_widget.words.spelling import (
    Skipped,
    fault_in,
    fault_in_target,
    fold,
    is_letters,
    lower_case,
)
from spell_lode_widget.words.word_list import as_html, check_definition, gather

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

    With `keep_accents`, words keep every letter, in any script, and games follow that alphabet.

    >>> list(Lexicon(["Año", "ano", "кот"], keep_accents=True))
    ['ano', 'año', 'кот']
    """

    def __init__(
        self,
        words: Iterable[str],
        *,
        definitions: Mapping[str, str] | None = None,
        keep_accents: bool = False,
    ) -> None:
        self._keep_accents = yes_or_no("keep_accents", keep_accents)
        # Not a set, whose every word the garbage collector would visit: 80 ms for 300,000.
        self._words = _checked(words, keep_accents)
        self._sorted = tuple(sorted(self._words))
        if definitions is None and isinstance(words, Mapping):
            definitions = {word: text for word, text in words.items() if isinstance(text, str)}
        self._definitions = (
            {} if definitions is None else _checked_definitions(definitions, keep_accents)
        )
        for word, text in self._definitions.items():
            check_definition(word, text)
        self._skipped: tuple[Skipped, ...] = ()
        self._targets: frozenset[str] = frozenset()
        self._sections: dict[str, list[str]] = {}
        self._written: dict[str, str] = {}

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
        encoding: str | None = None,
        keep_accents: bool = False,
    ) -> Lexicon:
        """The words in a .txt, .csv, .tsv, .xlsx, .md or .json file. `skipped` has all the rest.

        Where several columns hold words, `column` is one's header, its number from 1, or "all".
        `encoding` is for a file whose encoding is guessed wrongly.
        """
        from spell_lode_widget.words.importing import read_list

        def fault(word: str) -> str | None:
            if " " in word:
                return "is more than one word"
            if word.isalpha() and not (keep_accents or word.isascii()):
                return "has something other than the letters a to z, so needs keep_accents=True"
            return fault_in(word, keep_accents=keep_accents)

        spell = lower_case if yes_or_no("keep_accents", keep_accents) else fold
        found = read_list(as_path("path", path), column=column, sheet=sheet, encoding=encoding)
        words, skipped = gather([*found.entries, *found.skipped], found.name, spell, fault)
        definitions = {word: entry.definition for word, entry in words.items() if entry.definition}
        spelled = ((name, (spell(e.text) for e in some)) for name, some in found.sections.items())
        sections = {name: [w for w in dict.fromkeys(some) if w in words] for name, some in spelled}
        sections = {name: some for name, some in sections.items() if some}
        written = {word: e.text for word, e in words.items() if e.text != e.text.lower() == word}
        return _trusted(
            sorted(words), definitions, skipped, keep_accents, sections=sections, written=written
        )

    @cached_property
    def alphabet(self) -> Alphabet:
        """The `letters` that its games use: a to z, or with `keep_accents`, those of its words."""
        return Alphabet.of(self._sorted) if self._keep_accents else A_TO_Z

    @property
    def definitions(self) -> Mapping[str, str]:
        """The meaning of each word that was given one."""
        return dict(self._definitions)

    def define(self, word: str) -> str | None:
        """A word's short definition, or None. A list's own comes first, and then the shipped one.

        >>> Lexicon.default().define("Quarries")
        'plural of quarry: a place where stone is dug out of the ground'
        """
        if not isinstance(word, str):
            raise TypeError(f'word must be text, such as "lode", not {quoted(word)}.')
        if word not in self:
            return None
        word = word if word in self._words else self.alphabet.spell(word)
        if word in self._definitions:
            return self._definitions[word]
        # A Spanish list's "pan" is not the English one.
        if word in self._targets:
            is_english = _mostly(sorted(self._targets), among=Lexicon.default())
        else:
            is_english = is_dictionary(self) or _mostly(self._sorted, among=Lexicon.default())
        return shipped_definition(word) if is_english else None

    @property
    def sections(self) -> Mapping[str, list[str]]:
        """The words of each week or other section that `load` found, in the file's order."""
        return {name: list(words) for name, words in self._sections.items()}

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """What `load` found in the file and left out, each with its line and the reason."""
        return self._skipped

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and (
            word in self._words or self.alphabet.spell(word) in self._words
        )

    def __iter__(self) -> Iterator[str]:
        return iter(self._sorted)

    def __len__(self) -> int:
        return len(self._sorted)

    def __or__(self, more: Iterable[str]) -> Lexicon:
        other = as_lexicon(more, keep_accents=self._keep_accents)
        words = self._words | other._words
        _check_size(len(words))  # or a game on it could be saved, and never opened again
        return _trusted(
            sorted(words),
            self._definitions | other._definitions,
            keep_accents=self._keep_accents or other._keep_accents,
            targets=self._targets | other._targets,
        )

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Lexicon)
            and (self._keep_accents, self._targets, self._words)
            == (other._keep_accents, other._targets, other._words)
        )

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
        return _trusted, (
            self._sorted,
            self._definitions,
            self._skipped,
            self._keep_accents,
            self._targets,
            self._sections,
            self._written,
        )

    def __repr__(self) -> str:
        sample = ", ".join(self._sorted[:5]) + (", …" if len(self) > 5 else "")
        skipped = f"; {len(self._skipped):,} skipped" if self._skipped else ""
        return f"<Lexicon of {len(self):,} word{'s' * (len(self) != 1)}: {sample}{skipped}>"

    def _repr_html_(self) -> str | None:
        if shipped_id(self):
            return None
        words = ((word, self._definitions.get(word, "")) for word in self._sorted)
        return as_html(words, len(self), self._skipped)


@cache
def shipped_lexicon(list_id: str) -> Lexicon:
    """A shipped list, read once a process."""
    return _trusted(shipped_lines(list_id))


def stored_lexicon(words: Iterable[str], definitions: object, keep_accents: bool) -> Lexicon:
    """A record's lexicon. Its definitions may be past the limit, which early records had not."""
    lexicon = Lexicon(words, keep_accents=keep_accents)
    lexicon._definitions = _checked_definitions(definitions, keep_accents)
    return lexicon


def shipped_id(lexicon: Lexicon) -> str | None:
    """The id of the shipped list that has exactly these words, if there is one."""
    return next((name for name in SHIPPED_IDS if lexicon == shipped_lexicon(name)), None)


def is_dictionary(lexicon: Lexicon) -> bool:
    """Whether it has most of the shipped list, as any general list of English words does."""
    return _mostly(Lexicon.default()._sorted, among=lexicon)


def _mostly(words: Sequence[str], among: Lexicon) -> bool:
    sample = words[:: 1 + len(words) // 50]
    return 2 * sum(map(among._words.__contains__, sample)) > len(sample)


def as_lexicon(words: Iterable[str] | None, *, keep_accents: bool = False) -> Lexicon:
    """What a `lexicon=` argument means: a list of words will do, and None is the shipped list."""
    if words is None:
        return Lexicon.default()
    return words if isinstance(words, Lexicon) else Lexicon(words, keep_accents=keep_accents)


def with_targets(lexicon: Lexicon, targets: Iterable[str]) -> Lexicon:
    """A lexicon with more words, which Spell Lode accepts whatever their length.

    They are an assignment's, as `tiles_for` spells them, so may have apostrophes and hyphens.
    """
    added = dict.fromkeys(targets)
    for word in added:
        if fault := fault_in_target(word):
            raise LexiconError(f"The target {quoted(word)} {fault}.")
    if not added:
        return lexicon
    words = lexicon._words | added
    _check_size(len(words))
    keep_accents = lexicon._keep_accents or not all(map(is_letters, added))
    return _trusted(
        sorted(words), lexicon._definitions, (), keep_accents, lexicon._targets.union(added)
    )


def as_written(lexicon: Lexicon, word: str) -> str:
    """A word with the capitals that it had in the file that was loaded."""
    return lexicon._written.get(word, word)


def targets_of(lexicon: Lexicon) -> frozenset[str]:
    """The words that `with_targets` added."""
    return lexicon._targets


def _trusted(
    ordered: Iterable[str],
    definitions: Mapping[str, str] | None = None,
    skipped: tuple[Skipped, ...] = (),
    keep_accents: bool = False,
    targets: frozenset[str] = frozenset(),
    sections: dict[str, list[str]] | None = None,
    written: dict[str, str] | None = None,
) -> Lexicon:
    """A lexicon of words that are already checked and sorted."""
    lexicon = Lexicon.__new__(Lexicon)
    lexicon._sorted = tuple(ordered)
    lexicon._words = dict.fromkeys(lexicon._sorted)
    lexicon._definitions = dict(definitions or {})
    lexicon._skipped = skipped
    lexicon._keep_accents = keep_accents
    lexicon._targets = targets
    lexicon._sections = sections or {}
    lexicon._written = written or {}
    return lexicon


def _checked(words: Iterable[str], keep_accents: bool) -> dict[str, None]:
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise LexiconError(
            f'A word list is a list of words, such as ["wolf", "flow"], not {quoted(words)}. '
            "To read a file, use Lexicon.load(path)."
        )
    given = list(islice(words, limits.LEXICON_WORDS + 1))
    _check_size(len(given))
    return dict.fromkeys(_checked_word(text, keep_accents) for text in given)


def _check_size(words: int) -> None:
    if not 0 < words <= limits.LEXICON_WORDS:
        raise LexiconError(f"A word list holds from 1 to {limits.LEXICON_WORDS:,} words.")


def _checked_definitions(definitions: object, keep_accents: bool) -> dict[str, str]:
    if not isinstance(definitions, Mapping) or not all(
        isinstance(text, str) for pair in definitions.items() for text in pair
    ):
        raise LexiconError(
            'definitions go from a word to its text, as in {"ore": "rock with metal in it"}, '
            f"not {quoted(definitions)}."
        )
    spell = lower_case if keep_accents else fold
    return {spell(word): text for word, text in definitions.items()}


def _checked_word(text: object, keep_accents: bool) -> str:
    if not isinstance(text, str):
        raise LexiconError(f"A word list holds text, and {quoted(text)} is not text.")
    word = lower_case(text) if keep_accents else fold(text)
    if fault := fault_in(word, keep_accents=keep_accents):
        cure = "Correct it or leave it out of the word list."
        if not fault_in(lower_case(text), keep_accents=True):
            cure = "For another alphabet, use Lexicon(words, keep_accents=True)."
        raise LexiconError(f"{quoted(text)} {fault}. {cure}")
    return word
