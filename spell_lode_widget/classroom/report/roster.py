"""A class's list of names, and which of them a hand-in belongs to."""

import csv
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from spell_lode_widget import files
from spell_lode_widget.classroom.spec import one_line
from spell_lode_widget.core import limits
from spell_lode_widget.core.arguments import as_path
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.records.text import as_text
from spell_lode_widget.words.spelling import fold

MOST_NAMES = 1_000

_NAME_HEADER = re.compile(
    r"((pupil|student)s? ?)?((first|given|last|family|full|fore|sur) ?)?names?|(pupil|student)s?"
)
_SURNAME = re.compile("last|family|sur", re.IGNORECASE)
_LIST_MARK = re.compile(r"^(\d+[.)]|[-*•])\s+")
_NO_NAME = re.compile(r"\S+@\S+|[\W\d]*")  # an address, a number or a date
# Moodle names each submission's folder or file after the account that made it.
_MOODLE = re.compile(r"([^/]+?)_\d+_assignsubmission_")


class Roster:
    """Names as the teacher has them. A name that is listed twice stands for two pupils."""

    def __init__(self, names: Iterable[object]) -> None:
        self.names: list[str] = []
        for name in names:
            if not isinstance(name, str) or len(name) > limits.NAME_CHARACTERS:
                most = limits.NAME_CHARACTERS
                raise ValueError(f"A name is text of up to {most} characters, not {quoted(name)}.")
            self.names += filter(None, [one_line(name)])
            if len(self.names) > MOST_NAMES:
                raise ValueError(f"A roster has at most {MOST_NAMES:,} names.")
        self._parts = {name: _parts_of(name) for name in self.names}

    def candidates(self, typed: str) -> list[str]:
        """The names that a pupil may have meant, whatever their case, accents and order.

        >>> roster = Roster(["Byron, Zoë", "Sam Hill", "Sam Lee"])
        >>> [roster.candidates(typed) for typed in ("zoe byron", "Sam L.", "Sam", "Kim")]
        [['Byron, Zoë'], ['Sam Lee'], ['Sam Hill', 'Sam Lee'], []]
        """
        given, listed = _parts_of(typed), self._parts.items()
        return (
            [name for name in self._parts if name.casefold() == typed.casefold()]
            or [name for name, parts in listed if sorted(parts) == sorted(given)]
            or [name for name, full in listed if _shortens(given, full) or _shortens(full, given)]
        )

    def missing(self, present: Iterable[str]) -> tuple[str, ...]:
        return tuple((Counter(self.names) - Counter(present)).elements())


def account_in(path: str) -> str | None:
    """The account that handed a file in, where its path says so.

    >>> account_in("Sam Lee_5012_assignsubmission_file/otter-5d41402abc.json")
    'Sam Lee'
    """
    found = _MOODLE.search(path)
    return found[1] if found else None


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


def _parts_of(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub("['’]", "", fold(name)))


def _shortens(short: Sequence[str], full: Sequence[str]) -> bool:
    """Whether one name has some whole part of another, and then nothing else but initials."""
    spare = Counter(full) - Counter(short)
    others = Counter(short) - Counter(full)
    initials = Counter(part[0] for part in spare.elements())
    return others.total() < len(short) and others <= initials
