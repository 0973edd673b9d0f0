"""The one shape that text files and workbooks are both read into."""

from collections.abc import Iterable
from dataclasses import dataclass

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError


@dataclass(frozen=True, slots=True)
class Row:
    """A line or row that is not blank. Lines and columns are numbered from 1."""

    line: int
    cells: dict[int, str]
    after_gap: bool

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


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
