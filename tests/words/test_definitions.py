"""Definitions: a list's own, and the shipped ones."""

import json
import re
import subprocess
import sys

import pytest

from spell_lode_widget import Assignment, Lexicon, Record, SpellLode, lode
from spell_lode_widget.core import limits
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.core.shipped import shipped_lines
from spell_lode_widget.words.definitions import meaning_for_prompt
from spell_lode_widget.words.lexicon import with_targets

ENGLISH = Lexicon.default()
TOO_LONG = "x" * (limits.DEFINITION_CHARACTERS + 1)


@pytest.mark.parametrize(
    ("word", "says"),
    [
        ("Wolves", "^plural of wolf: a wild animal[^;]*$"),
        ("hoped", "^past form of hope: to wish"),
        ("hopped", "^past form of hop: to jump"),
        ("happiest", "^-est form of happy: feeling glad"),
        ("trapping", "^from trap: to catch[^;]*$"),
        ("traps", "^plural of trap: a device.*; also, from trap: to catch"),
        ("went", "^past form of go: to move"),
        ("lied", "^past form of lie: to say what is not true$"),
        ("leaves", "^plural of leaf: .*; also, from leave: to go away"),
        ("saw", "^past form of see: .*; also, a tool"),
        ("left", "opposite to right; also, past form of leave"),
        ("bat", "hitting a ball; also, a small furry animal"),
        ("batted", "^past form of bat: to hit"),
        ("birds", "^plural of bird: an animal[^;]*$"),
        ("news", "^reports"),
        ("building", "^a place with walls"),
        ("glasses", "^lenses"),
        ("radically", "^completely"),
        ("ostentatiously", r'\("ostentati\w+" means .+\)$'),
        ("café", "drinks"),
        ("weed", "^a wild plant"),
        ("tart", "^a small open pie"),
    ],
)
def test_a_word_has_its_everyday_sense_and_an_inflection_says_what_it_is(word, says):
    assert re.search(says, ENGLISH.define(word))


@pytest.mark.parametrize(
    ("word", "prompt"),
    [
        ("Island", "land with water all around it"),
        ("kittens", "a young cat (more than one)"),
        ("begins", "to start (ends in -s)"),
        ("eating", "to chew and swallow food (ends in -ing)"),
        ("ate", "to chew and swallow food (in the past)"),
        ("biggest", "large in size (the most)"),
        ("building", "a place with walls and a roof"),
        ("ostentatiously", None),
        ("ice cream", None),
        ("zzyzx", None),
        ("", None),
    ],
)
def test_a_prompt_gives_the_meaning_and_a_clue_to_the_ending(word, prompt):
    assert meaning_for_prompt(word) == prompt


def test_a_prompt_names_neither_the_word_nor_its_base():
    for word in shipped_lines("familiar-1")[::40]:
        bases = re.findall(r"(\w+): ", ENGLISH.define(word))
        assert {word, *bases}.isdisjoint(re.findall(r"\w+", meaning_for_prompt(word)))


@pytest.mark.parametrize("word", ["zzyzx", "", "ice cream", "a.*", "кот"])
def test_what_is_not_in_the_list_has_no_definition(word):
    assert ENGLISH.define(word) is None


def test_a_lists_own_definition_comes_first_and_english_words_fall_back_on_the_shipped_one():
    words = Lexicon(["Lode", "wolf"], definitions={"lode": "ours"})
    assert (words.define("LODE"), words.define("wolf")) == ("ours", ENGLISH.define("wolf"))


def test_a_word_of_another_language_gets_no_english_sense():
    spanish = ["pan", "gato", "niño"]
    assert Lexicon(spanish, keep_accents=True).define("pan") is None
    assert with_targets(ENGLISH, spanish).define("pan") is None
    assert with_targets(ENGLISH, ["pan", "pot", "don't"]).define("pan") == ENGLISH.define("pan")


@pytest.mark.slow
def test_only_the_file_that_is_needed_is_read_and_only_when_asked():
    program = """
import sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from spell_lode_widget import SpellLode, Lexicon
SpellLode(seed=1, save=False).hint()
Lexicon.default().define("wolf")
"""
    opened = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert re.findall(r"definitions.(\w)\.txt", opened) == ["w"]


def test_a_board_is_answered_from_its_own_list():
    board = SpellLode(lexicon=Lexicon({"lode": "ours"}), save=False)
    reply = board._session.answer({"id": "1", "kind": "define", "text": "LODE"})
    assert reply["result"] == {"definition": "ours"}


@pytest.mark.parametrize("make", [Lexicon, Assignment])
def test_a_definition_past_the_limit_is_refused(make):
    with pytest.raises(LexiconError, match="'lode' has 2,001 characters, and the limit is 2,000"):
        make({"lode": TOO_LONG})


def test_so_is_one_in_a_file(tmp_path):
    (path := tmp_path / "list.txt").write_text(f"gem: a jewel\nlode: {TOO_LONG}", "utf-8")
    with pytest.raises(LexiconError, match="the limit is 2,000"):
        Lexicon.load(path)


def test_a_record_with_a_longer_definition_opens_whole(tmp_path):
    Record.of(lode.new_game(lexicon=Lexicon({"lode": "short"}))).save(path := tmp_path / "a.json")
    path.write_text(path.read_text("utf-8").replace('"short"', json.dumps(TOO_LONG)), "utf-8")
    assert Record.from_code(Record.load(path).code).lexicon.define("lode") == TOO_LONG
