"""Rebuild the definitions: ``python -m wordlists.define``.

Needs WordNet 3.0 (Debian's ``wordnet-base``). A word has the project's own definition if there is
one, and otherwise WordNet's likeliest sense that is fit for a child.
"""

import argparse
from collections import defaultdict
from itertools import groupby
from pathlib import Path
from string import ascii_lowercase

from wordlists.plain import PlainDictionary, Sense
from wordlists.word_forms import mentions, relative_in
from wordlists.wordnet import PARTS, Gloss, WordNet

HERE = Path(__file__).parent
ALSO = "; also, "


def listed(*names: str) -> set[str]:
    return {word for name in names for word in (HERE / f"{name}.txt").read_text("ascii").split()}


class Definer:
    """Writes a word's definition, from the project's own entries and from WordNet."""

    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet, self._plain = wordnet, PlainDictionary(wordnet.irregular_forms())
        self._words, self._withheld = listed("en-1"), listed("withheld")

    def senses(self, word: str) -> list[Sense]:
        if plain := self._plain.senses(word):
            return plain
        gloss = self._likeliest(word, self._glosses(word))
        return [self._explained(word, gloss)] if gloss else []

    def _glosses(self, word: str) -> list[Gloss]:
        """WordNet's senses of a word, and of those that it is an inflection of."""
        return [
            gloss
            for part in PARTS
            for base in (word, *self._wordnet.bases(word, part))
            if base == word or base in self._words
            for gloss in self._wordnet.glosses(base, part)
            if not mentions(gloss.text, word)
        ]

    def _likeliest(self, word: str, glosses: list[Gloss]) -> Gloss | None:
        """Only a withheld word may have an unwelcome sense."""
        # "rose" and "building" are words of their own, where "eyes" is first of all a plural.
        favour = 2 if word.endswith("s") else 20
        return max(
            (gloss for gloss in glosses if gloss.welcome or word in self._withheld),
            key=lambda gloss: gloss.likelihood * favour ** (gloss.base == word),
            default=None,
        )

    def _explained(self, word: str, gloss: Gloss) -> Sense:
        """A sense such as "in a radical manner" is followed by what "radical" means."""
        text = gloss.text
        if (root := relative_in(text, gloss.base)) and (sense := self._root_sense(root, word)):
            text = f'{text} ("{sense.base or root}" means {sense.text})'
        return Sense(text, gloss.part, "" if gloss.base == word else gloss.base)

    def _root_sense(self, root: str, word: str) -> Sense | None:
        senses = self._plain.senses(root)
        if not senses:
            helpful = [gloss for gloss in self._glosses(root) if not relative_in(gloss.text, word)]
            if gloss := self._likeliest(word, helpful):
                senses = [Sense(gloss.text.partition(";")[0], gloss.part, gloss.base)]
        fit = (sense for sense in senses if not mentions(f"{sense.base} {sense.text}", word))
        return next(fit, None)


def worded(word: str, senses: list[Sense]) -> str:
    """A definition as it is shown. `spell_lode_widget.words.definitions` reads these labels.

    >>> worded("saw", [Sense("to notice", "verb", "see"), Sense("a tool", "noun")])
    'past form of see: to notice; also, a tool'
    """
    labelled = groupby(senses, key=lambda sense: _label(word, sense))
    return ALSO.join(label + ALSO.join(sense.text for sense in same) for label, same in labelled)


def _label(word: str, sense: Sense) -> str:
    if not sense.base:
        return ""
    if sense.part == "noun":
        return f"plural of {sense.base}: "
    if sense.part == "adj":
        return f"{'-est' if word.endswith('st') else '-er'} form of {sense.base}: "
    return f"{'from' if word.endswith(('s', 'ing')) else 'past form of'} {sense.base}: "


def main() -> None:
    """Write `definitions/a.txt` to `z.txt`. A line is some words, and their definition."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    folder = parser.parse_args().wordnet
    if not (folder / "index.noun").is_file():
        parser.error(f"WordNet is not in {folder}. Install it, or give its folder with --wordnet.")

    definer = Definer(WordNet(folder))
    definitions = {word: worded(word, definer.senses(word)) for word in sorted(listed("en-1"))}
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
