"""A lexicon as a record keeps it: a shipped list by its id, and any other word written out."""

from spell_lode_widget.core.errors import quoted
from spell_lode_widget.core.json import Json, list_of, optional
from spell_lode_widget.records.text import NewerFormat
from spell_lode_widget.words.lexicon import (
    SHIPPED_IDS,
    Lexicon,
    shipped_id,
    shipped_lexicon,
    stored_lexicon,
    targets_of,
    with_targets,
)


def lexicon_json(lexicon: Lexicon) -> Json:
    """The shortest JSON that gives this lexicon back.

    >>> lexicon_json(Lexicon.default() | ["zzyzx"])
    {'shipped': 'en-1', 'words': ['zzyzx']}
    """
    optional_parts = {
        "definitions": lexicon.definitions,
        "keep_accents": lexicon.alphabet.keeps_accents,
        "targets": sorted(targets_of(lexicon)),
    }
    return _words_json(lexicon) | {key: part for key, part in optional_parts.items() if part}


def read_lexicon(data: Json) -> Lexicon:
    """The lexicon that JSON describes, or a `ValueError`."""
    if "stored" in data:
        raise ValueError("its word list is kept apart. Export the game from the history instead.")
    shipped, words = optional(data, "shipped", str), list_of(data, "words", str)
    definitions = optional(data, "definitions", dict) or {}
    keep_accents = optional(data, "keep_accents", bool) or False
    if shipped is not None and shipped not in SHIPPED_IDS:
        raise NewerFormat(f"it needs the word list {quoted(shipped)}.")
    if shipped and not (words or definitions or keep_accents):
        lexicon = shipped_lexicon(shipped)
    else:
        every = [*(shipped_lexicon(shipped) if shipped else ()), *words]
        lexicon = stored_lexicon(every, definitions, keep_accents)
    return with_targets(lexicon, list_of(data, "targets", str))


def _words_json(lexicon: Lexicon) -> Json:
    if name := shipped_id(lexicon):
        return {"shipped": name}
    targets = targets_of(lexicon)
    words = [word for word in lexicon if word not in targets]
    for name in reversed(SHIPPED_IDS):
        shipped = shipped_lexicon(name)
        if len(lexicon) >= len(shipped) and all(word in lexicon for word in shipped):
            exactly = set(shipped)  # the list itself takes "café" for "cafe"
            return {"shipped": name, "words": [word for word in words if word not in exactly]}
    return {"words": words}
