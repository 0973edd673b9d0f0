"""Read the rows of one sheet of an .xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.words.importing.phrasing import is_word, items_in
from spell_lode_widget.words.importing.rows import Row, as_rows
from spell_lode_widget.words.spelling import Skipped

# A few bytes can place a cell a billion rows down, and openpyxl fills in the way there.
_MOST_SQUARES = 5 * limits.WORD_FILE_CELLS
_ROW_COST = 4  # squares: an empty row takes longer to pass than an empty cell


@dataclass(frozen=True)
class _Sheet:
    title: str
    hidden: bool
    rows: list[Row]


def workbook_rows(data: bytes, name: str, sheet: str | None) -> tuple[list[Row], list[Skipped]]:
    """The rows of the sheet that is named, or else of the only sheet with a list on it."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of styles that it would not save.
            archive = _unpacked(data, name)
            sheets = _sheets(archive, name, formulas=False)
            chosen = _only_list(sheets, name) if sheet is None else _named(sheets, sheet, name)
            skipped = _uncalculated(archive, name, chosen)
    except (LexiconError, ImportError):
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise almost anything.
        raise LexiconError(
            f"{name} is damaged, has a password, or is not an .xlsx workbook. "
            "Open it in a spreadsheet program and save it as .xlsx or .csv."
        ) from error
    others = (other for other in sheets if other is not chosen and other.rows and sheet is None)
    skipped += [Skipped(1, other.title, "is a sheet that was not read") for other in others]
    return chosen.rows, skipped


def _unpacked(data: bytes, name: str) -> bytes:
    """The same archive uncompressed, so that a part can be no larger than it claims to be."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        if sum(part.file_size for part in source.infolist()) > limits.XLSX_UNPACKED_BYTES:
            raise LexiconError(
                f"{name} unpacks to more than {limits.XLSX_UNPACKED_BYTES // limits.MB} MB. "
                "Copy the words into a new workbook."
            )
        for part in source.infolist():
            # zipfile puts no bound on what the other methods unpack.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("no workbook is compressed this way")
            with source.open(part) as packed:
                content = packed.read(part.file_size)
            is_xml = part.filename.endswith((".xml", ".rels"))
            if is_xml and b"<!ENTITY" in content.replace(b"\0", b""):
                raise ValueError("no workbook declares XML entities, which can expand hugely")
            target.writestr(part.filename, content)
    return copy.getvalue()


def _sheets(archive: bytes, name: str, *, formulas: bool) -> list[_Sheet]:
    import openpyxl

    book = openpyxl.load_workbook(
        io.BytesIO(archive), read_only=True, data_only=not formulas, keep_links=False
    )
    squares = 0

    def lines(values: Iterator[tuple[object, ...]]) -> Iterator[tuple[int, list[str]]]:
        nonlocal squares
        for line, row in enumerate(values, 1):
            squares += len(row) + _ROW_COST
            if squares > _MOST_SQUARES:
                raise LexiconError(f"{name} has too many cells. Copy the words to a new workbook.")
            yield line, ["" if value is None else _text(value) for value in row]

    sheets = []
    for sheet in book.worksheets:
        # Some programs state a sheet's size wrongly, which would hide its last rows.
        sheet.reset_dimensions()
        rows = as_rows(lines(sheet.iter_rows(values_only=True)), name)
        sheets.append(_Sheet(sheet.title, sheet.sheet_state != "visible", rows))
    return sheets


def _text(value: object) -> str:
    # A spreadsheet turns the words "true" and "false" into truth values.
    return str(value).lower() if isinstance(value, bool) else str(value).replace("_x000D_", "")


def _named(sheets: list[_Sheet], title: str, name: str) -> _Sheet:
    for sheet in sheets:
        if sheet.title.strip().casefold() == title.strip().casefold():
            return sheet
    raise LexiconError(f"{name} has no sheet {quoted(title)}. Its sheets are {_titles(sheets)}.")


def _only_list(sheets: list[_Sheet], name: str) -> _Sheet:
    shown = [sheet for sheet in sheets if sheet.rows and not sheet.hidden]
    lists = [sheet for sheet in shown if _has_list(sheet)] or shown
    if len(lists) > 1:
        raise LexiconError(
            f"{name} has words on {len(lists)} sheets: {_titles(lists)}. "
            f'Choose one with sheet="{lists[0].title}".'
        )
    return lists[0] if lists else _Sheet("", hidden=False, rows=[])


def _has_list(sheet: _Sheet) -> bool:
    """Whether a sheet has two words or more, as a cover or a page of instructions does not."""
    items = (item for row in sheet.rows for cell in row.cells.values() for item in items_in(cell))
    words = (item for item in items if not item.fault and is_word(item.text))
    return len(list(islice(words, 2))) == 2


def _uncalculated(archive: bytes, name: str, sheet: _Sheet) -> list[Skipped]:
    """Formulas saved without a result, which would otherwise pass for blank cells."""
    if not sheet.title or (b"<f>" not in archive and b"<f " not in archive):
        return []
    results = {(row.line, column) for row in sheet.rows for column in row.cells}
    written = next(s for s in _sheets(archive, name, formulas=True) if s.title == sheet.title)
    return [
        Skipped(row.line, formula, "is a formula with no saved result")
        for row in written.rows
        for column, formula in row.cells.items()
        if (row.line, column) not in results
    ]


def _titles(sheets: list[_Sheet]) -> str:
    return ", ".join(f'"{sheet.title[:40]}"' for sheet in sheets[:8]) + ", …" * (len(sheets) > 8)
