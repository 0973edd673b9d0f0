"""Tell headers, titles and headings from the list under them, by how they differ from it."""

import re
from collections import Counter
from itertools import pairwise

from spell_lode_widget.words.importing import labels, phrasing
from spell_lode_widget.words.importing.labels import has_capital, label_of, plain
from spell_lode_widget.words.importing.phrasing import HEADING, has_letters, is_word, unmarked
from spell_lode_widget.words.importing.rows import SAMPLE, Row

_TOP = 20  # rows in which a header is looked for, and with which it is compared


def set_aside(rows: list[Row], column: str | int | None) -> tuple[Row | None, dict[int, str]]:
    """The header, and what each line is that is no part of the list itself."""
    comments = (row for row in rows if re.match(r"#(?!\d|$|,)|//|```|<!--", row.text))
    reasons = {row.line: "is a comment" for row in comments if has_letters(row.text)}
    body = [row for row in rows if row.line not in reasons]
    if header := _header(body, column):
        reasons |= {row.line: "is above the header" for row in body if row.line < header.line}
        reasons |= {row.line: "is the header" for row in body if row.cells == header.cells}
        if re.fullmatch(r"(Totals?|TOTAL):?, [\W\d]+", body[-1].text):
            reasons[body[-1].line] = "is a total"
        body = [row for row in body if row.line not in reasons]
    style, top = _Style(body[:SAMPLE]), not header
    for row, following in pairwise([*body, Row(0, {1: "end"})] if len(body) > 1 else []):
        first = next(iter(row.cells.values()))
        is_plain = (first.isalpha() and first.islower()) or (header and len(row.cells) > 1)
        if (top or not is_plain) and style.sets_apart(row, following, top):
            reasons[row.line] = HEADING
        elif top and _shape(row):
            top = False
    return header, reasons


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

    def sets_apart(self, row: Row, following: Row, top: bool) -> bool:
        shape, text, before_bullet = _shape(row), row.text, _has_bullet(following)
        if _has_bullet(row):  # which may be the dash of "-tion"
            return not (self.bulleted or before_bullet) and bool(re.match(r"[-–][^\W\d]", text))
        capital, opens, is_title = (
            has_capital(text),
            top or row.after_gap,
            labels.TITLE.search(text),
        )
        stands_out = (
            (following.text.startswith(("===", "---")) and not has_letters(following.text))
            or (top and following.after_gap and (shape != self.shape or self.unbroken))
            or (self.lower_case and opens)
        )
        if shape == "word":
            names_list = top and label_of(text) == labels.WORDS
            return names_list or (capital and (stands_out or (self.bulleted and before_bullet)))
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
