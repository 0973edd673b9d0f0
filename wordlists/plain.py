"""Reads the project's own definitions, in `sources/definitions/`. The README gives their format."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from wordlists.word_forms import Inflection, regular_forms

FOLDER = Path(__file__).parent / "sources" / "definitions"
MOST_SENSES = 2


@dataclass(frozen=True)
class Sense:
    """One meaning of a word. An inflection's has the `base` word that it is from."""

    text: str
    part: str
    base: str = ""


@dataclass(frozen=True)
class Entry:
    """A word's senses as written. The `rarer` ones serve only inflections that have no other."""

    common: list[str]
    rarer: list[str]


def read_entries() -> dict[str, Entry]:
    entries = {}
    for path in sorted(FOLDER.glob("*.txt")):
        for line in path.read_text(encoding="ascii").splitlines():
            spellings, senses = line.split(": ")
            common, _, rarer = senses.partition(" / ")
            for word in spellings.split():
                if word in entries:
                    raise SystemExit(f"{path.name} defines {word} a second time.")
                entries[word] = Entry(common.split("; "), rarer.split("; ") if rarer else [])
    return entries


def parse_sense(written: str, base: str = "") -> Sense:
    """Whatever is neither a noun nor a verb counts as an adjective.

    >>> [parse_sense(written).part for written in ("a jump", "to jump", "~to do with jumps")]
    ['noun', 'verb', 'adj']
    """
    part = "adj" if written.startswith("~") else "verb" if written.startswith("to ") else "noun"
    return Sense(written.removeprefix("~"), part, base)


class PlainDictionary:
    """Gives the senses of the words that have an entry, and of their inflections."""

    def __init__(self, irregular: Iterable[tuple[str, Inflection]]) -> None:
        self._entries = read_entries()
        self._inflections: dict[str, list[Inflection]] = defaultdict(list)
        for form, inflection in (*self._regular(), *irregular):
            self._inflections[form].append(inflection)

    def __contains__(self, word: str) -> bool:
        return word in self._entries

    def senses(self, word: str) -> list[Sense]:
        """Those of a word's own entry, or else of the entries that it is an inflection of."""
        if entry := self._entries.get(word):
            groups = [self._written(word, written) for written in entry.common]
        else:
            bases = dict.fromkeys(each.base for each in self._inflections[word])
            groups = [senses for base in bases if (senses := self._inherited(word, base))]
        return groups[0] if len(groups) == 1 else [group[0] for group in groups[:MOST_SENSES]]

    def _regular(self) -> Iterator[tuple[str, Inflection]]:
        for base in self._entries:
            for part in ("noun", "verb", "adj"):
                yield from ((form, Inflection(base, part)) for form in regular_forms(base, part))

    def _written(self, word: str, written: str) -> list[Sense]:
        if not written.startswith("<"):
            return [parse_sense(written)]
        base, _, own = written[1:].partition(", ")
        if senses := [parse_sense(own, base)] if own else self._inherited(word, base):
            return senses
        raise SystemExit(f"{word} is from {base}, which has no sense that fits it.")

    def _inherited(self, word: str, base: str) -> list[Sense]:
        parts = {each.part for each in self._inflections[word] if each.base == base}

        def fitting(written: list[str]) -> list[Sense]:
            senses = (parse_sense(each, base) for each in written if not each.startswith("<"))
            return [sense for sense in senses if sense.part in parts]

        entry = self._entries.get(base, Entry([], []))
        return fitting(entry.common) or fitting(entry.rarer)[:1]
