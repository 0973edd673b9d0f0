"""Tell headers, titles and headings from the list under them, by how they differ from it."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from spell_lode_widget.words.importing import labels, phrasing
from spell_lode_widget.words.importing.labels import has_capital, label_of, plain
from spell_lode_widget.words.importing.phrasing import HEADING, has_letters, is_word, unmarked
from spell_lode_widget.words.importing.rows import SAMPLE, Row
from spell_lode_widget.words.word_list import Doubt

COMMENT = "is a comment"
ABOVE_HEADER = "is above the header"
HEADER = "is the header"

_TOP = 20  # rows in which a header is looked for, and with which it is compared
_COMMENT = re.compile(r"#(?!\d|$|,)|//|```|<!--")
_RULED = re.compile(r"[-:, ]*---[-:, ]*")


@dataclass(frozen=True)
class Layout:
    """A table's header, what each line is that is no part of the list, and those in doubt."""

    header: Row | None
    aside: dict[int, str] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)


def tables_in(rows: list[Row]) -> list[list[Row]]:
    """Rows, cut before each header after the first: one that is ruled off, or names more weeks."""
    starts = [
        at
        for at, (row, following) in enumerate(pairwise(rows))
        if len(row.cells) > 1
        and (_RULED.fullmatch(following.text) or all(map(labels.is_numbered, row.cells.values())))
        and has_letters(row.text)
    ]
    return [rows[a:b] for a, b in pairwise([0, *starts[1:], len(rows)])]


def lay_out(rows: list[Row], column: str | int | None, answers: Mapping[int, bool]) -> Layout:
    """Find what is no part of the list. `answers` says of a line in doubt if it is a heading."""
    reasons = {r.line: COMMENT for r in rows if _COMMENT.match(r.text) and has_letters(r.text)}
    body = [row for row in rows if row.line not in reasons]
    if header := _header(body, column):
        reasons |= {row.line: ABOVE_HEADER for row in body if row.line < header.line}
        reasons |= {row.line: HEADER for row in body if row.cells == header.cells}
        if re.fullmatch(r"(Totals?|TOTAL):?, [\W\d]+", body[-1].text):
            reasons[body[-1].line] = "is a total"
        body = [row for row in body if row.line not in reasons]
    style, top, doubts = _Style(body[:SAMPLE]), not header, []
    for row, following in pairwise([*body, Row(0, {1: "end"})] if len(body) > 1 else []):
        first = next(iter(row.cells.values()))
        is_plain = (first.isalpha() and first.islower()) or (header and len(row.cells) > 1)
        is_heading = (top or not is_plain) and style.sets_apart(row, following, top)
        if is_heading and _shape(row) == "word" and not style.marks_out(row, following):
            is_heading = answers.get(row.line, style.is_likely_heading(row, following, top))
            doubts.append(Doubt(row.line, row.text, is_heading))
        if is_heading:
            reasons[row.line] = HEADING
        elif top and _shape(row):
            top = False
    return Layout(header, reasons, doubts)


class _Style:
    """How most of a list is written. In a tie between shapes, the top row is the title."""

    def __init__(self, rows: list[Row]) -> None:
        shaped = [(row, shape) for row in rows if (shape := _shape(row))]
        counts = Counter(shape for _, shape in reversed(shaped))
        self.shape = max(counts, key=counts.__getitem__, default="word")
        body = [row for row, shape in shaped if shape in (self.shape, "word")]
        inside = [unmarked(row.text).lstrip(", ") for row in body[1:] if not row.after_gap]
        self.lower_case = len(inside) > 1 and not any(map(has_capital, inside))
        self.bulleted = 2 * sum(_has_bullet(row) for row, _ in shaped) >= max(len(shaped), 4)
        self.unbroken = len(shaped) > 3 and not any(row.after_gap for row, _ in shaped[2:])
        self.first = next(iter(rows), None)
        self.repeats = Counter(row.text for row in rows)
        once = (row.text for row in body if self.repeats[row.text] == 1)
        self.lower_case_but_repeats = not any(map(has_capital, once))
        openers = [row for n, row in enumerate(rows) if row.after_gap or not n]
        self.all_open_alike = len(openers) > 1 and all(has_capital(r.text) for r in openers)

    def marks_out(self, row: Row, following: Row) -> bool:
        """Whether a line of one word is a heading by its place, and not just by its looks."""
        return (
            _is_underlined(following)
            or _has_bullet(row)
            or (self.bulleted and _has_bullet(following))
            or ((row.after_gap or row is self.first) and labels.is_numbered(following.text))
            or (row.text.startswith("**") and not following.text.startswith("**"))
            or (self.lower_case_but_repeats and self.repeats[row.text] > 1)
        )

    def is_likely_heading(self, row: Row, following: Row, top: bool) -> bool:
        """A word is kept, unless more than its own capital or its meaning speaks against it."""
        if top and label_of(row.text) == labels.WORDS:
            return has_capital(row.text) and (self.lower_case or plain(row.text) != "word")
        unlike = _shape(following) != "word" and self.shape != "word"
        return unlike or (top and following.after_gap) or self.all_open_alike

    def sets_apart(self, row: Row, following: Row, top: bool) -> bool:
        shape, text, before_bullet = _shape(row), row.text, _has_bullet(following)
        if shape == "phrase" and has_capital(text) and labels.is_numbered(text):
            return True
        if _has_bullet(row):  # which may be the dash of "-tion"
            return not (self.bulleted or before_bullet) and bool(re.match(r"[-–][^\W\d]", text))
        capital, opens, is_title = (
            has_capital(text),
            top or row.after_gap,
            labels.TITLE.search(text),
        )
        stands_out = (
            _is_underlined(following)
            or (top and following.after_gap and (shape != self.shape or self.unbroken))
            or (self.lower_case and opens)
        )
        if shape == "word":
            names_list = top and label_of(text) == labels.WORDS
            stands_out = stands_out or self.marks_out(row, following)
            return names_list or (capital and stands_out)
        if shape == "labelled":
            return top and self.bulleted
        if self.bulleted:
            return top or before_bullet or (capital and shape != "defined")
        if shape == self.shape or (shape, self.shape) == ("words", "phrases"):
            return top and capital and bool(is_title) and (stands_out or shape == "phrase")
        if is_title and (capital or (opens and shape != "words")):
            return True
        is_brief = shape == "defined" and " " not in phrasing.entries_in(text)[0].definition
        is_subtitle = top and self.shape == "word" and (is_brief or shape in ("words", "phrases"))
        return (capital and (stands_out or is_subtitle)) or (is_subtitle and ", and " in text)


