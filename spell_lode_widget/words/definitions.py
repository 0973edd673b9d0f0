"""The shipped definitions. Only the file for a word's first letter is read, and none is kept."""

import re

from spell_lode_widget.core.shipped import shipped_text
from spell_lode_widget.words.spelling import fold, is_letters

# How an inflection's definition begins, and what a prompt says in place of naming the base.
_CLUES = {
    "plural of": "more than one",
    "past form of": "in the past",
    "-er form of": "more so",
    "-est form of": "the most",
    "from": "",
}
_LABEL = re.compile(rf"({'|'.join(_CLUES)}) \w+: ")


def shipped_definition(word: str) -> str | None:
    """What a word of the shipped list means. An inflection names the word that it is from.

    >>> shipped_definition("castles"), shipped_definition("zzz")
    ('plural of castle: a large building with thick walls and towers', None)
    """
    if not is_letters(word):
        return None
    lines = shipped_text(f"definitions/{word[0]}")
    found = re.search(rf"^(?:\w+ )*?{word}(?: \w+)*: (.*)", lines, re.MULTILINE)
    return found and found[1]


def meaning_for_prompt(word: str) -> str | None:
    """A meaning to spell an English word from. It holds neither the word nor its root.

    >>> meaning_for_prompt("Castles")
    'a large building with thick walls and towers (more than one)'
    """
    word = fold(word)
    definition = shipped_definition(word)
    if definition is None or '" means ' in definition:  # which explains the root, by name
        return None
    if label := _LABEL.match(definition):
        clue = _CLUES[label[1]] or f"ends in -{'ing' if word.endswith('ing') else 's'}"
        senses = _LABEL.split(definition[label.end() :])[0].removesuffix("; also, ")
        return f"{senses} ({clue})"
    return _LABEL.split(definition)[0].removesuffix("; also, ")
