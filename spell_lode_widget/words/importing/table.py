"""Walk a sheet's rows, and account for every cell in them."""

from collections.abc import Iterator
from itertools import dropwhile

from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.words.importing import columns, headings
from spell_lode_widget.words.importing.phrasing import has_letters, is_list, pieces_of
from spell_lode_widget.words.importing.rows import Row, Sheet
from spell_lode_widget.words.spelling import Skipped
from spell_lode_widget.words.word_list import Entry, Piece


def pieces_in(sheet: Sheet, column: str | int | None, name: str) -> Iterator[Piece]:
    """Every entry, and everything else that the sheet holds with the reason that it is none."""
    yield from sheet.skipped
    header, aside = (sheet.header, {}) if sheet.header else headings.set_aside(sheet.rows, column)
    yield from (Skipped(r.line, r.text, aside[r.line]) for r in sheet.rows if r.line in aside)
    rows = [row for row in sheet.rows if row.line not in aside]
    is_open = header is None and column in (None, columns.ALL)
    if is_open and columns.is_one_list(rows, running=sheet.running):
        yield from _across(rows, name)
        return
    _rejoin(header, rows)
    found = columns.columns_of(header, rows)
    words = columns.word_columns(found, column, name)
    beside = dict.fromkeys((c.number for c in words), 0) | columns.definition_columns(found, words)
    yield from (piece for row in rows for piece in _cells(row, beside))


def _across(rows: list[Row], name: str) -> list[Piece]:
    """The pieces of rows that are read across, unless many of them could be read another way."""
    texts = (", ".join(dropwhile(lambda x: not has_letters(x), r.cells.values())) for r in rows)
    lines = [pieces_of(text or row.text, row.line) for text, row in zip(texts, rows, strict=True)]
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


def _rejoin(header: Row | None, rows: list[Row]) -> None:
    """Put the commas back into a last column of definitions that nobody quoted."""
    found = columns.columns_of(header, rows) if len({max(row.cells) for row in rows}) > 1 else []
    phrases = [c.number for c in found if c.holds_definitions and 2 * c.height > len(rows)]
    last = max(header.cells, default=0) if header else min(phrases, default=0)
    if last in phrases and not any(
        c.number > last and c.height >= len(rows) - 1 > 1 for c in found
    ):
        for row in rows:
            if tail := [row.cells.pop(number) for number in list(row.cells) if number >= last]:
                row.cells[last] = ", ".join(tail)


def _cells(row: Row, beside: dict[int, int]) -> Iterator[Piece]:
    """`beside` goes from each column of words to the column of its definitions, or to 0."""
    if not (words := [number for number in row.cells if number in beside]):
        fault = "has nothing in the column of words" if has_letters(row.text) else "has no letters"
        yield Skipped(row.line, row.text, fault)
        return
    unread = dict(row.cells)
    for number in words:
        definition = text if has_letters(text := row.cells.get(beside[number], "")) else ""
        pieces = pieces_of(unread.pop(number), row.line, definition)
        if definition and any(isinstance(piece, Entry) for piece in pieces):
            del unread[beside[number]]
        yield from pieces
    for number, text in unread.items():
        if has_letters(text) or number > min(beside):  # A number before the words is numbering.
            yield Skipped(row.line, text, f"is in column {number}, which was not read")
