import codecs
import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget.core.decoding import decode

TEXT = "café\nnaïve \u2013 it\u2019s “simple”\nÉcole\n"


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
        "mac_roman",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_big_endian_utf16_is_known_by_its_mark():
    assert decode(codecs.BOM_UTF16_BE + "слово".encode("utf-16-be")) == "слово"


def test_a_line_added_in_another_encoding_spoils_neither():
    assert decode("café\n".encode() + "naïve\n".encode("cp1252")) == "café\nnaïve\n"


def test_capitals_in_windows_1252_are_not_taken_for_mac_roman():
    assert decode("CAFÉ, Ångström".encode("cp1252")) == "CAFÉ, Ångström"


def test_a_doubled_mark_and_a_closing_ctrl_z_are_dropped():
    assert decode(codecs.BOM_UTF8 * 2 + b"ore\n\x1a") == "ore\n"


def test_an_empty_file_is_empty_text():
    assert decode(b"") == ""


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", id="picture"),
        pytest.param(gzip.compress(b"ore", mtime=0), id="gzip"),
        pytest.param(bytes(64), id="zeros"),
        pytest.param("ore".encode("utf-16")[:-1], id="cut short"),
        pytest.param("слово".encode("cp1251"), id="another code page"),
    ],
)
def test_what_is_not_text_is_refused_with_the_cure(data):
    with pytest.raises(ValueError, match=r"it is not text.*Save it as UTF-8"):
        decode(data)


@given(st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE]), st.binary())
def test_any_bytes_give_clean_text_or_a_plain_refusal(mark, data):
    try:
        text = decode(mark + data)
    except ValueError as error:
        text = str(error)
        assert text.startswith("it is not text")
    assert not {"\r", "\0"} & set(text)
