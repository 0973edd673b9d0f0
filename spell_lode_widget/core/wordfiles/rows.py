"""The one shape that text files and workbooks are both read into."""

from collections.abc import Iterable
from dataclasses import dataclass

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError

# Room for a number, a definition and one more column beside each word of the longest list.
MOST_CELLS = 4 * limits.LEXICON_WORDS


@dataclass(frozen=True, slots=True)
class Row:
    """A line or row that is not blank. Lines and columns are numbered from 1."""

    line: int
    cells: dict[int, str]
    after_gap: bool

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


def as_rows(lines: Iterable[tuple[int, Iterable[str]]], name: str) -> list[Row]:
    """Rows from numbered lines of cells, without the blank lines and the blank cells."""
    rows = []
    count = 0
    after_gap = False
    for line, texts in lines:
        cells = {column: cell for column, text in enumerate(texts, 1) if (cell := text.strip())}
        count += len(cells) or 1
        if count > MOST_CELLS:
            raise LexiconError(f"{name} has more than {MOST_CELLS:,} cells. Use a shorter list.")
        if cells:
            rows.append(Row(line, cells, after_gap))
        after_gap = not cells
    return rows
