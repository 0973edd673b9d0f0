"""Walk a sheet's rows, and account for every cell in them."""

from collections.abc import Iterator
from itertools import dropwhile

from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.words.importing.columns import (
    ALL,
    columns_of,
    definition_columns,
    is_one_list,
    word_columns,
)
from spell_lode_widget.words.importing.headings import find_header, heading_lines
from spell_lode_widget.words.importing.phrasing import HEADING, has_letters, is_list, pieces_of
from spell_lode_widget.words.importing.rows import Row, Sheet
from spell_lode_widget.words.spelling import Skipped
from spell_lode_widget.words.word_list import Entry, Piece


def pieces_in(sheet: Sheet, column: str | int | None, name: str) -> Iterator[Piece]:
    """Every entry, and everything else that the sheet holds with the reason that it is none."""
    yield from sheet.skipped
    header, rows = sheet.header, sheet.rows
    if header is None:
        header, reasons = _set_aside(rows, column)
        yield from (Skipped(r.line, r.text, reasons[r.line]) for r in rows if r.line in reasons)
        rows = [row for row in rows if row.line not in reasons]
    if header is None and column in (None, ALL) and _is_list(rows, sheet.running):
        yield from _list(rows, name)
        return
    rows = _rejoined(header, rows)
    columns = columns_of(header, rows)
    words = word_columns(columns, column, name)
    numbers, definitions = {each.number for each in words}, definition_columns(columns, words)
    for row in rows:
        yield from _cells(row, numbers, definitions)


def _set_aside(rows: list[Row], column: str | int | None) -> tuple[Row | None, dict[int, str]]:
    """The header, and what each line is that is no part of the list itself."""
    reasons = {row.line: "is a comment" for row in rows if _is_comment(row)}
    body = [row for row in rows if row.line not in reasons]
    header = None
    if (index := find_header(body, column)) is not None:
        header = body[index]
        reasons |= {row.line: "is above the header" for row in body[:index]}
        reasons |= {row.line: "is the header" for row in body if row.cells == header.cells}
        reasons |= {row.line: "is a total" for row in body[-1:] if _is_total(row)}
        body = [row for row in body if row.line not in reasons]
    return header, reasons | dict.fromkeys(heading_lines(body, under_header=bool(header)), HEADING)


def _is_comment(row: Row) -> bool:
    """A "#" alone heads a column of numbers, and "#3" is one of them."""
    first = next(iter(row.cells.values()))
    is_hashed = first.startswith("#") and not first[1:2].isdigit()
    return (is_hashed or first.startswith(("//", "```", "<!--"))) and has_letters(first)


def _is_total(row: Row) -> bool:
    label, *figures = row.cells.values()
    is_named = label.rstrip(":") in ("Total", "TOTAL", "Totals")
    return is_named and bool(figures) and not any(map(has_letters, figures))


def _is_list(rows: list[Row], running: bool) -> bool:
    """Whether the rows are to be read across. An indent or a number makes no second column."""
    if all(len(row.cells) == 1 or sum(map(has_letters, row.cells.values())) < 2 for row in rows):
        return True
    return is_one_list(columns_of(None, rows), running=running)


def _list(rows: list[Row], name: str) -> list[Piece]:
    """The pieces of rows that are read across, unless many of them could be read another way."""
    lines = [pieces_of(_across(row), row.line) for row in rows]
    firsts = [(first, rest) for first, *rest in lines if isinstance(first, Entry)]
    defined = [first for first, _ in firsts if first.definition]
    doubtful = [entry for entry in defined if is_list(entry.definition)]
    if doubtful and 2 * len(doubtful) >= len(defined):  # "Pets: cat, dog" or "big: large, huge"
        raise LexiconError(
            f"{name}, line {doubtful[0].line}: {quoted(doubtful[0].definition)} could be the "
            f"definition of {quoted(doubtful[0].text)} or a list of words under that heading. Put "
            'a heading on a line of its own, or definitions in a column headed "Definition".'
        )
    long = [(first, rest) for first, rest in firsts if first.text.count(" ") > 1]
    if 2 * len(long) > len(firsts) > 1 and any(rest for _, rest in long):  # "gem a jewel, stone"
        raise LexiconError(
            f"{name}, line {long[0][0].line}: {quoted(long[0][0].text)} could be a phrase, or a "
            "word and its definition. Put a colon before each definition, or one phrase on a line."
        )
    return [piece for line in lines for piece in line]


def _across(row: Row) -> str:
    if len(row.cells) == 1:
        return row.text
    return ", ".join(dropwhile(lambda text: not has_letters(text), row.cells.values())) or row.text


def _rejoined(header: Row | None, rows: list[Row]) -> list[Row]:
    """Rows with the commas put back into a last column of definitions that nobody quoted."""
    if len({max(row.cells) for row in rows}) < 2:
        return rows
    columns = columns_of(header, rows)
    phrases = [c.number for c in columns if c.holds_definitions and 2 * c.height > len(rows)]
    last = max(header.cells) if header else min(phrases, default=0)
    if last not in phrases or any(
        c.number > last and c.height >= len(rows) - 1 > 1 for c in columns
    ):
        return rows
    for row in rows:
        if tail := [row.cells.pop(number) for number in list(row.cells) if number >= last]:
            row.cells[last] = ", ".join(tail)
    return rows


def _cells(row: Row, words: set[int], definitions: dict[int, int]) -> Iterator[Piece]:
    if words.isdisjoint(row.cells):
        fault = "has nothing in the column of words" if has_letters(row.text) else "has no letters"
        yield Skipped(row.line, row.text, fault)
        return
    unread = dict(row.cells)
    for number in [number for number in row.cells if number in words]:
        beside = definitions.get(number, 0)
        definition = text if has_letters(text := row.cells.get(beside, "")) else ""
        pieces = pieces_of(unread.pop(number), row.line, definition)
        if definition and any(isinstance(piece, Entry) for piece in pieces):
            del unread[beside]
        yield from pieces
    for number, text in unread.items():
        if has_letters(text) or number > min(words):  # A number before the words is numbering.
            yield Skipped(row.line, text, f"is in column {number}, which was not read")
