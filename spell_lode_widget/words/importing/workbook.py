"""Read the rows of one sheet of an .xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError, quoted
from spell_lode_widget.words.importing.phrasing import entries_in
from spell_lode_widget.words.importing.rows import SAMPLE, Row, Sheet, as_rows, too_long
from spell_lode_widget.words.spelling import Skipped
from spell_lode_widget.words.word_list import ChoiceNeeded

# A few bytes can place a cell a billion rows down, and openpyxl fills in the way there.
_MOST_SQUARES = 5 * limits.WORD_FILE_CELLS
_ROW_COST = 4  # squares: an empty row takes longer to pass than an empty cell


def workbook_rows(data: bytes, name: str, sheet: str | None) -> Sheet:
    """The rows of the sheet that is named, or else of the only sheet with a list on it."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles that openpyxl would not save
            archive = _unpacked(data, name)
            sheets, shown = _sheets(archive, name, formulas=False)
            has_formulas = b"<f>" in archive or b"<f " in archive
            written = _sheets(archive, name, formulas=True)[0] if has_formulas else {}
    except (LexiconError, ImportError):
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise almost anything.
        trouble = "is damaged, has a password, or is not an .xlsx workbook."
        cure = "Open it in a spreadsheet program and save it as .xlsx or .csv."
        raise LexiconError(f"{name} {trouble} {cure}") from error
    rows = sheets.pop(title := _chosen(sheets, shown, sheet, name), [])
    results = {row.line: row.cells for row in rows}
    skipped = [
        Skipped(row.line, formula, "is a formula with no saved result")
        for row in written.get(title, [])
        for column, formula in row.cells.items()
        if column not in results.get(row.line, {})
    ]
    others = (other for other in sheets if sheets[other] and sheet is None)
    skipped += [Skipped(1, other, "is a sheet that was not read") for other in others]
    return Sheet(rows, skipped)


def _unpacked(data: bytes, name: str) -> bytes:
    """The same archive uncompressed, so that a part can be no larger than it claims to be."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        if sum(part.file_size for part in source.infolist()) > limits.XLSX_UNPACKED_BYTES:
            trouble = f"unpacks to more than {limits.XLSX_UNPACKED_BYTES // limits.MB} MB."
            raise LexiconError(f"{name} {trouble} Copy the words into a new workbook.")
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


def _sheets(archive: bytes, name: str, *, formulas: bool) -> tuple[dict[str, list[Row]], list[str]]:
    """The rows under each sheet's title, and the titles that are not hidden."""
    import openpyxl

    book = openpyxl.load_workbook(
        io.BytesIO(archive), read_only=True, data_only=not formulas, keep_links=False
    )
    squares = 0

    def lines(sheet: Any) -> Iterator[tuple[int, list[str]]]:
        nonlocal squares
        sheet.reset_dimensions()  # A size that is stated wrongly would hide the last rows.
        for line, row in enumerate(sheet.values, 1):
            if (squares := squares + len(row) + _ROW_COST) > _MOST_SQUARES:
                raise too_long(name)
            yield line, ["" if value is None else _text(value) for value in row]

    shown = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return {sheet.title: as_rows(lines(sheet), name) for sheet in book.worksheets}, shown


def _text(value: object) -> str:
    # A spreadsheet turns the words "true" and "false" into truth values.
    return str(value).lower() if isinstance(value, bool) else str(value).replace("_x000D_", "")


def _chosen(sheets: dict[str, list[Row]], shown: list[str], wanted: str | None, name: str) -> str:
    """The title of the sheet to read. A cover or a page of notes has under two words on it."""
    if wanted is None:
        used = [title for title in shown if sheets[title]]
        titles = [title for title in used if _count_words(sheets[title]) > 1] or used
        if len(titles) < 2:
            return "".join(titles)
        trouble = f"has words on {len(titles)} sheets:"
    else:
        titles, trouble = list(sheets), f"has no sheet {quoted(wanted)}. Its sheets are"
        for title in titles:
            if title.strip().casefold() == wanted.strip().casefold():
                return title
    names = [f'"{title[:40]}"' for title in titles]
    cure = f"Choose one with sheet={''.join(names[:1])}."
    raise ChoiceNeeded(f"{name} {trouble} {', '.join(names[:12])}. {cure}", "sheet", titles)


def _count_words(rows: list[Row]) -> int:
    cells = (cell for row in rows[:SAMPLE] for cell in row.cells.values())
    return sum(" " not in entry.text for cell in cells for entry in entries_in(cell))
