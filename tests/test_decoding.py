import codecs
import gzip
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget import Lesson, Record, SpellLode, history
from spell_lode_widget.files import decode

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


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("кот", "cp1251"),
        ("кот, книга, дом", "koi8-r"),
        ("żółw\nłąka\nksiążka\n", "cp1250"),
        ("ψάρι, θέμα, μήλο", "cp1253"),
        ("naïve\nfriend\nisland\n", "cp1252"),
        ("don’t\ncan’t\nfriend\n", "cp1252"),
    ],
)
def test_a_short_list_in_a_code_page_is_read(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_an_accent_far_down_a_long_file_is_seen():
    assert decode(b"ore\n" * 100_000 + "café".encode()).endswith("café")


def test_a_named_encoding_is_not_second_guessed():
    assert decode("niño".encode("mac_roman"), "mac_roman") == "niño"


def test_saves_codes_and_shipped_lessons_need_no_guess(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    game = SpellLode(seed=7)
    game.flag("a1")
    assert history()[0].moves == 1
    assert Record.from_code(game.record.with_note(0, "Zoë").code).notes[0].text == "Zoë"
    assert Lesson("lode/clues").progress[0].done == 0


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
    assert "\r" not in text
