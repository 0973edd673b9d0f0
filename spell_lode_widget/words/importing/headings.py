"""Tell headers, titles and headings from the list under them, by how they differ from it."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from spell_lode_widget.words.importing.labels import Label, has_capital, is_title, label_of, plain
from spell_lode_widget.words.importing.phrasing import (
    HEADING,
    entries_in,
    has_letters,
    is_word,
    pieces_of,
    unmarked,
)
from spell_lode_widget.words.importing.rows import SAMPLE, Row

_TOP = 20  # rows in which a header is looked for, and with which it is compared


class _Shape(Enum):
    WORD = auto()
    PHRASE = auto()
    DEFINED = auto()
    WORDS = auto()
    PHRASES = auto()  # several entries or cells, and not all of them single words
    LABELLED = auto()  # "Monday: ore, gem"
    OTHER = auto()


@dataclass(frozen=True)
class _Style:
    """How most of a list is written."""

    shape: _Shape
    lower_case: bool
    bulleted: bool
    unbroken: bool

    def sets_apart(self, row: Row, following: Row, top: bool) -> bool:
        if not self.bulleted and re.match(r"[-–][^\W\d]", row.text) and not _has_bullet(following):
            return True  # "-tion"
        if _has_bullet(row):
            return False
        shape, text = _shape(row), row.text
        capital, opens = has_capital(text), top or row.after_gap
        underlined = following.text.startswith(("===", "---")) and not has_letters(following.text)
        stands_out = (
            underlined
            or (top and following.after_gap and shape is not self.shape)
            or (self.lower_case and opens)
            or (self.unbroken and top and following.after_gap)
        )
        if shape is _Shape.WORD:
            names_list = top and label_of(text) is Label.WORDS
            return names_list or (capital and (stands_out or self._is_before_bullet(following)))
        if shape is _Shape.LABELLED:
            return False
        if self.bulleted:
            return top or _has_bullet(following) or (capital and shape is not _Shape.DEFINED)
        if shape is self.shape or (shape, self.shape) == (_Shape.WORDS, _Shape.PHRASES):
            return top and capital and is_title(text) and (stands_out or shape is _Shape.PHRASE)
        if is_title(text) and (capital or (opens and shape is not _Shape.WORDS)):
            return True
        is_brief = shape is _Shape.DEFINED and " " not in entries_in(text)[0].definition
        is_subtitle = top and (is_brief or shape in (_Shape.WORDS, _Shape.PHRASES))
        return capital and (stands_out or (is_subtitle and self.shape is _Shape.WORD))

    def _is_before_bullet(self, following: Row) -> bool:
        return self.bulleted and _has_bullet(following)


def heading_lines(rows: list[Row], *, under_header: bool) -> set[int]:
    """The lines that are a title or a heading, or that stand outside a numbered list."""
    style, top, lines = _style(rows[:SAMPLE]), not under_header, set()
    for row, following in pairwise([*rows, Row(0, {1: "end"})] if len(rows) > 1 else []):
        first = next(iter(row.cells.values()))
        is_plain = (first.isalpha() and first.islower()) or (under_header and len(row.cells) > 1)
        if (top or not is_plain) and style.sets_apart(row, following, top):
            lines.add(row.line)
        elif top and _shape(row) is not _Shape.OTHER:
            top = False
    return lines


def _style(rows: list[Row]) -> _Style:
    shaped = [(row, shape) for row in rows if (shape := _shape(row)) is not _Shape.OTHER]
    counts = Counter(shape for _, shape in reversed(shaped))  # In a tie, the top row is the title.
    usual = max(counts, key=counts.__getitem__, default=_Shape.WORD)
    body = [row for row, shape in shaped if shape in (usual, _Shape.WORD)]
    inside = [unmarked(_lettered(row)[0]) for row in body[1:] if not row.after_gap]
    bullets = sum(_has_bullet(row) for row, _ in shaped)
    return _Style(
        shape=usual,
        lower_case=len(inside) > 1 and not any(map(has_capital, inside)),
        bulleted=bullets > 1 and 2 * bullets >= len(shaped),
        unbroken=len(shaped) > 3 and not any(row.after_gap for row, _ in shaped[2:]),
    )


def _shape(row: Row) -> _Shape:
    cells = _lettered(row)
    if len(cells) > 1:
        return _Shape.WORDS if all(map(is_word, cells)) else _Shape.PHRASES
    if not (entries := entries_in(text := "".join(cells))):
        return _Shape.OTHER
    if getattr(pieces_of(text)[0], "reason", "") == HEADING:
        return _Shape.LABELLED
    if entries[0].definition:
        return _Shape.DEFINED
    single = all(" " not in entry.text for entry in entries)
    if len(entries) == 1 or not re.search("[,;|]", text):
        return _Shape.WORD if single else _Shape.PHRASE
    return _Shape.WORDS if single else _Shape.PHRASES


def _lettered(row: Row) -> list[str]:
    return list(filter(has_letters, row.cells.values()))


def _has_bullet(row: Row) -> bool:
    first = next(iter(row.cells.values()))
    if first.isalpha() or first.startswith("**"):  # Two stars are Markdown's bold type.
        return False
    return not has_letters(first) or unmarked(first) != first


def find_header(rows: list[Row], column: str | int | None) -> int | None:
    """The index of the row that names the columns, if there is one."""
    top = [(i, row) for i, row in enumerate(rows[:_TOP]) if len(row.cells) <= SAMPLE]
    if isinstance(column, str):
        named = [(i, row) for i, row in top if plain(column) in map(plain, row.cells.values())]
        if named:  # The widest, because a title may repeat a column's name.
            return max(named, key=lambda found: len(found[1].cells))[0]
    wide = [(i, row) for i, row in top if len(row.cells) > 1]
    if usual := [(i, row) for i, row in wide if _is_usual_header(row, rows[i + 1 : i + 2])]:
        return max(usual, key=lambda found: _strength(found[1]))[0]
    for i, row in wide:
        if _differs(row, rows[i + 1 : i + 1 + _TOP]):
            return i
        if any(map(is_word, row.cells.values())):
            break
    return None


def _is_usual_header(row: Row, below: list[Row]) -> bool:
    """Whether a row is mostly the usual names for columns, as "No., Word, Meaning" is."""
    labels = [label for text in row.cells.values() if (label := label_of(text))]
    if set(labels) <= {Label.OTHER}:  # "look, say, cover" could well be spelling words.
        return False
    if Label.WORDS in labels and Label.DEFINITIONS in labels:
        return True
    if all(label_of(text) is Label.GROUP for under in below for text in under.cells.values()):
        return False  # It heads nothing, or is the start of a list such as the days of the week.
    return len(labels) >= 2 and 2 * len(labels) > len(row.cells)


def _strength(row: Row) -> tuple[bool, int]:
    """Ranks "Word, Meaning" above a title such as "Spelling words, Week 3"."""
    labels = [label_of(text) for text in row.cells.values()]
    return Label.DEFINITIONS in labels, len(labels)


def _differs(row: Row, below: list[Row]) -> bool:
    """Whether a row of short names is of another kind than the rows under it."""
    names = row.cells.values()
    if not below or not all(map(_could_be_name, names)):
        return False
    under = {at: [r.cells[at] for r in below if at in r.cells] for at in row.cells}
    words = [text for texts in under.values() for text in texts if is_word(text)]
    lower_case = 4 * sum(unmarked(word).islower() for word in words) >= 3 * len(words) > 0
    if lower_case and all(name[0].isupper() for name in names):
        return any(map(is_word, names))
    for at, name in row.cells.items():
        if len(under[at]) < 2:
            continue
        if is_word(name) and not any(map(has_letters, under[at])):
            return True
        if label_of(name) and all(" " in text and not label_of(text) for text in under[at]):
            return True
    # "word, work, world" is a list, and "Sight words, homophones and verbs" a subtitle.
    is_word_list = len(names) > 2 and all(is_word(name) and name.islower() for name in names)
    is_subtitle = has_capital(row.text) and any(" " in name and name.islower() for name in names)
    return Label.WORDS in map(label_of, names) and not is_word_list and not is_subtitle


def _could_be_name(text: str) -> bool:
    """Whether text is short enough to name a column, and does not open as a definition does."""
    words = text.lower().split()
    is_definition = len(words) > 1 and words[0] in ("a", "an", "the", "to")
    return bool(label_of(text)) or (has_letters(text) and len(words) <= 4 and not is_definition)
