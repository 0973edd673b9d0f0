"""Reading a class's names, as teachers paste and export them."""

import csv
import os
import re
from collections.abc import Iterable, Sequence

from spell_lode_widget import files
from spell_lode_widget.classroom.report.names import MOST_NAMES, Roster
from spell_lode_widget.classroom.spec import one_line
from spell_lode_widget.core.arguments import as_path
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.records.text import as_text

_NAME_HEADER = re.compile(
    r"((pupil|student)s? ?)?((first|given|last|family|full|fore|sur) ?)?names?|(pupil|student)s?"
)
_SURNAME = re.compile("last|family|sur", re.IGNORECASE)
_LIST_MARK = re.compile(r"^(\d+[.)]|[-*•])\s+")
_NO_NAME = re.compile(r"\S+@\S+|[\W\d]*")  # an address, a number or a date


def as_roster(roster: object) -> Roster:
    """What `roster=` means: names, or a text file of them."""
    if isinstance(roster, str | os.PathLike):
        path = as_path("roster", roster)
        if not path.is_file():
            raise ValueError(f"There is no file at {path}. A roster is a file or a list of names.")
        try:
            if path.suffix.lower() not in (".txt", ".csv", ".tsv", ""):
                raise ValueError("a roster is a .txt, .csv or .tsv file.")
            if names := names_in(as_text(files.read_limited(path))):
                return Roster(names)
            raise ValueError("it has no names.")
        except ValueError as error:
            raise ValueError(f"Cannot read {path.name}: {error}") from None
    if isinstance(roster, bytes) or not isinstance(roster, Iterable):
        raise TypeError(f"roster must be a list of names or a file, not {quoted(roster)}.")
    return Roster(roster)


def names_in(text: str) -> list[str]:
    r"""The names in text: one on each line, all on one line, or in the columns of a table.

    >>> names_in("Surname,First name,Email\nLee,Sam,sam@example.org"), names_in("Sam, Kim, Jo")
    (['Sam Lee'], ['Sam', 'Kim', 'Jo'])
    """
    lines = [_LIST_MARK.sub("", line.strip(" ")) for line in text.splitlines(True) if line.strip()]
    if len(lines) > 2 * MOST_NAMES:
        raise ValueError(f"A roster has at most {MOST_NAMES:,} names.")
    try:
        delimiter = max(",;\t", key=text.count)
        table = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        rows = [[one_line(cell) for cell in row] for row in table]
    except csv.Error:
        raise ValueError("A quotation mark is never closed, or a line is too long.") from None
    rows = [row for row in rows if row and not row[0].startswith("#")]
    for n, header in enumerate(rows):
        if columns := [c for c, cell in enumerate(header) if _is_name_header(cell)]:
            columns.sort(key=lambda c: bool(_SURNAME.search(header[c])))
            body = (row for row in rows[n + 1 :] if row != header)
            return _joined([row[c] for c in columns if c < len(row)] for row in body)
    if len(rows) == 1:
        return _joined([cell] for cell in rows[0])
    if crowded := next(filter(_may_be_several, rows), None):
        raise ValueError(
            f"{quoted(', '.join(crowded))} may be one pupil or several. Put one name on each line,"
            ' or head the columns "First name" and "Last name".'
        )
    return _joined(rows)


def _joined(rows: Iterable[Sequence[str]]) -> list[str]:
    return [" ".join(parts) for row in rows if (parts := _named(row))]


def _named(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if not _NO_NAME.fullmatch(cell)]


def _may_be_several(row: Sequence[str]) -> bool:
    parts = _named(row)
    return len(parts) > 2 or (len(parts) == 2 and all(" " in part for part in parts))


def _is_name_header(cell: str) -> bool:
    return bool(_NAME_HEADER.fullmatch(" ".join(re.findall(r"[^\W_]+", cell.lower()))))
