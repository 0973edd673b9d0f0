import textwrap
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget import RecordError, Replay, review
from spell_lode_widget.cli import main
from spell_lode_widget.core import limits
from spell_lode_widget.records import codes
from spell_lode_widget.records.record import Record
from spell_lode_widget.storage.sources import record_from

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
        (lambda: codes.spelled(zlib.compress(b" " * 21 * limits.MB, wbits=-15)), "than 20 MB"),
    ],
)
def test_what_is_no_code_is_refused(make, cause):
    with pytest.raises(RecordError, match=cause):
        Record.from_code(make())


@given(st.text())
def test_any_text_after_the_prefix_is_a_record_error(text):
    with pytest.raises(RecordError):
        Record.from_code("SLW1x" + text)


@pytest.mark.parametrize(
    "pasted",
    [
        *(
            "({})",
            "[{}]",
            "<{}>",
            "{{{}}}",
            "**{}**",
            "_{}_",
            "„{}“",
            "«{}»",
            "\u200e{}\u2060",
            "{}.",
        ),
        "Here is my game: {} what do you think?",
        "Hi,\n\nlook at this!\n{}\n\nSent from my phone, at 10:30",
    ],
)
def test_a_code_opens_whatever_it_was_pasted_with(pasted):
    for record in (RECORD, *(replace(RECORD, hints=n) for n in (1, 22, 333))):  # every padding
        assert record_from(pasted.format(record.code)) == record


def test_the_command_line_reviews_a_code(capsys):
    assert main(["review", f"({CODE})."]) == 0
    assert capsys.readouterr().out == review(RECORD).summary + "\n"


def test_a_code_that_lost_its_start_is_not_taken_for_a_file():
    with pytest.raises(RecordError, match="code starts with SLW1x"):
        Replay(CODE[3:])


def test_a_record_whose_note_quotes_a_code_is_still_itself(tmp_path):
    record = replace(RECORD, hints=9).with_note(0, f"Compare {CODE}"[:2000])
    record.save(tmp_path / "game.json")
    assert Record.load(tmp_path / "game.json") == record


@pytest.mark.parametrize("limit", ["RECORD_BYTES", "CODE_CHARACTERS", "RECORD_MOVES"])
def test_no_code_is_written_that_would_not_open(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(RecordError, match=r"too big for a code|would not open"):
        _ = RECORD.code
