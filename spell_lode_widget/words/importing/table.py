"""Walk a file's rows, and say of everything in them whether it is offered as a word."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.words.importing.columns import (
    ALL,
    Column,
    columns_of,
    definition_columns,
    word_columns,
)
from spell_lode_widget.words.importing.headers import find_header
from spell_lode_widget.words.importing.headings import heading_lines
from spell_lode_widget.words.importing.labels import Label
from spell_lode_widget.words.importing.phrasing import Item, has_letters, is_list, is_word, items_in
from spell_lode_widget.words.importing.rows import Row

Found = tuple[int, Item]  # with its line


def items_of(rows: list[Row], column: str | int | None, name: str) -> list[Found]:
    """Every word, and everything else that might have been one, in the file's order."""
    header, body, set_aside = _divided(rows, column)
    if header is None and column is None and all(_width(row) <= 1 for row in body):
        body = [_as_one_cell(row) for row in body]
    body = _rejoined(header, body)
    columns = columns_of(header, body)
    words = word_columns(columns, column, name)
    definitions = definition_columns(columns, words)
    if column in (None, ALL):
        set_aside += _unread(body, columns, {c.number for c in words} | {*definitions.values()})
    numbers = {c.number for c in words}
    found = [(row.line, item) for row in body for item in _items(row, numbers, definitions)]
    if not definitions:
        _refuse_lists_with_headings(found, name)
    return sorted(set_aside + found, key=lambda entry: entry[0])


def _divided(
    rows: list[Row], column: str | int | None
) -> tuple[Row | None, list[Row], list[Found]]:
    """The header, the rows of the list itself, and all the other rows with what each is."""
    comments = {row.line for row in rows if _is_comment(row)}
    faults = dict.fromkeys(comments, "is a comment")
    body = [row for row in rows if row.line not in comments]
    header = None
    if (index := find_header(body, column)) is not None:
        header = body[index]
        faults |= {row.line: "is above the header" for row in body[:index]}
        faults |= {row.line: "is the header" for row in body if row.cells == header.cells}
        faults |= {row.line: "is a total" for row in body[-1:] if _is_total(row)}
        body = [row for row in body if row.line not in faults]
    headings = heading_lines(body, under_header=header is not None)
    faults |= dict.fromkeys(headings, "looks like a heading")
    others = [(r.line, Item(r.text, fault=faults[r.line])) for r in rows if r.line in faults]
    return header, [row for row in body if row.line not in headings], others


def _is_comment(row: Row) -> bool:
    """A "#" alone heads a column of numbers, and "#3" is one of them."""
    first = next(iter(row.cells.values()))
    return first.startswith(("# ", "##", "//", "```")) and has_letters(first)


def _is_total(row: Row) -> bool:
    label, *figures = row.cells.values()
    return (
        label.rstrip(":") in ("Total", "TOTAL", "Totals")
        and bool(figures)
        and not any(map(has_letters, figures))
    )


def _width(row: Row) -> int:
    return 1 if len(row.cells) == 1 else sum(map(has_letters, row.cells.values()))


def _as_one_cell(row: Row) -> Row:
    """A row without its indent or its number, which put a plain list in several columns."""
    if row.cells.keys() == {1}:
        return row
    return replace(row, cells={1: next(filter(has_letters, row.cells.values()), row.text)})


def _rejoined(header: Row | None, rows: list[Row]) -> list[Row]:
    """Rows with the commas put back into a last column of definitions that nobody quoted."""
    ends = Counter(max(row.cells) for row in rows)
    if len(ends) < 2:
        return rows
    columns = columns_of(header, rows)
    phrases = [c.number for c in columns if c.holds_phrases and 2 * len(c.cells) > len(rows)]
    last = max(header.cells) if header else min(phrases, default=0)
    later = [c for c in columns if c.number > last]
    if last not in phrases or any(len(c.cells) >= len(rows) - 1 > 1 for c in later):
        return rows
    return [_joined_from(last, row) for row in rows]


def _joined_from(last: int, row: Row) -> Row:
    tail = ", ".join(text for number, text in row.cells.items() if number >= last)
    head = {number: text for number, text in row.cells.items() if number < last}
    return replace(row, cells=head | {last: tail}) if tail else row


def _unread(rows: list[Row], columns: list[Column], used: set[int]) -> Iterator[Found]:
    """One report for each column that is left out, unless its header says that it is no list."""
    unread = {column.number for column in columns if column.label is not Label.OTHER} - used
    for row in rows:
        for number in [number for number in row.cells if number in unread]:
            unread.remove(number)
            fault = f"is in column {number}, which was not read"
            yield row.line, Item(row.cells[number], fault=fault)


def _items(row: Row, words: set[int], definitions: dict[int, int]) -> Iterator[Item]:
    numbers = [number for number in row.cells if number in words]
    if not numbers:
        fault = "has nothing in the column of words" if has_letters(row.text) else "has no letters"
        yield Item(row.text, fault=fault)
    for number in numbers:
        definition = row.cells.get(definitions.get(number, 0))
        for item in items_in(row.cells[number]):
            yield replace(item, definition=definition) if definition else item


def _refuse_lists_with_headings(found: list[Found], name: str) -> None:
    """The lines "Pets: cat, dog" and "big: large, huge" look alike: only the others can tell."""
    defined = [(line, item) for line, item in found if item.definition and is_word(item.text)]
    doubtful = [(line, item) for line, item in defined if is_list(item.definition)]
    if doubtful and 2 * len(doubtful) >= len(defined):
        line, item = doubtful[0]
        raise LexiconError(
            f"{name}, line {line}: {quoted(item.definition)} could be the definition of "
            f"{quoted(item.text)} or a list of words under that heading. Put a heading on a line "
            'of its own, or definitions in a column headed "Definition".'
        )
