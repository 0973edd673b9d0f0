"""Find the row that names a table's columns."""

from spell_lode_widget.words.importing.labels import Label, label_of, plain
from spell_lode_widget.words.importing.phrasing import has_letters, is_word, unmarked
from spell_lode_widget.words.importing.rows import Row

_TOP = 20  # rows in which a header is looked for, and with which it is compared
_WIDEST_HEADER = 1_000


def find_header(rows: list[Row], column: str | int | None) -> int | None:
    """The index of the row that names the columns, if there is one."""
    top = [(i, row) for i, row in enumerate(rows[:_TOP]) if len(row.cells) <= _WIDEST_HEADER]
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
    if words and all(name[0].isupper() for name in names) and _mostly_lower_case(words):
        return any(map(is_word, names))
    for at, name in row.cells.items():
        if len(under[at]) < 2:
            continue
        if is_word(name) and not any(map(has_letters, under[at])):
            return True
        if label_of(name) and all(" " in text and not label_of(text) for text in under[at]):
            return True
    is_word_list = len(names) > 2 and all(is_word(name) and name.islower() for name in names)
    return Label.WORDS in map(label_of, names) and not is_word_list  # "word, work, world"


def _could_be_name(text: str) -> bool:
    """Whether text is short enough to name a column, and does not open as a definition does."""
    words = text.lower().split()
    is_definition = len(words) > 1 and words[0] in ("a", "an", "the", "to")
    return bool(label_of(text)) or (has_letters(text) and len(words) <= 4 and not is_definition)


def _mostly_lower_case(words: list[str]) -> bool:
    return 4 * sum(unmarked(word).islower() for word in words) >= 3 * len(words)
