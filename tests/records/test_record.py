import json
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spell_lode_widget import Lexicon, RecordError, lode, spellosion
from spell_lode_widget.core import limits
from spell_lode_widget.gamekit.drawing import Drawing
from spell_lode_widget.records.record import Note, Record, Refusal, with_state
from tests.records.games import finished_duel, finished_round, flagged

FIXTURES = Path(__file__).parent / "fixtures"
SCHEMA = json.loads((files("spell_lode_widget.records") / "record.schema.json").read_bytes())
BOTH_GAMES = pytest.mark.parametrize("finished", [finished_round, finished_duel])


def annotated(state):
    return replace(
        Record.of(state).with_note(1, 'Café <b>"☃"</b>\n\ud83d', cells=["D4"]),
        mode="local",
        players=("Zoë", "[[[[[[[[[[[[[[[[[[[["),
        hints=2,
        undos=1,
        refused=(Refusal(1, "zzzz"),),
        parent="an earlier game",
        extras={"level": "hard", "more": [1.5, None]},
    )


def edited(**fields):
    return json.dumps(json.loads(Record.of(finished_round()).to_json()) | fields)


@BOTH_GAMES
def test_a_record_comes_back_whole_from_a_file_json_or_a_code(finished, tmp_path):
    record = annotated(finished())
    record.save(tmp_path / "game.json")
    assert Record.load(tmp_path / "game.json") == record
    assert Record.from_json(record.to_json()) == Record.from_code(record.code) == record
    assert Record.from_code(record.code).replay() == finished()


def test_states_run_from_the_deal_to_the_last_move():
    assert [state.score for state in Record.of(finished_round()).states()] == [0, 0, 40, 80, 80]


def test_a_record_replays_its_own_deal_whatever_its_seed_would_deal():
    record = Record.of(lode.new_game(seed=1))
    reseeded = replace(record, deal=record.deal | {"seed": "2"})
    assert Record.from_code(reseeded.code).replay().layout == lode.new_game(seed=1).layout


@pytest.mark.parametrize(
    ("name", "totals", "status"),
    [("lode", (80,), "complete"), ("spellosion", (8, 0), "secret")],
)
@pytest.mark.parametrize("suffix", [".json", ".txt"])
def test_the_records_of_the_first_release_open_for_good(name, totals, status, suffix):
    record = Record.load(FIXTURES / f"{name}-1{suffix}")
    view = record.replay().view(None)
    assert (record.game, view.totals, view.status) == (name, totals, status)
    assert record.notes == (Note(1, "A good start.", Drawing({"e5": "look"})),)


def test_the_schema_accepts_real_records_and_refuses_damaged_ones():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    validator = jsonschema.Draft202012Validator(SCHEMA)
    prepared = spellosion.new_game(seed=1, letters={"a1": "a"}, orbs={"a1": 1}, owners={"a1": 0})
    for state in (
        finished_round(),
        finished_duel(),
        flagged(1, deal="classic", seed=1),
        prepared.play("pass"),
    ):
        data = json.loads(annotated(state).to_json())
        validator.validate(data)
        assert set(data) == set(SCHEMA["properties"]) - {"lines"}
        assert set(data["deal"]) <= {"seed", *SCHEMA["$defs"][data["game"]]["properties"]}
        for damage in ({"deal": {}}, {"moves": [1]}, {"lexicon": {}}, {"hints": -1}):
            assert not validator.is_valid(data | damage)


@pytest.mark.parametrize(
    ("make", "stored"),
    [
        (Lexicon.default, {"shipped": "en-1"}),
        (lambda: Lexicon.default() | ["zzyzx"], {"shipped": "en-1", "words": ["zzyzx"]}),
        (
            lambda: Lexicon.default() | Lexicon(["wolf"], definitions={"wolf": "a wild dog"}),
            {"shipped": "en-1", "definitions": {"wolf": "a wild dog"}},
        ),
        (
            lambda: Lexicon(["wolf", "flow"], definitions={"wolf": "a wild dog"}),
            {"words": ["flow", "wolf"], "definitions": {"wolf": "a wild dog"}},
        ),
    ],
)
def test_only_the_words_that_are_not_shipped_travel(make, stored):
    lexicon = make()
    text = Record.of(lode.new_game(lexicon=lexicon)).to_json()
    assert json.loads(text)["lexicon"] == stored
    again = Record.from_json(text).lexicon
    assert (again, again.definitions) == (lexicon, lexicon.definitions)


def test_a_step_has_one_note_and_empty_text_removes_it():
    record = Record.of(finished_round()).with_note(3, "old").with_note(0, "first")
    assert record.with_note(3, "new").notes == (Note(0, "first"), Note(3, "new"))
    assert record.with_note(3, " ").notes == (Note(0, "first"),)


