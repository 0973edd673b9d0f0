from types import SimpleNamespace

import openpyxl
import pytest

from spell_lode_widget.words.importing import read_list
from spell_lode_widget.words.lexicon import Lexicon
from spell_lode_widget.words.spelling import fold


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file, and load it. `words` are in the file's order."""

    def read(contents, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        loaded = Lexicon.load(path, **options)
        written = dict.fromkeys(fold(entry.text) for entry in read_list(path, **options).entries)
        words = tuple(word for word in written if word in loaded)
        assert sorted(words) == list(loaded)
        return SimpleNamespace(words=words, definitions=loaded.definitions, skipped=loaded.skipped)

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
