"""Read the rows of a list in JSON. An item's place in its list stands for its line."""

import json
from collections.abc import Iterator
from itertools import chain, count
from typing import Any

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.importing.labels import Label, label_of, plain
from spell_lode_widget.words.importing.phrasing import is_list, is_word
from spell_lode_widget.words.importing.rows import Row, Sheet, too_long
from spell_lode_widget.words.spelling import Skipped


def json_rows(text: str, name: str, column: str | int | None) -> Sheet:
    """The rows of an array, of an object from word to definition, or of either inside an object."""
    if sum(map(text.count, ",[{")) > limits.WORD_FILE_CELLS:
        raise too_long(name)
    skipped: list[Skipped] = []
    try:
        # An object becomes a tuple of pairs, which keeps a key that comes twice.
        records = _records(json.loads(text, object_pairs_hook=tuple), column, skipped)
        numbers: dict[str, int] = {}
        rows = [
            Row(line, _cells(record, numbers)) for line, record in enumerate(records, 1) if record
        ]
    except (ValueError, RecursionError) as error:
        cause = error if isinstance(error, ValueError) else "it is nested too deep"
        raise LexiconError(f"{name} is not valid JSON: {cause}. Correct it.") from None
    if keys := [key for key in numbers if key not in ("word", "definition")]:
        skipped.append(Skipped(1, ", ".join(keys), "is the header"))
    header = Row(0, {number: key for key, number in numbers.items()})
    return Sheet([row for row in rows if row.cells], skipped, header)


def _records(value: Any, column: object, skipped: list[Skipped]) -> list[Any]:
    """The list in a value, as the pairs of header and text that make each row."""
    if not isinstance(value, tuple):
        return [_record(item) for item in (value if isinstance(value, list) else [value])]
    nested = [pair for pair in value if isinstance(pair[1], list | tuple) or is_list(str(pair[1]))]
    named = [pair for pair in nested if plain(pair[0]) == plain(str(column))]
    named = named or [pair for pair in nested if label_of(pair[0]) is Label.WORDS]
    lists = [pair for pair in nested if isinstance(pair[1], list | tuple)]
    if len(named) != 1 and len(lists) > 1 and all(_is_word_list(pair[1]) for pair in lists):
        chosen = lists
        records = [[(key, text)] for key, items in lists for text in _texts(items)]
    elif len(chosen := named or lists) == 1 and (named or _is_word_list(chosen[0][1])):
        key, inside = chosen[0]
        skipped.append(Skipped(1, key, "is the header"))
        records = _records(inside, column, skipped)
        if plain(key) == plain(str(column)):
            records = [[(key if at == "word" else at, x) for at, x in each] for each in records]
    else:
        return [(("word", key), *_meaning(inside)) for key, inside in value]
    others = (pair for pair in value if not any(pair is kept for kept in chosen))
    skipped += [Skipped(1, ", ".join(_texts(pair)), "is outside the list") for pair in others]
    return records


def _is_word_list(value: Any) -> bool:
    """Whether a member of an object holds words, and is not itself a word with its meanings."""
    if isinstance(value, tuple):
        return not any(label_of(name) in (Label.DEFINITIONS, Label.OTHER) for name, _ in value)
    return any(not isinstance(item, str) or is_word(item) for item in value)


def _record(item: Any) -> Any:
    if isinstance(item, list):
        return list(zip(chain(["word"], map(str, count(2))), item, strict=False))
    return item if isinstance(item, tuple) else (("word", item),)


def _meaning(value: Any) -> Any:
    return value if isinstance(value, tuple) else (("definition", value),)


def _cells(record: Any, numbers: dict[str, int]) -> dict[int, str]:
    cells: dict[int, str] = {}
    for key, value in record:
        if text := ", ".join(_texts(value)).strip():
            at = numbers.setdefault(key, len(numbers) + 1)
            cells[at] = f"{cells[at]}, {text}" if at in cells else text
    return dict(sorted(cells.items()))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item)
    elif value is not None:
        yield value.encode("utf-8", "replace").decode() if isinstance(value, str) else str(value)
