"""Refusals, limits, and input that no one meant to write."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.importing import read_list

# Each example overwrites the same file, so the examples can share a folder.
fuzz = settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
FRAGMENTS = [*"\n\n\n,,;\t|\"'():=#*•é ", " - ", "  ", "1. ", "7", "---", " and ", "sep=", "\u200b"]
FRAGMENTS += ["lode", "Gem", "a vein of ore", "Word", "Definition", "Week 1", "Total", "noun"]


@pytest.mark.parametrize(
    ("contents", "name", "cause"),
    [
        ("", "list.txt", "list.txt has no words"),
        ("1\n2\n", "list.txt", "On line 2, '2' has no letters"),
        (b"\x89PNG\r\n\x1a\n", "list.txt", "Cannot read list.txt: it is not text"),
        ("lode", "list.docx", "copy the words, and paste them"),
        ("%PDF-1.7", "list.pdf", "copy the words, and paste them"),
        ("lode", "list.ods", r"is a \.ods file.*Save the list as \.txt"),
        ('["lode", "gem"', "list.json", "is not valid JSON: .* line 1"),
        pytest.param("[" * 100_000, "list.json", "nested too deep", id="deep"),
        (r"{\rtf1 lode}", "list.txt", "is a formatted document"),
        pytest.param('lode,"' + "x" * 200_000 + '"', "list.csv", "has a cell of", id="huge cell"),
    ],
)
def test_a_file_that_is_no_word_list_is_refused_with_the_cause(read, contents, name, cause):
    with pytest.raises(LexiconError, match=cause):
        read(contents, name)


@pytest.mark.parametrize("name", ["absent.txt", "."])
def test_a_missing_file_is_refused(tmp_path, name):
    with pytest.raises(LexiconError, match="There is no file at"):
        read_list(tmp_path / name)


@pytest.mark.parametrize(
    ("options", "allowed"),
    [
        ({"column": 0}, "a number from 1"),
        ({"column": True}, "a number from 1"),
        ({"encoding": "klingon"}, "the name of an encoding"),
        ({"encoding": "utf-32"}, "it is not in the encoding utf-32"),
        ({"sheet": 1}, "the name of a sheet"),
        ({"sheet": "Gems"}, "not a workbook"),
    ],
)
def test_a_wrong_argument_says_what_is_allowed(read, options, allowed):
    with pytest.raises(LexiconError, match=allowed):
        read("lode", **options)


def test_a_file_past_the_size_limit_is_refused(read):
    with pytest.raises(LexiconError, match="larger than 20 MB"):
        read(b"a" * (limits.WORD_FILE_BYTES + 1))


def test_a_list_may_reach_the_word_limit_but_not_pass_it(read, monkeypatch):
    monkeypatch.setattr(limits, "LEXICON_WORDS", 2)
    assert read("lode\ngem\nlode").words == ("lode", "gem")
    with pytest.raises(LexiconError, match="over 2 words"):
        read("lode\ngem\nseam")


def check_sound(read, contents, name, **options):
    try:
        found = read(contents, name, **options)
    except LexiconError as error:
        assert name in str(error)
        return
    assert 0 < len(found.words) == len(set(found.words))
    assert all(re.fullmatch("[a-z]{2,24}", word) for word in found.words)
    assert found.definitions.keys() <= set(found.words)


@fuzz
@given(
    st.lists(st.sampled_from(FRAGMENTS), min_size=5, max_size=40).map("".join),
    st.sampled_from(["list.txt", "list.csv"]),
    st.sampled_from([None, None, "all", "Word", 2]),
)
def test_any_mix_of_list_parts_gives_words_or_a_lexicon_error(read, text, name, column):
    check_sound(read, text, name, column=column)


@fuzz
@given(st.binary() | st.text())
def test_any_contents_give_words_or_a_lexicon_error(read, contents):
    check_sound(read, contents, "list.csv")


@settings(fuzz, max_examples=40)
@given(st.integers(0, 4000), st.binary(max_size=4))
def test_any_damage_to_a_workbook_gives_words_or_a_lexicon_error(read, workbook, at, patch):
    data = workbook(List=[["lode"], ["gem"]])
    check_sound(read, data[:at] + patch + data[at + len(patch) :], "list.xlsx")


@fuzz
@given(
    st.lists(st.text("bcfjkqxz", min_size=2, max_size=24), min_size=1, unique=True),
    st.sampled_from(["\n", "\n\n", ", ", ";", "\t", "\n- ", "\n1. "]),
)
def test_a_plain_list_is_read_whole_and_in_order(read, words, between):
    assert read(between.join(words)).words == tuple(words)