def _shape(row: Row) -> str | None:
    """What a row holds: a word or a phrase, several, one that is defined, or "Week 1: ore, gem"."""
    cells = list(filter(has_letters, row.cells.values()))
    if len(cells) > 1:
        return "words" if all(map(is_word, cells)) else "phrases"
    if not (entries := phrasing.entries_in(text := "".join(cells))):
        return None
    if getattr(phrasing.pieces_of(text)[0], "reason", "") == HEADING:
        return "labelled"
    if entries[0].definition:
        return "defined"
    kind = "phrase" if any(" " in entry.text for entry in entries) else "word"
    return f"{kind}s" if entries[1:] and re.search("[,;|]", text) else kind


def _is_underlined(following: Row) -> bool:
    return following.text.startswith(("===", "---")) and not has_letters(following.text)


def _has_bullet(row: Row) -> bool:
    first = next(iter(row.cells.values()))
    is_bold = first.startswith("**")  # in Markdown
    return not is_bold and (not has_letters(first) or unmarked(first) != first)


def _header(rows: list[Row], column: str | int | None) -> Row | None:
    """The row that names the columns, if there is one."""
    top = [row for row in rows[:_TOP] if len(row.cells) <= SAMPLE]
    asked = plain(column) if isinstance(column, str) else ""
    if named := [row for row in top if asked and asked in map(plain, row.cells.values())]:
        return max(named, key=lambda row: len(row.cells))  # A title may repeat a column's name.
    for row, following in pairwise(top):
        if len(row.cells) > 1 and len(following.cells) > 1 and _RULED.fullmatch(following.text):
            return row
    wide = [(row, rows[i : i + _TOP]) for i, row in enumerate(top, 1) if len(row.cells) > 1]
    if usual := [row for row, below in wide if _is_usual_header(row, below)]:
        # "Word, Meaning" comes before a title such as "Spelling words, Week 3".
        return max(usual, key=lambda row: (labels.DEFINITIONS in _labels(row), len(row.cells)))
    for row, below in wide:
        if (differs := _differs(row, below)) or any(map(is_word, row.cells.values())):
            return row if differs else None
    return None


def _labels(row: Row) -> list[str | None]:
    return list(map(label_of, row.cells.values()))


def _is_usual_header(row: Row, below: list[Row]) -> bool:
    """Whether a row is mostly the usual names for columns, as "No., Word, Meaning" is."""
    found = list(filter(None, _labels(row)))
    if {labels.WORDS, labels.DEFINITIONS} <= set(found):
        return True
    # "look, say, cover" could well be spelling words, and so could the days of the week.
    heads_words = bool(below) and set(_labels(below[0])) != {labels.GROUP}
    return heads_words and set(found) != {labels.OTHER} and 2 * len(found) > len(row.cells)


def _differs(row: Row, below: list[Row]) -> bool:
    """Whether a row of short names is of another kind than the rows under it."""
    names = row.cells.values()
    short = (has_letters(x) and not re.match(r"(?i)(an?|the|to)\s|(\S+\s+){4}", x) for x in names)
    if not below or not all(fits or label for fits, label in zip(short, _labels(row), strict=True)):
        return False
    under = {at: [r.cells[at] for r in below if at in r.cells] for at in row.cells}
    words = [text for texts in under.values() for text in texts if is_word(text)]
    lower_case = 4 * sum(unmarked(word).islower() for word in words) >= 3 * len(words) > 0
    if lower_case and all(name[0].isupper() for name in names):
        return any(map(is_word, names))
    for name, texts in zip(names, under.values(), strict=True):
        over_numbers = is_word(name) and not any(map(has_letters, texts))
        over_phrases = label_of(name) and all(" " in text and not label_of(text) for text in texts)
        if len(texts) > 1 and (over_numbers or over_phrases):
            return True
    # "word, work, world" is a list, and "Sight words, homophones and verbs" a subtitle.
    is_word_list = len(names) > 2 and all(is_word(name) and name.islower() for name in names)
    is_subtitle = has_capital(row.text) and any(" " in name and name.islower() for name in names)
    return labels.WORDS in _labels(row) and not is_word_list and not is_subtitle
