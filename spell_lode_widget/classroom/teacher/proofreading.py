"""The dictionary's help with a teacher's list: slips that a class would learn, and meanings."""

from collections.abc import Sequence

from spell_lode_widget.classroom.spec import is_plain
from spell_lode_widget.words.definitions import meaning_for_prompt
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
    return _unknown(entries) or []


def meanings_for(entries: Sequence[str]) -> dict[str, str]:
    """Plain meanings that do not give their words away, unless the list is not in English.

    >>> list(meanings_for(["Island", "zzyzx"])), meanings_for(["maison", "pomme", "pain"])
    (['Island'], {})
    """
    english = () if _unknown(entries) is None else entries
    return {text: meaning for text in english if (meaning := meaning_for_prompt(text.strip()))}


def _unknown(entries: Sequence[str]) -> list[str] | None:
    """None if most of the words are."""
    english, names = shipped_lexicon(DEFAULT_ID), _CALENDAR.split()
    words = {text: tiles_for(text) for text in entries if len(text.split()) == 1}
    plain = {text: word for text, word in words.items() if is_plain(word)}
    unknown = [text for text, word in plain.items() if word not in english and word not in names]
    return unknown if 2 * len(unknown) <= len(plain) else None
