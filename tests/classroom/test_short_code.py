import textwrap
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget.classroom.handin import HandIn, read_hand_in
from spell_lode_widget.classroom.report.marks import mark
from spell_lode_widget.classroom.short_code import codes_in, read_short_code, short_code
from spell_lode_widget.classroom.work import Round
from spell_lode_widget.core.errors import RecordError
from spell_lode_widget.records import codes
from tests.classroom.pupils import FIXTURES

READ = read_hand_in((FIXTURES / "hand-in-1.json").read_bytes())
ZOE = HandIn(READ.spec, replace(READ.work, lessons={}))
CODE = short_code(ZOE)
KNOWN = {ZOE.spec.id[:8]: ZOE.spec}.get


def test_a_code_holds_the_pupil_and_every_move_in_a_few_lines():
    work = read_short_code(CODE, KNOWN).work
    assert replace(work, date=ZOE.work.date, board=2) == ZOE.work
    assert 0 <= (work.date - ZOE.work.date).total_seconds() < 1
    assert CODE.isalnum()
    assert len(CODE) < 400


def test_a_code_holds_the_results_of_lessons():
    stars = {"steps": 3, "done": 2, "score": 3, "out_of": 6}
    set_work = replace(ZOE.spec, lessons=("lode",))
    handed = HandIn(set_work, replace(ZOE.work, lessons={"lode/clues": stars}))
    assert (
        mark(read_short_code(short_code(handed), lambda _: set_work)).lessons
        == mark(handed).lessons
    )


def test_a_move_with_no_abbreviation_is_written_out():
    rounds = (Round(ZOE.spec.plans[0], ("word a1 b2 c3 d4", "flag h8", "finish")),)
    code = short_code(HandIn(ZOE.spec, replace(ZOE.work, rounds=rounds)))
    assert read_short_code(code, KNOWN).work.rounds == rounds


def test_codes_are_found_among_other_words_however_a_mail_program_wraps_them():
    quoted = "\r\n> ".join(textwrap.wrap(CODE, 41))
    assert codes_in(f"Hi miss\n> {quoted} thanks\n\nBen: “{CODE}”{CODE}") == [CODE] * 3


def test_a_code_that_is_cut_short_says_so_and_spoils_no_other():
    cut, whole = codes_in(f"{CODE[:90]}\n{CODE}")
    assert whole == CODE
    with pytest.raises(RecordError, match="cut short"):
        read_short_code(cut, KNOWN)


def test_a_code_for_another_assignment_says_so():
    with pytest.raises(RecordError, match="another assignment"):
        read_short_code(CODE, {}.get)


ANY = st.recursive(st.none() | st.integers() | st.text(max_size=4), st.lists, max_leaves=8)


@given(st.integers(0, 5), ANY)
def test_a_code_with_any_field_wrong_is_marked_or_refused(place, value):
    fields = ["id", "Ada", 0, 1, [[1, "0", 0, 0]], []]
    fields[place] = value
    code = codes.packed({"id": ZOE.spec.id[:8], "moves": fields}).replace("SLW", "SLH", 1)
    try:
        assert mark(read_short_code(code, KNOWN)).work.name
    except RecordError as error:
        assert str(error)
