"""Choose a table's columns of words, and the column of definitions that goes with each."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.words.importing.labels import Label, is_tag, label_of, plain
from spell_lode_widget.words.importing.phrasing import has_letters, is_word, offers_word
from spell_lode_widget.words.importing.rows import Row

ALL = "all"
_SAMPLE = 200  # cells by which a column is judged


@dataclass(frozen=True)
class Column:
    """A column that has some letters in it. `header` is empty if it has no header."""

    number: int
    header: str
    cells: list[str]

    @property
    def label(self) -> Label | None:
        return label_of(self.header) if self.header else None

    @property
    def holds_words(self) -> bool:
        return 2 * sum(map(is_word, self.cells[:_SAMPLE])) > len(self.cells[:_SAMPLE])

    @property
    def holds_tags(self) -> bool:
        """Whether it sorts the words of another column, as "noun" and "verb" do."""
        sample = self.cells[:_SAMPLE]
        if len(sample) > 1 and all(map(is_tag, sample)):
            return True
        return len(sample) > 2 and 2 * len(set(sample)) <= len(sample)

    @property
    def holds_phrases(self) -> bool:
        sample = self.cells[:_SAMPLE]
        phrases = sum(sum(map(_has_letter, text.split())) > 1 for text in sample)
        return phrases > 0 and 2 * phrases >= len(sample) and not self.holds_tags

    def __str__(self) -> str:
        sample = next(filter(is_word, self.cells), self.cells[0])
        return f'"{self.header[:40]}"' if self.header else f'{self.number} ("{sample[:24]}"…)'


def columns_of(header: Row | None, rows: list[Row]) -> list[Column]:
    """The columns, left to right. Those of numbers or bullets alone are left out."""
    cells = defaultdict(list)
    for row in rows:
        for number, text in row.cells.items():
            if has_letters(text):
                cells[number].append(text)
    names = header.cells if header else {}
    return [Column(number, names.get(number, ""), cells[number]) for number in sorted(cells)]


def word_columns(columns: list[Column], wanted: str | int | None, name: str) -> list[Column]:
    """The columns to read words from: the one asked for, or the only ones that can be meant."""
    if wanted is not None and (asked := _asked_for(columns, wanted)):
        return asked
    if wanted not in (None, ALL):
        choices = f"Its columns are {_listed(columns)}." if columns else "It has no words."
        raise LexiconError(f"{name} has no words in a column {quoted(wanted)}. {choices}")
    found = _candidates(columns)
    if wanted == ALL or len(found) < 2 or _is_one_list(found, columns):
        return found if any(c.header for c in found) or len(found) < 2 else _grid(found, columns)
    first = found[0]
    choice = f'"{first.header[:40]}"' if first.header else first.number
    raise LexiconError(
        f"{name} has {'two' if len(found) == 2 else len(found)} columns of words, "
        f'{_listed(found)}. Choose one with column={choice}, or read them all with column="{ALL}".'
    )


def definition_columns(columns: list[Column], words: list[Column]) -> dict[int, int]:
    """The number of the column that defines each column of words, where one does."""
    taken = {column.number for column in words}
    others = [column for column in columns if column.number not in taken]
    found = [column.number for column in others if column.label is Label.DEFINITIONS] or [
        column.number for column in others if column.label is None and column.holds_phrases
    ]
    if len(words) == 1 and found:
        word = words[0].number
        return {word: next((number for number in found if number > word), found[-1])}
    return {number - 1: number for number in found if number - 1 in taken}


def _asked_for(columns: list[Column], wanted: str | int) -> list[Column]:
    if isinstance(wanted, int):
        return [column for column in columns if column.number == wanted]
    name = plain(wanted)
    return [column for column in columns if column.header and plain(column.header) == name]


def _candidates(columns: list[Column]) -> list[Column]:
    named = [column for column in columns if column.label is Label.WORDS]
    # "Term" heads a column of "Autumn" and "Spring" as often as a column of words.
    named = [column for column in named if not column.holds_tags] or named
    # Words that run on past the end of a header show that it may be only a title.
    if named and not any(not column.header and column.holds_words for column in columns):
        return named
    open_ = [c for c in columns if c.label not in (Label.DEFINITIONS, Label.OTHER)] or columns
    varied = [column for column in open_ if not column.holds_tags] or open_
    return (
        [column for column in varied if column.holds_words]
        or [column for column in varied if any(map(offers_word, column.cells[:_SAMPLE]))][:1]
        or varied[:1]
    )


def _is_one_list(found: list[Column], columns: list[Column]) -> bool:
    """Whether columns of words are one list set out in a grid, and not words and translations."""
    if any(column.header for column in found):
        return all(column.label is Label.WORDS for column in found) and (
            len({plain(column.header) for column in found}) == 1
        )
    height = max(len(column.cells) for column in found)
    full = [column for column in columns if 2 * len(column.cells) > height]
    if height > 1 and any(column.holds_phrases for column in full):
        return False
    return height == 1 or len(found) > 2 or not all(column in full for column in found)


def _grid(found: list[Column], columns: list[Column]) -> list[Column]:
    """Every column of a grid but its definitions, so that a stray phrase is reported."""
    height = max(len(column.cells) for column in found)
    return [
        column
        for column in columns
        if not column.holds_tags
        and not (height > 1 and 2 * len(column.cells) > height and column.holds_phrases)
    ] or found


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def _listed(columns: Iterable[Column]) -> str:
    names = [str(column) for column in columns]
    return ", ".join(names[:6]) + ", …" if len(names) > 6 else listed(names)
