"""The one shape that text, workbooks and JSON are all read into."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError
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


def too_long(name: str) -> LexiconError:
    most = f"{limits.WORD_FILE_LINES:,} lines or {limits.WORD_FILE_CELLS:,} cells"
    return LexiconError(f"{name} has more than {most}. Use a shorter list.")


def as_rows(lines: Iterable[tuple[int, Iterable[str]]], name: str) -> list[Row]:
    """Rows from numbered lines of cells, without the blank lines and the blank cells."""
    rows: list[Row] = []
    count, after_gap = 0, False
    for line, texts in lines:
        cells = {column: cell for column, text in enumerate(texts, 1) if (cell := text.strip())}
        count += len(cells) or 1
        if count > limits.WORD_FILE_CELLS or (cells and len(rows) == limits.WORD_FILE_LINES):
            raise too_long(name)
        if cells:
            rows.append(Row(line, cells, after_gap))
        after_gap = not cells
    return rows
