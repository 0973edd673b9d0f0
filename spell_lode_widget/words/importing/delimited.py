"""Split a text file into rows. Its contents decide how, since a file's name often misleads."""

import csv
import re
from collections import Counter
from functools import partial

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.importing.phrasing import defining, is_word, unmarked
from spell_lode_widget.words.importing.rows import Row, as_rows, too_long

_LINE_ENDS = "\n\v\f\x85\u2028\u2029"
_CELL_ENDS = "\t,;|"
_SPACES = "  "
_GAP = re.compile(r"(?<=[\w.)]) {2,}+(?=[\w\"(])")
_DELIMITER = re.compile(r"[\t,;|]|(?<=\w) {2,}+(?=\w)")
_QUOTED = re.compile(r'"[^"]*"')
_EXCEL_HINT = re.compile(r'"?sep=([\t,;|])"?[\t,;|]*')
_SAMPLE_LINES = 2_000


def text_rows(text: str, name: str, *, tabular: bool) -> list[Row]:
    """The rows of a text file. `tabular` says that its name promises CSV."""
    # Counted before any is split off, so that a file past the limit is refused at once.
    if sum(map(text.count, _LINE_ENDS + _CELL_ENDS)) > limits.WORD_FILE_CELLS:
        raise too_long(name)
    lines = re.split(f"[{_LINE_ENDS}]", text)
    if len(lines) - lines.count("") > limits.WORD_FILE_LINES:
        raise too_long(name)
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    delimiter = hint[1] if hint else _delimiter(lines, tabular)
    if delimiter is None:
        return as_rows(((number, [line]) for number, line in enumerate(lines, 1)), name)
    if delimiter == _SPACES:
        return as_rows(enumerate(map(_GAP.split, lines), 1), name)
    try:
        return as_rows(_records(lines, delimiter), name)
    except csv.Error:
        longest = csv.field_size_limit()
        raise LexiconError(
            f"{name} has a cell of more than {longest:,} characters. Put one word on each line."
        ) from None


def _delimiter(lines: list[str], tabular: bool) -> str | None:
    """What divides the columns, or None for a list whose lines are each read whole."""
    sample = [unmarked(line.strip(" ")) for line in lines[:_SAMPLE_LINES] if line.strip()]
    votes = Counter(map(_first_delimiter, sample))
    undivided, defined = votes.pop("", 0), votes.pop(":", 0)
    best, count = max(votes.items(), key=lambda vote: vote[1], default=(",", 0))
    if defined > count:
        return None
    if tabular or best == "\t" or count >= max(undivided + defined, 1):
        return best
    return None


def _first_delimiter(line: str) -> str:
    """The delimiter that comes first on a line: ":" for any before a definition, "" for none."""
    found = _DELIMITER.search(line := _QUOTED.sub("", line))
    if found is None:
        return ":" if (sides := defining(line)) and is_word(sides[0]) else ""
    sides = defining(line[: found.start()])
    if sides and sides[1]:
        return ":"
    return _SPACES if found[0].startswith(" ") else found[0]


def _records(lines: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    """CSV records, each with the number of its first line."""
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    reader = read((f"{line}\n" for line in lines), strict=True)
    try:
        return [(reader.line_num - "".join(row).count("\n"), _without_and(row)) for row in reader]
    except csv.Error:  # A stray quote must not swallow the words on the lines below it.
        return [(number, next(read([line]))) for number, line in enumerate(lines, 1)]


def _without_and(cells: list[str]) -> list[str]:
    """The last two words of "ore, gem, lode and seam" each get a cell."""
    ending = "".join(cells[-1:]).split()
    if len(cells) < 3 or len(ending) > 3 or ending[-2:-1] not in (["and"], ["&"]):
        return cells
    words = cells[:-1] + ending[:-2] + ending[-1:]
    return words if all(map(is_word, words)) else cells
