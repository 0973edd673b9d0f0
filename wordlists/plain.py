"""Reads the project's own definitions, in `sources/definitions/`. The README gives their format."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from wordlists.word_forms import Inflection, regular_forms

FOLDER = Path(__file__).parent / "sources" / "definitions"
SHOWN = 2  # senses of a word. Any more are there for its inflections


@dataclass(frozen=True)
class Meaning:
    """A part of a definition. An inflection's has the word that it is from, and its `parts`."""

    senses: tuple[str, ...]
    base: str = ""
    parts: frozenset[str] = frozenset()


def part_of(sense: str) -> str:
    """A sense's part of speech. Whatever is neither a noun nor a verb counts as an adjective."""
    return "adj" if sense.startswith("~") else "verb" if sense.startswith("to ") else "noun"


def read_entries() -> dict[str, list[str]]:
    """Each word's senses, as they are written."""
    entries = {}
    for path in sorted(FOLDER.glob("*.txt")):
        for line in path.read_text(encoding="ascii").splitlines():
            spellings, senses = line.split(": ")
            for word in spellings.split():
                if word in entries:
                    raise SystemExit(f"{path.name} defines {word} a second time.")
                entries[word] = senses.split("; ")
    return entries


class PlainDictionary:
    """The meanings of the words that have an entry, and of their inflections."""

    def __init__(self, irregular: Iterable[tuple[str, Inflection]]) -> None:
        self._entries = read_entries()
        self._inflections: dict[str, list[Inflection]] = defaultdict(list)
        for form, inflection in (*self._regular(), *irregular):
            if self._senses(inflection.base, {inflection.part}):
                self._inflections[form].append(inflection)

    def __contains__(self, word: str) -> bool:
        return word in self._entries

    def meanings(self, word: str) -> list[Meaning]:
        """Those of a word's own entry, or else of the entries that it is an inflection of."""
        if word in self._entries:
            return [self._meaning(word, sense) for sense in self._entries[word][:SHOWN]]
        bases = list(dict.fromkeys(each.base for each in self._inflections[word]))[:SHOWN]
        return [self._inherited(word, base, SHOWN // len(bases)) for base in bases]

    def _regular(self) -> Iterator[tuple[str, Inflection]]:
        for base in self._entries:
            for part in ("noun", "verb", "adj"):
                yield from ((form, Inflection(base, part)) for form in regular_forms(base, part))

    def _meaning(self, word: str, sense: str) -> Meaning:
        if not sense.startswith("<"):
            return Meaning((sense.removeprefix("~"),))
        base, _, own = sense[1:].partition(", ")
        if own:
            return Meaning((own.removeprefix("~"),), base, frozenset([part_of(own)]))
        return self._inherited(word, base, 1 if len(self._entries[word]) > 1 else SHOWN)

    def _inherited(self, word: str, base: str, most: int) -> Meaning:
        parts = {each.part for each in self._inflections[word] if each.base == base}
        if not (senses := self._senses(base, parts)[:most]):
            raise SystemExit(f"{word} is from {base}, which has no sense that fits it.")
        plain = tuple(sense.removeprefix("~") for sense in senses)
        return Meaning(plain, base, frozenset(map(part_of, senses)))

    def _senses(self, base: str, parts: set[str]) -> list[str]:
        senses = self._entries.get(base, [])
        return [sense for sense in senses if sense[0] != "<" and part_of(sense) in parts]
