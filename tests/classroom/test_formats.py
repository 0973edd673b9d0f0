import json
import re
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spell_lode_widget import Record, RecordError, lode
from spell_lode_widget.classroom.formats import code_of, spec_from
from spell_lode_widget.classroom.handin import HandIn, read_hand_in
from spell_lode_widget.classroom.report.marks import mark
from spell_lode_widget.classroom.work import Work
from spell_lode_widget.records import codes
from tests.classroom.pupils import FIXTURES, spec

CODE = (FIXTURES / "assignment-1.txt").read_text("ascii")
HAND_IN = (FIXTURES / "hand-in-1.json").read_text("utf-8")
ASSIGNMENT = json.loads(codes.unpacked(CODE))
NEWEST = json.loads(codes.unpacked(code_of(spec_from(CODE))))


def test_a_code_of_version_1_opens_the_same_for_good():
    opened = spec_from(CODE)
    assert (opened.title, opened.show, opened.lessons) == ("Spelling", "definitions", ("lode",))
    assert (opened.hints, opened.undo, opened.reveal) == (True, True, False)
    assert opened.boards[0].state.layout[0] == "*elomn*e"
    assert opened.prompt("rhythm") == "the beat of a tune"
    assert opened.id == "bc548140b552ea686bca67a09e87d6e5"  # pupils' work is kept under it


def test_a_hand_in_of_version_1_is_marked_the_same_for_good():
    marks = mark(read_hand_in(HAND_IN.encode()))
    assert (marks.work.name, marks.found, marks.score) == ("Zoë", {"because", "friend"}, 130 + 90)
    assert marks.misspellings == {"friend": ("freind",)}
    assert marks.lessons == {"lode/clues": (3, 3, 8, 9)}


def test_a_code_comes_back_as_it_went():
    opened = spec_from(CODE)
    assert all(
        getattr(spec_from(code_of(opened)), each.name) == getattr(opened, each.name)
        for each in fields(opened)
    )


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (CODE[:-20], "cut short"),
        (7, "a code is text"),
        (Record.of(lode.new_game(seed=1)).code, "code of something else"),
        (codes.packed(ASSIGNMENT | {"version": 4}), "newer spell-lode-widget"),
        (codes.packed(ASSIGNMENT | {"shipped": "en-9"}), "newer spell-lode-widget"),
        (codes.packed(ASSIGNMENT | {"boards": []}), "1 to 300 different words"),
        (codes.packed(ASSIGNMENT | {"definitions": {}}), "there is none for because"),
    ],
    ids=range(7),
)
def test_a_bad_code_is_refused_with_the_reason(code, reason):
    with pytest.raises(RecordError, match=reason):
        spec_from(code)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_hand_in_that_an_editor_saved_again_reads_the_same(encoding):
    saved = json.dumps(json.loads(HAND_IN), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    assert read_hand_in(saved.encode(encoding)).work == read_hand_in(HAND_IN.encode()).work


@given(st.text(min_size=1, max_size=100) | st.sampled_from(["CON", "../../up", "a:b.", "李"]))
def test_any_name_makes_a_file_name_that_every_system_takes(name):
    file_name = HandIn(spec_from(CODE), Work(name=name)).file_name
    assert re.fullmatch(r"[a-z0-9][a-z0-9-]{0,29}-[0-9a-f]{10}\.json", file_name)


def test_a_hand_in_does_not_give_away_the_boards():
    set_work = spec()
    text = HandIn(set_work, Work(name="Otter")).content.decode()
    rows = [row for board in set_work.boards for row in board.state.layout]
    assert not [secret for secret in (*rows, *set_work.words) if secret in text]


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(0, 9) | st.text(max_size=6),
    lambda junk: st.lists(junk, max_size=2) | st.dictionaries(st.text(max_size=4), junk),
    max_leaves=3,
)


def damaged(value, data):
    """JSON with one part, at any depth, dropped or replaced."""
    if not (isinstance(value, dict | list) and value) or data.draw(st.integers(0, 6)) == 6:
        return data.draw(JUNK)
    copy = value.copy()
    key = data.draw(st.sampled_from([*value] if isinstance(value, dict) else range(len(value))))
    if data.draw(st.integers(0, 6)) == 6:
        del copy[key]
    else:
        copy[key] = damaged(value[key], data)
    return copy


@settings(max_examples=150)
@given(st.data(), st.booleans())
def test_a_damaged_hand_in_is_marked_or_refused(data, in_the_code):
    handed = json.loads(HAND_IN)
    if in_the_code:
        handed["assignment"] = codes.packed(
            damaged(data.draw(st.sampled_from([ASSIGNMENT, NEWEST])), data)
        )
    else:
        handed = damaged(handed, data)
    try:
        assert mark(read_hand_in(json.dumps(handed).encode())).score <= 220
    except RecordError as error:
        assert str(error)
