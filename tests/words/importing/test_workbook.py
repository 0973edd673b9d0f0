import datetime
import io
import zipfile

import pytest

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.spelling import Skipped

SHEET = "xl/worksheets/sheet1.xml"
ROCKS, GEMS = [["slate"], ["flint"]], [["ruby"], ["opal"]]


def edited(data, old, new, method=zipfile.ZIP_DEFLATED):
    """A workbook with a change to its first sheet's XML."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w", method) as target:
        assert old in source.read(SHEET)
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, part.replace(old, new) if name == SHEET else part)
    return copy.getvalue()


def test_a_sheet_is_read_as_a_table_is(read, workbook):
    rows = [
        ["Week 3"],
        [],
        [None, "No.", "Word", "Meaning", "Test"],
        [None, 1, "Café", "a place to eat", datetime.date(2030, 1, 7)],
        [None, 2, True, "not false"],
        [None, 3, 1.5],
    ]
    found = read(workbook(List=rows), "list.xlsx")
    assert found.definitions == {"cafe": "a place to eat", "true": "not false"}
    assert [skip.line for skip in found.skipped] == [1, 3, 4, 6]


def test_a_workbook_under_another_name_is_still_a_workbook(read, workbook):
    assert read(workbook(Rocks=ROCKS), "list.csv").words == ("slate", "flint")


def test_two_sheets_of_words_are_refused_with_the_cure(read, workbook):
    with pytest.raises(LexiconError, match=r'"Rocks", "Gems"\. Choose one with sheet="Rocks"'):
        read(workbook(Rocks=ROCKS, Gems=GEMS), "list.xlsx")


def test_a_sheet_is_chosen_by_name(read, workbook):
    data = workbook(Rocks=ROCKS, Gems=GEMS)
    assert read(data, "list.xlsx", sheet="gems").words == ("ruby", "opal")
    with pytest.raises(LexiconError, match='Its sheets are "Rocks", "Gems"'):
        read(data, "list.xlsx", sheet="Metals")


def test_covers_and_hidden_sheets_are_passed_over_and_reported(read, workbook):
    cover = [["Notes"], ["Learn these by Friday."]]
    found = read(workbook(["Old"], Cover=cover, Old=ROCKS, Gems=GEMS, Blank=[]), "list.xlsx")
    assert found.words == ("ruby", "opal")
    assert [skip.text for skip in found.skipped] == ["Cover", "Old"]


def test_a_formula_gives_its_saved_result_or_is_reported(read, workbook):
    data = workbook(List=[*ROCKS, ['="tin"']])
    assert read(data, "list.xlsx").skipped == (
        Skipped(3, '="tin"', "is a formula with no saved result"),
    )
    saved = edited(edited(data, b'r="A3"', b'r="A3" t="str"'), b"</f>", b"</f><v>tin</v>")
    assert read(saved, "list.xlsx").words == ("slate", "flint", "tin")


def test_a_wrongly_stated_size_hides_no_rows(read, workbook):
    data = edited(workbook(Rocks=ROCKS), b'ref="A1:A2"', b'ref="A1:A1"')
    assert read(data, "list.xlsx").words == ("slate", "flint")


def test_a_workbook_that_unpacks_past_the_limit_is_refused(read, workbook, monkeypatch):
    monkeypatch.setattr(limits, "XLSX_UNPACKED_BYTES", limits.MB)
    data = edited(workbook(Rocks=ROCKS), b"<sheetData>", b"<sheetData>" + b" " * limits.MB)
    with pytest.raises(LexiconError, match="unpacks to more than 1 MB"):
        read(data, "list.xlsx")


@pytest.mark.slow
def test_a_row_a_billion_down_is_refused(read, workbook):
    data = edited(workbook(Rocks=ROCKS), b'<row r="2"', b'<row r="1000000000"')
    with pytest.raises(LexiconError, match="cells"):
        read(data, "list.xlsx")


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda data: data[:-100], id="cut short"),
        pytest.param(lambda data: b"\xd0\xcf\x11\xe0" + bytes(500), id="with a password"),
        pytest.param(lambda data: edited(data, b"</row>", b""), id="bad XML"),
        pytest.param(lambda data: edited(data, b"<row", b"<row", zipfile.ZIP_BZIP2), id="bzip2"),
        pytest.param(
            lambda data: edited(data, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
            id="entities",
        ),
    ],
)
def test_a_spoiled_workbook_is_refused_with_the_cure(read, workbook, spoil):
    with pytest.raises(LexiconError, match=r"is damaged, has a password.*save it as"):
        read(spoil(workbook(Rocks=ROCKS)), "list.xlsx")
