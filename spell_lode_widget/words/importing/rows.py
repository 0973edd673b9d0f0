"""The one shape that text, workbooks and JSON are all read into."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.core.sentences import listed
from spell_lode_widget.words.spelling import Skipped

SAMPLE = 200  # rows by which a list or a column is judged


@dataclass(slots=True)
class Row:
    """A line or row that is not blank. Lines and columns are numbered from 1."""

    line: int
    cells: dict[int, str]
    after_gap: bool = False

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


@dataclass(frozen=True)
class Sheet:
    """The rows of a list, and what its file held besides."""

    rows: list[Row]
    skipped: list[Skipped] = field(default_factory=list)
    header: Row | None = None  # if the format itself names the columns
    running: bool = False  # whether its commas are spaced as in a sentence, and not as in CSV


class ChoiceNeeded(LexiconError):
    """A file with several lists. Read it again with one of `choices` as the keyword `argument`."""

    def __init__(self, message: str, argument: str = "", choices: Sequence[str | int] = ()) -> None:
        super().__init__(message)
        self.argument, self.choices = argument, tuple(choices)


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:6]) + ", …" if len(names) > 6 else listed(names)


def too_long(name: str) -> LexiconError:
    return LexiconError(
        f"{name} has more than {limits.WORD_FILE_LINES:,} lines or {limits.WORD_FILE_CELLS:,} "
        "cells. Use a shorter list."
    )


def as_rows(lines: Iterable[tuple[int, Iterable[str]]], name: str) -> list[Row]:
    """Rows from numbered lines of cells, without the blank lines and the blank cells."""
    rows: list[Row] = []
    count = 0
    after_gap = False
    for line, texts in lines:
        cells = {column: cell for column, text in enumerate(texts, 1) if (cell := text.strip())}
        count += len(cells) or 1
        if count > limits.WORD_FILE_CELLS or (cells and len(rows) == limits.WORD_FILE_LINES):
            raise too_long(name)
        if cells:
            rows.append(Row(line, cells, after_gap))
        after_gap = not cells
    return rows
