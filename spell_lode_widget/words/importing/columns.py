"""Choose a table's columns of words, and the column of definitions that goes with each."""

import re
from collections import defaultdict
from math import inf

from spell_lode_widget.core.errors import quoted
from spell_lode_widget.words.importing import labels, phrasing
from spell_lode_widget.words.importing.labels import plain
from spell_lode_widget.words.importing.rows import SAMPLE, Row
from spell_lode_widget.words.spelling import fold
from spell_lode_widget.words.word_list import ChoiceNeeded, some_of

ALL = "all"

_DIVIDES = rf"({labels.DIVISION})( (no|number|#))?"
_PRONUNCIATION = re.compile(r"[\[/][^\[\]/]*[\u0250-\u02ff\u00e6\u00f0\u014b\u03b8][^\[\]/]*[\]/]")


class Column:
    """A column that has some letters in it. `header` is empty if it has no header.

    `left` has the cell before each of its `texts`, and is None for the first column.
    """

    def __init__(self, number: int, header: str, texts: list[str], left: list[str] | None) -> None:
        self.number, self.header, self.height = number, header, len(texts)
        self.label = labels.label_of(header)
        self.name = f'"{header[:40]}"' if header else f'{number} ("{texts[0][:24]}"…)'
        size = len(sample := texts[:SAMPLE])
        # Tags sort or letter the words of another column, as "noun" and "verb" do.
        known = all(labels.TAG.fullmatch(text) or len(text) == 1 for text in sample)
        self.holds_tags = (size > 1 and known) or (size > 2 and 2 * len(set(sample)) <= size)
        self.holds_seasons = all(
            re.match("(?i)autumn|fall|winter|spring|summer", t) for t in sample
        )
        clear = sum(map(phrasing.sounds_like_definition, sample))
        phrases = sum(
            sum(map(phrasing.has_letters, _unspoken(text).split())) > 1 for text in sample
        )
        forms = sum(map(_is_form_of, sample, left or ()))
        enough = not self.holds_tags and (2 * phrases >= size if clear else 2 * phrases > size > 1)
        # On the left, phrases are more often entries.
        self.holds_definitions = 2 * clear > size if left is None else enough and 2 * forms <= size
        entries = sum(bool(phrasing.entries_in(text)) for text in sample)
        spoken = sum(_unspoken(text) != text for text in sample)
        self.holds_words = 2 * entries > size and not self.holds_definitions
        if left is not None and 2 * spoken > size:
            self.holds_words = False


def columns_of(header: Row | None, rows: list[Row]) -> list[Column]:
    """The columns, left to right. Those of numbers or bullets alone are left out."""
    cells, left = defaultdict(list), defaultdict(list)
    for row in rows:
        for number, text in row.cells.items():
            if phrasing.has_letters(text):
                cells[number].append(text)
                left[number].append(row.cells.get(number - 1, ""))
    names, first = header.cells if header else {}, min(cells, default=0)
    return [
        Column(at, names.get(at, ""), cells[at], None if at == first else left[at])
        for at in sorted(cells)
    ]


def dividing_columns(header: Row | None, rows: list[Row], words: list[Column]) -> dict[int, str]:
    """The columns that say which week or the like a row is in, each with its header."""
    names = header.cells if header else {}
    found = {at: name for at, name in names.items() if re.fullmatch(_DIVIDES, plain(name))}
    for at in rows[0].cells if rows else ():
        if all(labels.is_numbered(row.cells[at]) for row in rows[:SAMPLE] if at in row.cells):
            found[at] = ""
    # A column after the week's, such as a level, sorts the words within that week.
    last = next((at for at in found if re.match("week|wk|lesson", plain(found[at]))), inf)
    taken = {column.number for column in words}
    return {at: name for at, name in found.items() if at <= last and at not in taken}


def is_counted(header: str) -> bool:
    """Whether a header only counts the words of one list, as "Word 2" does."""
    return bool(re.fullmatch(r"(words?|spellings?|column)? ?\d+", plain(header)))


