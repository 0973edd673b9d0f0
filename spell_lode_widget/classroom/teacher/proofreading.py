"""A second look at a teacher's list, since a slip in it would be taught to the whole class."""

from collections.abc import Sequence

from spell_lode_widget.classroom.spec import is_plain
from spell_lode_widget.words.lexicon import DEFAULT_ID, shipped_lexicon
from spell_lode_widget.words.spelling import tiles_for

# The dictionary has no proper nouns, and these are on every school's lists.
_CALENDAR = """monday tuesday wednesday thursday friday saturday sunday january february march april
june july august september october november december"""


def doubtful(entries: Sequence[str]) -> list[str]:
    """The single words that the dictionary lacks, unless the list is not in English.

    >>> doubtful(["because", "Freind", "Wednesday", "ice cream", "don't", "island"])
    ['Freind']
    >>> doubtful(["maison", "pomme", "table"])
    []
    """
    english, names = shipped_lexicon(DEFAULT_ID), _CALENDAR.split()
    words = {text: tiles_for(text) for text in entries if len(text.split()) == 1}
    plain = {text: word for text, word in words.items() if is_plain(word)}
    unknown = [text for text, word in plain.items() if word not in english and word not in names]
    return unknown if 2 * len(unknown) <= len(plain) else []
