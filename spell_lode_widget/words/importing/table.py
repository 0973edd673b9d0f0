"""Walk a sheet's rows, and account for every cell in them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import dropwhile

from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.words.importing import columns, headings, labels
from spell_lode_widget.words.importing.headings import Layout
from spell_lode_widget.words.importing.phrasing import has_letters, is_list, pieces_of
from spell_lode_widget.words.importing.rows import Row, Sheet
from spell_lode_widget.words.importing.sections import in_sections
from spell_lode_widget.words.spelling import Skipped
from spell_lode_widget.words.word_list import Doubt, Entry, Piece


def read_sheet(
    sheet: Sheet, column: str | int | None, name: str, answers: Mapping[int, bool]
) -> tuple[list[Piece], list[Doubt]]:
    """Every entry, and everything else that the sheet holds with the reason that it is none."""
    pieces: list[Piece] = []
    doubts: list[Doubt] = []
    for rows in [sheet.rows] if sheet.header else headings.tables_in(sheet.rows):
        layout = Layout(sheet.header) if sheet.header else headings.lay_out(rows, column, answers)
        pieces += _table(rows, layout, column, name, running=sheet.running)
        doubts += layout.doubts
    pieces.sort(key=lambda piece: piece.line)
    gaps = {row.line for row in sheet.rows if row.after_gap}
    return [*sheet.skipped, *in_sections(pieces, gaps)], doubts


def _table(
    every_row: list[Row], layout: Layout, column: str | int | None, name: str, *, running: bool
) -> Iterator[Piece]:
    header, aside = layout.header, layout.aside
    yield from (Skipped(r.line, r.text, aside[r.line]) for r in every_row if r.line in aside)
    rows = [row for row in every_row if row.line not in aside]
    is_open = header is None and column in (None, columns.ALL)
    if is_open and columns.is_one_list(rows, running=running):
        yield from _across(rows, name)
        return
    _rejoin(header, rows)
    found = columns.columns_of(header, rows)
    words = columns.word_columns(found, column, name)
    dividing = columns.dividing_columns(header, rows, words)
    defining = columns.definition_columns([c for c in found if c.number not in dividing], words)
    beside = dict.fromkeys((c.number for c in words), 0) | defining
    above = [row for row in every_row if header and row.line < header.line]
    over = _sections_over(words, [*above[-1:], header] if header else [])
    within: dict[int, str] = {}  # a week's number may be written on its first row alone
    for row in rows:
        for number in dividing.keys() & row.cells.keys():
            named = _section_name(dividing[number], cell := row.cells[number])
            if named != within.get(number) and has_letters(cell.partition(":")[2]):
                yield Skipped(row.line, cell, "names a section")  # it may hold a word as well
            within[number] = named
        section = tuple(within[number] for number in sorted(within))
        sections = {at: (*section, *over.get(at, ())) for at in beside} if section or over else {}
        yield from _cells(row, beside, sections, dividing)


def _section_name(header: str, cell: str) -> str:
    """A bare number goes after its header, however a spreadsheet wrote it: "Week 2" for 2.0."""
    try:
        return f"{header} {float(cell):g}".strip()
    except ValueError:
        return cell if has_letters(cell) else f"{header} {cell}".strip()


def _sections_over(words: list[columns.Column], top: list[Row]) -> dict[int, tuple[str]]:
    """The section of each column of words, where a header names several lists side by side."""
    for row in top:
        if len(words) == 1 and sum(map(labels.is_numbered, row.cells.values())) < 2:
            continue
        names = {
            column.number: row.cells[max(left)]
            for column in words
            if (left := [at for at in row.cells if at <= column.number])
        }
        if len(set(names.values())) == len(words) and not any(
            map(columns.is_counted, names.values())
        ):
            return {number: (text,) for number, text in names.items()}
    return {}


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


def _cells(
    row: Row,
    beside: dict[int, int],
    sections: dict[int, tuple[str, ...]],
    dividing: Collection[int],
) -> Iterator[Piece]:
    """`beside` goes from each column of words to the column of its definitions, or to 0."""
    if not (words := [number for number in row.cells if number in beside]):
        fault = "has nothing in the column of words" if has_letters(row.text) else "has no letters"
        yield Skipped(row.line, row.text, fault)
        return
    unread = {at: text for at, text in row.cells.items() if at not in dividing}
    for number in words:
        definition = text if has_letters(text := row.cells.get(beside[number], "")) else ""
        pieces = pieces_of(unread.pop(number), row.line, definition)
        if definition and any(isinstance(piece, Entry) for piece in pieces):
            del unread[beside[number]]
        for piece in pieces:
            if sections and isinstance(piece, Entry):
                piece = replace(piece, section=sections[number])
            yield piece
    for number, text in unread.items():
        if has_letters(text) or number > min(beside):  # A number before the words is numbering.
            yield Skipped(row.line, text, f"is in column {number}, which was not read")
