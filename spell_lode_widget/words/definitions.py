"""The shipped definitions. Only the file for a word's first letter is read, and none is kept."""

import re

from spell_lode_widget.core.shipped import shipped_text
from spell_lode_widget.words.spelling import is_letters


def shipped_definition(word: str) -> str | None:
    """A short sense of a word of the shipped list, or of the word that it is an inflection of.

    >>> shipped_definition("lodes"), shipped_definition("zzz")
    ('a deposit of valuable ore occurring within definite boundaries separating it from ...', None)
    """
    if not is_letters(word):
        return None
    lines = shipped_text(f"definitions/{word[0]}")
    found = re.search(rf"^(?:\w+ )*?{word}(?: \w+)*: (.*)", lines, re.MULTILINE)
    return found and found[1]
