"""Reading a class's names, as teachers paste and export them. Where it is unsure, it asks."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from spell_lode_widget.classroom.report.names import MOST_NAMES, Roster
from spell_lode_widget.classroom.spec import one_line
from spell_lode_widget.core.arguments import as_path
from spell_lode_widget.core.errors import quoted
from spell_lode_widget.words.importing import ChoiceNeeded, read_rows
from spell_lode_widget.words.importing.rows import Row
from spell_lode_widget.words.word_list import some_of

Columns: TypeAlias = Sequence[str | int]  # headers, or else numbers from 1 if there is no header

_WHOLE = r"((pupil|student)s? )?(full )?names?|(pupil|student)s?"
_GIVEN = r"((pupil|student) )?(first|given|fore) ?names?"
_FAMILY = r"((pupil|student) )?(last|family|sur) ?names?"
_TITLE = re.compile(
    r"(?i)(mrs?|ms|miss)\b|.*[\d:]"
    r"|.*\b(class|year|grade|register|roster|list|pupils|students|names?)\b"
)
# A label, a subheading or a sum, anywhere in the list.
_NO_PUPIL = re.compile(
    r"(?i).*:.*|(class|year|grade|group) \d.*|pupils|students|children|boys|girls"
    r"|(class )?(total|average)s?( \d+)?|points possible"
)
_LIST_MARK = re.compile(r"^(\d+[.)]?|[-*•])\s+")


@dataclass(frozen=True)
class RosterRead:
    """The names as read, the lines that were taken for no pupil, and the `choices` of column."""

    names: tuple[str, ...]
    left_out: tuple[str, ...]
    choices: Columns


def as_roster(roster: object, columns: Columns | None = None) -> Roster:
    """What `roster=` and `roster_columns=` mean: names, or a file of them."""
    if isinstance(roster, str | os.PathLike):
        if not (path := as_path("roster", roster)).is_file():
            raise ValueError(f"There is no file at {path}. A roster is a file or a list of names.")
        return Roster(read_roster(path, columns=columns).names)
    if isinstance(roster, bytes) or not isinstance(roster, Iterable):
        raise TypeError(f"roster must be a list of names or a file, not {quoted(roster)}.")
    if columns is not None:
        raise ValueError("roster_columns= is for a roster in a file. Leave it out.")
    return Roster(roster)


def read_roster(
    source: str | bytes | os.PathLike[str], name: str | None = None, columns: Columns | None = None
) -> RosterRead:
    r"""The names in typed text or in a file. If they are in doubt, it raises `ChoiceNeeded`.

    >>> read_roster("Surname,First name,Email\nLee,Sam,sam@example.org").names
    ('Sam Lee',)
    """
    try:
        name, sheet = read_rows(source, name=name)
    except ChoiceNeeded:
        cure = "Save the class's sheet as a file of its own, or copy its names."
        raise ValueError(f"That workbook has several sheets. {cure}") from None
    rows = [row for row in sheet.rows if not re.match(r"#\s*[^\W\d]", row.text)]
    if len(rows) > 2 * MOST_NAMES:
        raise ValueError(f"A roster has at most {MOST_NAMES:,} names.")
    if isinstance(columns, str | int):
        columns = [columns]
    header, body = _header_and_body(rows, columns or ())
    if len(rows) == len(body) == 1 and not columns:  # the whole class on one line
        rows = body = [Row(n, {1: cell}) for n, cell in enumerate(rows[0].cells.values())]
    held = [at for at in sorted({at for row in body for at in row.cells}) if _holds_names(body, at)]
    over = header or next(iter(body), Row(0, {}))
    choices: list[str | int] = [over.cells[at] for at in held if at in over.cells]
    choices += [] if header else held
    chosen = _numbers(columns, header) if columns else _certain(header, body, held, sheet.running)
    named = [(row, _name_in(row, chosen or ())) for row in body]
    named = [(row, text) for row, text in named if text and not _NO_PUPIL.fullmatch(text)]
    if not (pupils := _pupils(named)):
        if not held:
            raise ValueError(f"Cannot read {name}: it has no names.")
        offered, example = some_of([quoted(each) for each in choices]), choices[: len(held)][:2]
        raise ChoiceNeeded(
            f"{name}: it is not certain which columns hold the names. Choose from {offered}, as in "
            f"roster_columns={example} or --roster-columns. "
            f"Give headers, or numbers if the first line is a pupil.",
            "roster_columns",
            choices,
        )
    left_out = (row.text for row in rows if row.line not in pupils and row is not header)
    return RosterRead(tuple(pupils.values()), tuple(left_out), choices)


def _header_and_body(rows: list[Row], columns: Columns) -> tuple[Row | None, list[Row]]:
    asked = {_plain(column) for column in columns if isinstance(column, str)}
    for n, row in enumerate(rows):
        cells = set(map(_plain, row.cells.values()))
        is_usual = any(re.fullmatch(f"{_WHOLE}|{_GIVEN}|{_FAMILY}", cell) for cell in cells)
        is_title = len(row.cells) == 1 < len(rows[-1].cells)
        if asked <= cells if asked else is_usual and not is_title:
            return row, [other for other in rows[n + 1 :] if other.cells != row.cells]
    titled = [len(row.cells) == 1 and bool(_TITLE.match(_name_in(row, row.cells))) for row in rows]
    if 2 * sum(titled) <= len(rows) > 0 and (top := titled.index(False)):
        return None, rows[top:]
    stands_apart = [row.after_gap for row in rows[1:3]] == [True, False]
    return None, rows[1:] if stands_apart else rows


def _certain(header: Row | None, body: list[Row], held: list[int], running: bool) -> list[int]:
    """The columns of names, if nothing else could be meant."""
    names = header.cells if header else {}
    whole, given, family = (
        [at for at in held if re.fullmatch(kind, _plain(names.get(at, "")))]
        for kind in (_WHOLE, _GIVEN, _FAMILY)
    )
    if len(given) == len(family) == 1:
        return given + family
    in_full = [at for at in held if _mostly(body, at, r"\S+ .+")]
    if header:
        known = whole + given + family
        return known if len(known) == 1 and (known == held or known[0] in in_full) else []
    if not body or (len(held) == 1 and held == in_full and " " not in _name_in(body[0], held)):
        return []  # the first line may be a header in another language
    is_pupil = running or any(not _is_name(cell) for cell in body[0].cells.values())
    is_varied = all(2 * len({_name_in(row, [at]) for row in body}) >= len(body) for at in held)
    is_pair = len(held) == 2 > len(in_full) and is_pupil and is_varied  # unlike a column of teams
    return held if is_pair or (len(held) == 1 and (is_pupil or len(body[0].cells) == 1)) else []


def _numbers(columns: Columns, header: Row | None) -> list[int]:
    at = {_plain(text): n for n, text in (header.cells if header else {}).items()}
    return [c if isinstance(c, int) else at.get(_plain(str(c)), 0) for c in columns]


def _pupils(named: list[tuple[Row, str]]) -> dict[int, str]:
    """Names by line, but for a gradebook's own rows, which are unlike a pupil's in two ways."""
    forms = [("," in text, " " in text) for _, text in named]
    usual = max(forms, key=lambda form: (forms.count(form), form), default=None)
    filled = [set(row.cells) for (row, _), form in zip(named, forms, strict=True) if form == usual]
    needed = set.intersection(*filled) if filled else set()
    rows = zip(named, forms, strict=True)
    return {row.line: text for (row, text), form in rows if form == usual or needed <= {*row.cells}}


def _name_in(row: Row, columns: Iterable[int]) -> str:
    return one_line(_LIST_MARK.sub("", " ".join(row.cells.get(at, "") for at in columns).strip()))


def _holds_names(body: list[Row], at: int) -> bool:
    cells = [_name_in(row, [at]) for row in body if at in row.cells]
    return 2 * sum(map(_is_name, cells)) > len(cells)


def _is_name(text: str) -> bool:
    """Not an address, a number, a date or a class such as 7B."""
    name = text.partition(" (")[0]
    return bool(re.match(r"\W*[^\W\d_]", name)) and not re.search(r"@|[^\s\d]\d", name)


def _mostly(body: list[Row], at: int, pattern: str) -> bool:
    return 2 * sum(bool(re.fullmatch(pattern, _name_in(row, [at]))) for row in body) > len(body)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
