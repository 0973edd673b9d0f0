"""Rebuild the definitions: ``python -m wordlists.define``.

Needs WordNet 3.0 (Debian's ``wordnet-base``). A word has the project's own definition if there is
one, and otherwise WordNet's likeliest sense that is fit for a child.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from string import ascii_lowercase

from wordlists.plain import Meaning, PlainDictionary
from wordlists.word_forms import relative_in
from wordlists.wordnet import PARTS, Sense, WordNet

HERE = Path(__file__).parent


def listed(*names: str) -> set[str]:
    return {word for name in names for word in (HERE / f"{name}.txt").read_text("ascii").split()}


def everyday_words() -> set[str]:
    """The words that must have a plain definition: familiar ones, themes' and the shortest."""
    themes = (f"themes/{path.stem}" for path in (HERE / "themes").glob("*.txt"))
    short = {word for word in listed("en-1") if len(word) <= 3}
    return listed("common-1", "familiar-1", "planted-1", *themes) | short


class Definer:
    """Writes a word's definition, from the project's own entries and from WordNet."""

    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet, self._plain = wordnet, PlainDictionary(wordnet.irregular_forms())
        self._words, self._withheld = listed("en-1"), listed("withheld")
        self._everyday = everyday_words()

    def define(self, word: str) -> str:
        return "; also, ".join(_worded(word, meaning) for meaning in self._meanings(word))

    def _meanings(self, word: str) -> list[Meaning]:
        plain = self._plain.meanings(word)
        if word in self._plain or (plain and word in self._everyday):
            return plain
        if not plain:
            sense = self._likeliest(word, self._own_senses(word) + self._inherited_senses(word))
            return [self._explained(word, sense)] if sense else []
        # "spectacles" is a plural, and a word of its own too.
        sense = self._likeliest(word, self._own_senses(word))
        if (
            sense
            and not relative_in(sense.text, word)
            and not relative_in(sense.text, plain[0].base)
        ):
            return [
                Meaning(plain[0].senses[:1], plain[0].base, plain[0].parts),
                Meaning((sense.text,)),
            ]
        return plain

    def _own_senses(self, word: str) -> list[Sense]:
        return [sense for part in PARTS for sense in self._wordnet.senses(word, part)]

    def _inherited_senses(self, word: str) -> list[Sense]:
        return [
            sense
            for part in PARTS
            for base in self._wordnet.bases(word, part)
            if base in self._words
            for sense in self._wordnet.senses(base, part)
            if word not in sense.text.split()
        ]

    def _likeliest(self, word: str, senses: list[Sense]) -> Sense | None:
        """Only a withheld word may have an unwelcome sense."""
        # "rose" and "building" are words of their own, where "eyes" is first of all a plural.
        favour = 2 if word.endswith("s") else 20
        return max(
            (sense for sense in senses if sense.welcome or word in self._withheld),
            key=lambda sense: sense.likelihood * favour ** (sense.base == word),
            default=None,
        )

    def _explained(self, word: str, sense: Sense) -> Meaning:
        """A sense such as "in a radical manner" is followed by what "radical" means."""
        text = sense.text
        if (root := relative_in(text, sense.base)) and (meaning := self._root_meaning(root, word)):
            text = f'{text} ("{meaning.base or root}" means {meaning.senses[0]})'
        return Meaning((text,), "" if sense.base == word else sense.base, frozenset([sense.part]))

    def _root_meaning(self, root: str, word: str) -> Meaning | None:
        meanings = self._plain.meanings(root)
        if not meanings:
            senses = self._own_senses(root) + self._inherited_senses(root)
            helpful = [sense for sense in senses if not relative_in(sense.text, word)]
            if sense := self._likeliest(word, helpful):
                meanings = [Meaning((sense.text.partition(";")[0],), sense.base)]
        fit = (
            each for each in meanings if each.base != word and word not in each.senses[0].split()
        )
        return next(fit, None)


def _worded(word: str, meaning: Meaning) -> str:
    """A meaning as it is shown. `spell_lode_widget.words.definitions` reads these labels.

    >>> _worded("saw", Meaning(("to notice",), "see", frozenset(["verb"])))
    'past form of see: to notice'
    """
    senses = "; also, ".join(meaning.senses)
    if not meaning.base:
        return senses
    if meaning.parts == {"noun"}:
        return f"plural of {meaning.base}: {senses}"
    if meaning.parts == {"adj"}:
        return f"{'-est' if word.endswith('st') else '-er'} form of {meaning.base}: {senses}"
    is_past = not word.endswith(("s", "ing"))
    return f"{'past form of' if is_past else 'from'} {meaning.base}: {senses}"


def main() -> None:
    """Write `definitions/a.txt` to `z.txt`. A line is some words, and their definition."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    folder = parser.parse_args().wordnet
    if not (folder / "index.noun").is_file():
        parser.error(f"WordNet is not in {folder}. Install it, or give its folder with --wordnet.")

    definer = Definer(WordNet(folder))
    definitions = {word: definer.define(word) for word in sorted(listed("en-1"))}
    for letter in ascii_lowercase:
        sharing = defaultdict(list)
        for word, text in definitions.items():
            if text and word[0] == letter:
                sharing[text].append(word)
        lines = (f"{' '.join(words)}: {text}\n" for text, words in sharing.items())
        (HERE / "definitions" / f"{letter}.txt").write_bytes("".join(lines).encode("ascii"))
    undefined = [word for word, text in definitions.items() if not text]
    print(f"{len(undefined):,} words have no definition.", *undefined[:20])


if __name__ == "__main__":
    main()