def test_an_undone_move_loses_its_note():
    record = Record.of(finished_round()).with_note(1, "kept").with_note(4, "undone")
    earlier = with_state(record, record.states()[3])
    assert (earlier.id, len(earlier.moves), earlier.notes) == (record.id, 3, (Note(1, "kept"),))


@pytest.mark.parametrize(
    ("step", "text", "cells", "allowed"),
    [
        (5, "x", (), "0 to 4"),
        (-1, "x", (), "0 to 4"),
        (True, "x", (), "0 to 4"),
        (1, "x" * 2001, (), "2,000 characters"),
        (1, None, (), "is text"),
        (1, "x", "d4", "a list such as"),
        (1, "x", ["<b>"], "runs from a1 to h8"),
    ],
)
def test_a_bad_note_says_what_is_allowed(step, text, cells, allowed):
    with pytest.raises(ValueError, match=allowed):
        Record.of(finished_round()).with_note(step, text, cells=cells)


def test_a_repr_keeps_the_secrets():
    record = annotated(finished_duel())
    assert repr(record) == "<Record of Spellosion: 3 moves, 1 note>"
    assert "zzzz" not in repr(record.refused)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_an_editor_s_encoding_and_line_ends_are_no_damage(encoding, tmp_path):
    record = Record.of(finished_round()).with_note(1, "Café")
    (tmp_path / "game.json").write_bytes(record.to_json().replace("\n", "\r\n").encode(encoding))
    assert Record.load(tmp_path / "game.json") == record


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"moves": ["dig a1", "dig a1"]}, "Move 2, 'dig a1', is illegal. Every safe tile is open"),
        ({"moves": ["dig a1", 7]}, "Move 2 must be text"),
        ({"moves": ["flag a1"] * 10_001}, "more than 10,000 moves"),
        ({"version": 2}, "format version 2.*newer"),
        ({"version": "1"}, '"version" must be a whole number'),
        ({"format": "chess"}, "not a record"),
        ({"game": "chess"}, "unknown game"),
        ({"lexicon": {"shipped": "../en-9"}}, "needs the word list"),
        ({"lexicon": {"words": ["two words"]}}, "letters a to z"),
        ({"lexicon": {"words": ["mine"], "definitions": {"mine": 1}}}, "definition"),
        ({"deal": {"layout": ["abc"]}}, "deal is damaged"),
        ({"hints": -1}, "from 0 to 1,000,000"),
        ({"notes": [{"step": 9, "text": "x"}]}, "0 to 4"),
        ({"notes": [{"step": 1, "text": "x"}] * 2}, "two notes"),
        ({"extras": {"x": float("nan")}}, "out of range"),
        ({"hints": 10**200}, "out of range"),
    ],
)
def test_damage_is_named(fields, cause):
    with pytest.raises(RecordError, match=cause):
        Record.from_json(edited(**fields))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "empty"),
        (lambda: None, "JSON is text"),
        (lambda: "[1]", "not a JSON object"),
        (lambda: edited()[:100], "cut short"),
        (lambda: b"\x89PNG\x00\x01\x02", "not text"),
        (lambda: "[" * 100_000, "nested more than 16"),
        (lambda: "[" + "[]," * 300_000 + "0]", "lists and objects"),
        (lambda: "{" * 17 + '"' + '\\"' * 200_000, "nested"),
        (lambda: " " * (limits.RECORD_BYTES + 1), "larger than 20 MB"),
    ],
)
def test_what_is_no_record_is_refused(make, cause):
    with pytest.raises(RecordError, match=cause):
        Record.from_json(make())


def test_a_missing_file_or_folder_is_named(tmp_path):
    with pytest.raises(RecordError, match=r"lost\.json: No such file"):
        Record.load(tmp_path / "lost.json")
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        Record.of(finished_round()).save(tmp_path / "lost" / "game.json")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["a1", "step", "words", "text"]), inner, max_size=3)
    ),
    max_leaves=5,
)


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def refused_or_sound(text):
    try:
        record = Record.from_json(text)
    except RecordError:
        return True
    return Record.from_code(record.code) == record


@BOTH_GAMES
@settings(max_examples=150)
@given(data=st.data())
def test_any_changed_value_gives_a_sound_record_or_a_record_error(finished, data):
    document = json.loads(annotated(finished()).to_json())
    places = list(places_in(document))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = data.draw(VALUES)
    assert refused_or_sound(json.dumps(document))


@settings(max_examples=150)
@given(start=st.integers(0, 900), length=st.integers(0, 30), noise=st.binary(max_size=4))
def test_any_changed_bytes_give_a_sound_record_or_a_record_error(start, length, noise):
    content = (FIXTURES / "lode-1.json").read_bytes()
    assert refused_or_sound(content[:start] + noise + content[start + length :])