def is_one_list(rows: list[Row], *, running: bool) -> bool:
    """Whether rows with no header are to be read across, and are not words and translations."""
    if all(sum(map(phrasing.has_letters, r.cells.values())) < 2 for r in rows if len(r.cells) > 1):
        return True  # An indent or a number makes no second column.
    found = _candidates(columns := columns_of(None, rows))
    height = max(column.height for column in found)
    if len(found) < 2 or any(c.holds_definitions and 2 * c.height > height for c in columns):
        return False
    return running or height == 1 or len(found) > 2 or found[1].height < found[0].height - 1


def word_columns(columns: list[Column], wanted: str | int | None, name: str) -> list[Column]:
    """The columns to read words from: the one asked for, or the only ones that can be meant."""
    key = plain(wanted) if isinstance(wanted, str) else wanted
    if key and (asked := [c for c in columns if key in (c.number, plain(c.header))]):
        return asked
    if wanted not in (None, ALL):
        names = some_of([column.name for column in columns]) or "empty"
        trouble = f"has no words in a column {quoted(wanted)}. Its columns are {names}."
        raise ChoiceNeeded(f"{name} {trouble}", "column", [c.header or c.number for c in columns])
    found = _candidates(columns)
    repeated = len({plain(column.header) for column in found}) == 1 and found[0].label
    in_series = all(labels.is_numbered(c.header) or is_counted(c.header) for c in found)
    if wanted == ALL or len(found) < 2 or repeated or in_series:
        return found
    names, first = some_of([c.name for c in found]), found[0].name if found[0].header else None
    trouble = f"has {'two' if len(found) == 2 else len(found)} columns of words, {names}."
    cure = f'Choose one with column={first or found[0].number}, or read them all with column="all".'
    choices = [*(column.header or column.number for column in found), ALL]
    raise ChoiceNeeded(f"{name} {trouble} {cure}", "column", choices)


def definition_columns(columns: list[Column], words: list[Column]) -> dict[int, int]:
    """The number of the column that defines each column of words, where one does."""
    others = [c for c in columns if c not in words and c.label != labels.OTHER]
    found = [c.number for c in others if c.label == labels.DEFINITIONS]
    found = found or [c.number for c in others if c.holds_definitions and c.label != labels.WORDS]
    # Of two columns of words, the one not chosen is a translation, unless it is next week's list.
    if not found and len(others) == 1 and others[0] in _candidates(columns):
        in_series = re.search(rf"\d|words|{labels.WEEKDAYS}", plain(others[0].header))
        found = [] if in_series else [others[0].number]
    if len(words) == 1 and found:
        return {words[0].number: next((at for at in found if at > words[0].number), found[-1])}
    return {column.number: column.number + 1 for column in words if column.number + 1 in found}


def _candidates(columns: list[Column]) -> list[Column]:
    named = [column for column in columns if column.label == labels.WORDS]
    # "Term" heads a column of "Autumn" and "Spring" as often as a column of words.
    named = [column for column in named if not column.holds_tags] or named
    named = [column for column in named if not column.holds_seasons] or named
    # Words that run on past the end of a header show that it may be only a title.
    if named and not any(not column.header and column.holds_words for column in columns):
        return named
    open_ = [c for c in columns if c.label not in (labels.DEFINITIONS, labels.OTHER)] or columns
    varied = [column for column in open_ if not column.holds_tags] or open_
    return [column for column in varied if column.holds_words] or varied[:1]


def _unspoken(text: str) -> str:
    """Text without any pronunciation in brackets or between slashes."""
    return text if text.isascii() or len(text) > SAMPLE else _PRONUNCIATION.sub("", text)


def _is_form_of(text: str, entry: str) -> bool:
    """Whether a phrase is another form of the one before it, as "die Häuser" of "das Haus"."""
    ours, theirs = fold(text[:SAMPLE]).split(), fold(entry[:SAMPLE]).split()
    translates = ours[:1] != theirs[:1] and ours[:1] in (["the"], ["a"], ["an"], ["to"])
    return len(ours) == len(theirs) > 1 and ours[-1][:3] == theirs[-1][:3] and not translates
