"""Choose a table's columns of words, and the column of definitions that goes with each."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from spell_lode_widget.core.errors import quoted
from spell_lode_widget.words.importing.labels import WEEKDAYS, Label, is_tag, label_of, plain
from spell_lode_widget.words.importing.phrasing import (
    entries_in,
    has_letters,
    sounds_like_definition,
)
from spell_lode_widget.words.importing.rows import SAMPLE, ChoiceNeeded, Row, some_of

ALL = "all"


@dataclass(frozen=True)
class Column:
    """A column that has some letters in it. `header` is empty if it has no header."""

    number: int
    header: str
    height: int
    sample: list[str]
    leftmost: bool

    @cached_property
    def label(self) -> Label | None:
        return label_of(self.header) if self.header else None

    @cached_property
    def holds_words(self) -> bool:
        entries = sum(bool(entries_in(text)) for text in self.sample)
        return 2 * entries > len(self.sample) and not self.holds_definitions

    @cached_property
    def holds_tags(self) -> bool:
        """Whether it sorts or letters the words of another column, as "noun" and "verb" do."""
        if self.height > 1 and all(is_tag(text) or len(text) == 1 for text in self.sample):
            return True
        return self.height > 2 and 2 * len(set(self.sample)) <= len(self.sample)

    @cached_property
    def holds_definitions(self) -> bool:
        size = len(self.sample)
        clear = sum(map(sounds_like_definition, self.sample))
        phrases = sum(sum(map(has_letters, text.split())) > 1 for text in self.sample)
        if self.leftmost:  # where phrases are more often entries
            return 2 * clear > size
        return not self.holds_tags and (2 * phrases >= size if clear else 2 * phrases > size > 1)

    def __str__(self) -> str:
        return (
            f'"{self.header[:40]}"' if self.header else f'{self.number} ("{self.sample[0][:24]}"…)'
        )


def columns_of(header: Row | None, rows: list[Row]) -> list[Column]:
    """The columns, left to right. Those of numbers or bullets alone are left out."""
    cells = defaultdict(list)
    for row in rows:
        for number, text in row.cells.items():
            if has_letters(text):
                cells[number].append(text)
    names, first = header.cells if header else {}, min(cells, default=0)
    return [
        Column(at, names.get(at, ""), len(texts), texts[:SAMPLE], at == first)
        for at, texts in sorted(cells.items())
    ]


def is_one_list(columns: list[Column], *, running: bool) -> bool:
    """Whether columns with no header are one list in rows, and not words and translations."""
    found = _candidates(columns)
    height = max((column.height for column in found), default=0)
    full = [column for column in columns if 2 * column.height > height]
    if len(found) < 2 or any(column.holds_definitions for column in full):
        return False
    return running or height == 1 or len(found) > 2 or found[1].height < found[0].height - 1


def word_columns(columns: list[Column], wanted: str | int | None, name: str) -> list[Column]:
    """The columns to read words from: the one asked for, or the only ones that can be meant."""
    if asked := [c for c in columns if c.number == wanted or _is_headed(c, wanted)]:
        return asked
    found = _candidates(columns)
    if wanted not in (None, ALL):
        names = some_of([str(column) for column in columns]) or "empty"
        trouble = f"has no words in a column {quoted(wanted)}. Its columns are {names}."
        raise ChoiceNeeded(f"{name} {trouble}", "column", [c.header or c.number for c in columns])
    repeated = len({plain(column.header) for column in found}) == 1 and found[0].label
    if wanted == ALL or len(found) < 2 or repeated:
        return found
    choice = found[0] if found[0].header else found[0].number
    raise ChoiceNeeded(
        f"{name} has {'two' if len(found) == 2 else len(found)} columns of words, "
        f"{some_of([str(column) for column in found])}. "
        f'Choose one with column={choice}, or read them all with column="{ALL}".',
        "column",
        [*(column.header or column.number for column in found), ALL],
    )


def definition_columns(columns: list[Column], words: list[Column]) -> dict[int, int]:
    """The number of the column that defines each column of words, where one does."""
    taken = {column.number for column in words}
    others = [c for c in columns if c.number not in taken and c.label is not Label.OTHER]
    found = [c.number for c in others if c.label is Label.DEFINITIONS]
    found = found or [
        c.number for c in others if c.holds_definitions and c.label is not Label.WORDS
    ]
    if not found and len(others) == 1 and _is_translation(others[0], columns):
        found = [others[0].number]
    if len(words) == 1 and found:
        word = words[0].number
        return {word: next((number for number in found if number > word), found[-1])}
    return {number - 1: number for number in found if number - 1 in taken}


def _is_translation(other: Column, columns: list[Column]) -> bool:
    """Whether the user chose between two columns, and this one is not just next week's list."""
    in_series = re.search(rf"\d|words|{WEEKDAYS}", plain(other.header))
    return other in _candidates(columns) and not in_series


def _is_headed(column: Column, wanted: object) -> bool:
    return bool(column.header) and isinstance(wanted, str) and plain(column.header) == plain(wanted)


def _candidates(columns: list[Column]) -> list[Column]:
    named = [column for column in columns if column.label is Label.WORDS]
    # "Term" heads a column of "Autumn" and "Spring" as often as a column of words.
    named = [column for column in named if not column.holds_tags] or named
    # Words that run on past the end of a header show that it may be only a title.
    if named and not any(not column.header and column.holds_words for column in columns):
        return named
    open_ = [c for c in columns if c.label not in (Label.DEFINITIONS, Label.OTHER)] or columns
    varied = [column for column in open_ if not column.holds_tags] or open_
    return [column for column in varied if column.holds_words] or varied[:1]
