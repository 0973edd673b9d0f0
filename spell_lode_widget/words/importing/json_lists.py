"""Read JSON as a table whose headers are its keys. An item's place stands for its line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.importing.labels import DEFINITIONS, DIVISION, WORDS, label_of
from spell_lode_widget.words.importing.phrasing import is_list, is_word
from spell_lode_widget.words.importing.rows import Row, Sheet
from spell_lode_widget.words.spelling import Skipped

_FEW = 10  # notes beside a list, or meanings of one word
Record = list[tuple[str, Any]]  # the header and the value of each cell in a row


def json_rows(text: str, name: str) -> Sheet:
    keys: dict[str, int] = {}
    rows: list[Row] = []
    skipped: list[Skipped] = []
    try:  # An object becomes a tuple of pairs, which keeps a key that comes twice.
        for record in _records(json.loads(text, object_pairs_hook=tuple), "word", skipped):
            cells: dict[int, str] = {}
            for key, value in record:
                at = keys.setdefault(key, len(keys) + 1)
                if cell := _text([cells.get(at), value]):
                    cells[at] = cell
            rows += [Row(len(rows) + 1, cells)] if cells else []
    except (ValueError, RecursionError) as error:
        cause = error if isinstance(error, ValueError) else "it is nested too deep"
        raise LexiconError(f"{name} is not valid JSON: {cause}. Correct it.") from None
    if named := [key for key in keys if key not in ("word", "definition")]:
        skipped.append(Skipped(1, ", ".join(named), "is the header"))
    return Sheet(rows, skipped, header=Row(1, {at: key for key, at in keys.items()}))


def _records(value: Any, key: str, skipped: list[Skipped], inner: bool = False) -> Iterator[Record]:
    """The rows in a value. An `inner` value is an item of an array."""
    if not isinstance(value, list | tuple):
        yield [(key, value)]
    elif isinstance(value, list) and inner and len(value) == 2 and not is_word(_text(value[1])):
        yield [(key, value[0]), ("definition", value[1])]
    elif isinstance(value, list):
        yield from (row for item in value for row in _records(item, key, skipped, True))
    elif inner and not any(label_of(at) == WORDS and _is_words(at, x) for at, x in value):
        yield list(value)
    elif sum(not _is_words(at, item) for at, item in value) < min(len(value), _FEW):
        week = [(at, x) for at, x in value if inner and re.fullmatch(DIVISION, at.lower())]
        week = [(at, x) for at, x in week if isinstance(x, str | int)]
        for at, item in value:
            if _is_words(at, item):
                rows = ([*week, *row] for row in _records(item, at, skipped))
                yield from ([(at, None)], *rows)
            elif (at, item) not in week:
                skipped.append(Skipped(1, f"{at}: {_text(item)}", "is outside the list"))
    else:  # The keys are the words.
        for word, item in value:
            yield [(key, word), *(item if isinstance(item, tuple) else [("definition", item)])]


def _is_words(key: str, value: Any) -> bool:
    """Whether a member of an object holds a list, and is neither a note nor a word's meaning."""
    if isinstance(value, tuple):
        return not any(label_of(at) == DEFINITIONS and isinstance(x, str) for at, x in value)
    if isinstance(value, list):
        has_word = any(not isinstance(item, str) or is_word(item) for item in value)
        return has_word or len(value) > _FEW or label_of(key) == WORDS
    return label_of(key) == WORDS and is_list(str(value))


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(_text, value)))
    return "" if value is None else str(value).encode("utf-8", "replace").decode().strip()
