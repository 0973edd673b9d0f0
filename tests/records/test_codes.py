import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget import RecordError
from spell_lode_widget.core import limits
from spell_lode_widget.records import codes
from spell_lode_widget.records.record import Record

RECORD = Record.load(Path(__file__).parent / "fixtures" / "lode-1.json")
CODE = RECORD.code


def test_a_code_is_one_word_that_is_much_shorter_than_the_json():
    assert CODE.isascii() and CODE.isalnum()
    assert len(CODE) < len(RECORD.to_json()) / 2


@pytest.mark.parametrize("joint", ["\n", "\r\n> ", "\n> > ", "=\r\n", "\u200b", '"\n    "', "\xa0"])
def test_a_code_survives_being_wrapped_and_quoted(joint):
    assert Record.from_code(f"> {joint.join(textwrap.wrap(CODE, 40))}\n") == RECORD


def test_no_changed_character_gives_another_game():
    for place in range(len(CODE) - 1):  # the last character has spare bits
        other = "B" if CODE[place] == "A" else "A"
        with pytest.raises(RecordError):
            Record.from_code(CODE[:place] + other + CODE[place + 1 :])


def test_a_code_that_is_cut_short_says_so():
    for length in range(12, len(CODE)):
        with pytest.raises(RecordError, match="cut short"):
            Record.from_code(CODE[:length])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "hello", "starts with SLW1x"),
        (lambda: 7, "a code is text"),
        (lambda: CODE.replace("SLW1x", "SLW2x"), "version 2.*newer"),
        (lambda: "a" * (limits.CODE_CHARACTERS + 1), "longer than"),
        (lambda: codes.packed({"bomb": " " * limits.RECORD_BYTES}), "larger than 20 MB"),
    ],
)
def test_what_is_no_code_is_refused(make, cause):
    with pytest.raises(RecordError, match=cause):
        Record.from_code(make())


@given(st.text())
def test_any_text_after_the_prefix_is_a_record_error(text):
    with pytest.raises(RecordError):
        Record.from_code("SLW1x" + text)
