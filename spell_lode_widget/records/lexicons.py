"""A lexicon as a record keeps it: a shipped list by its id, and any other word written out."""

from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, list_of, optional
from spell_lode_widget.records.text import NewerFormat
from spell_lode_widget.words.lexicon import SHIPPED_IDS, Lexicon, shipped_id, shipped_lexicon


def lexicon_json(lexicon: Lexicon) -> Json:
    """The shortest JSON that gives this lexicon back.

    >>> lexicon_json(Lexicon.default() | ["zzyzx"])
    {'shipped': 'en-1', 'words': ['zzyzx']}
    """
    definitions = lexicon.definitions
    return _words_json(lexicon) | ({"definitions": definitions} if definitions else {})


def read_lexicon(data: Json) -> Lexicon:
    """The lexicon that JSON describes, or a `ValueError`."""
    if "stored" in data:
        raise ValueError("its word list is kept apart. Export the game from the history instead.")
    shipped, words = optional(data, "shipped", str), list_of(data, "words", str)
    definitions = optional(data, "definitions", dict) or {}
    if shipped is None:
        return Lexicon(words, definitions=definitions)
    if shipped not in SHIPPED_IDS:
        raise NewerFormat(f"it needs the word list {quoted(shipped)}.")
    if not words and not definitions:
        return shipped_lexicon(shipped)
    return Lexicon([*shipped_lexicon(shipped), *words], definitions=definitions)


def _words_json(lexicon: Lexicon) -> Json:
    if name := shipped_id(lexicon):
        return {"shipped": name}
    for name in reversed(SHIPPED_IDS):
        shipped = shipped_lexicon(name)
        if len(lexicon) > len(shipped) and all(word in lexicon for word in shipped):
            return {"shipped": name, "words": [word for word in lexicon if word not in shipped]}
    return {"words": list(lexicon)}
