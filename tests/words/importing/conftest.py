import openpyxl
import pytest

from spell_lode_widget.words.importing import read_word_file


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file, and read it."""

    def read(contents, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return read_word_file(path, **options)

    return read


@pytest.fixture
def workbook(tmp_path):
    """The bytes of a workbook whose sheets are given as lists of rows."""

    def workbook(hidden=(), **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if title in hidden else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "made.xlsx")
        return (tmp_path / "made.xlsx").read_bytes()

    return workbook
