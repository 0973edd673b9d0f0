"""Lists as people type them."""

import pytest

from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.spelling import Skipped

WORDS = ("lode", "cafe", "gem", "seam")
DEFINITIONS = {"lode": "a vein of ore", "cafe": "a small, cosy place", "gem": "a jewel"}

LISTS = {
    "one a line": "lode\ncafé\ngem\nseam",
    "any case": "LODE\nCafé\ngem\nSeaM\n",
    "capitals": "Lode\nCafé\nGem\nSeam\n",
    "double spaced": "Lode\n\nCafé\n\nGem\n\nSeam\n",
    "blank rows and indents": "\n\n  lode \n\n\tcafé\n gem\xa0\n\n\nseam\n",
    "commas": "lode, café,gem , seam.",
    "commas and an and": "lode, café, gem and seam",
    "wrapped commas": "lode, café, gem,\nseam",
    "semicolons": "lode; café; gem; seam",
    "tabs": "lode\tcafé\tgem\tseam",
    "spaced out": "lode    café    gem\nseam",
    "quotes": "“lode”, 'café', \"gem\", seam",
    "a stray quote": '"lode\ncafé\ngem\nseam',
    "numbers": "1. lode\n2) café\n(3) gem\n4 seam",
    "tight numbers": "1.lode\n2-café\n3: gem\n10 - seam",
    "numbers and tabs": "1.\tlode\n2.\tcafé\n3.\tgem\n4.\tseam",
    "numbers on one line": "1. lode 2. café 3. gem 4. seam",
    "letters and numerals": "a) lode\nb. café\niii. gem\n(iv) seam",
    "bullets": "- lode\n* café\n• gem\n☐ seam",
    "bullets from Word": "\uf0b7\tlode\no\tcafé\n\uf0a7\tgem\nseam",
    "markdown": "```text\n# Mining\n- [ ] **lode**\n- [x] café\n- gem*\n- seam\n```",
    "pasted from the web": "lo\xadde\n\u200bcafe\u0301\ngem\nseam",
    "asides": "lode (n.)\ncafé [noun]\ngem(n)\nseam",
    "a title": "Week 3 spelling words\nlode\ncafé\ngem\nseam",
    "a title with a comma": "Class 4B, autumn term\n\nlode\ncafé\ngem\nseam",
    "a title set apart": "Mining\n\nLode\nCafé\nGem\nSeam",
    "an underlined title": "MINING\n======\nLODE\nCAFÉ\nGEM\nSEAM",
    "a title over numbers": "Mining\n1. Lode\n2. Café\n3. Gem\n4. Seam",
    "a title and a header": "Week 3 - Mining\nWord\nlode\ncafé\ngem\nseam",
    "headings": "Mining\nlode\ncafé\n\nBonus\ngem\nseam",
    "headings with colons": "Easy:\nlode\ncafé\nHard:\ngem\nseam",
    "labelled lines": "Monday: lode, café\nWeek 2: gem, seam",
    "an introduction": "Words to learn: lode, café, gem, seam",
    "a worksheet": "Name: ______\nTeacher: Mrs Oak\nlode\ncafé\ngem\nseam\nGood luck to you all!",
}


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize("style", LISTS)
def test_a_list_gives_its_words_however_it_is_typed(read, style, name):
    found = read(LISTS[style], name)
    assert found.words == WORDS
    assert found.definitions == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_list_gives_its_words_however_it_is_saved(read, encoding):
    assert read("lode\r\ncafé\r\ngem\r\nseam\r\n".encode(encoding)).words == WORDS


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "line",
    [
        "{} - {}",
        "{}: {}",
        "{} – {}",
        "{}—{}",
        "{} = {}",
        "{}- {}",
        "{}\t{}",
        "{}, {}",
        "{}     {}",
        "{} ({})",
        "1. {} (n.): {}",
        "• **{}** - {}",
    ],
)
def test_a_definition_may_follow_its_word(read, line, name):
    text = "\n".join(line.format(*pair) for pair in DEFINITIONS.items())
    found = read(f"Our mining words\n{text}\nseam", name)
    assert found.words == WORDS
    assert found.definitions == DEFINITIONS


def test_everything_left_out_is_reported_with_its_line_and_reason(read):
    found = read("ore\nlode\nrock salt\n\nwell-known\nx\n42\nLode\ngem")
    assert found.skipped == (
        Skipped(3, "rock salt", "is more than one word"),
        Skipped(5, "well-known", "has something other than the letters a to z"),
        Skipped(6, "x", "is not 2 to 24 letters long"),
        Skipped(7, "42", "has no letters"),
        Skipped(8, "Lode", "repeats line 2"),
    )


def test_a_sentence_with_a_comma_gives_no_words(read):
    assert read("Hello, here are the words for this week.\nlode\ncafé\ngem\nseam").words == WORDS


def test_a_heading_is_reported(read):
    assert read("Mining\n\nlode\ngem\nseam").skipped == (
        Skipped(1, "Mining", "looks like a heading"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "February\nlode\ngem",
        "Christmas\neverybody\neven\nbreak",
        "word\nwork\nworm\nworld",
        "Word\nWork\nWorm\nWorld",
        "spelling\nreading\nwriting",
        "February\nbusy\nbuild\n\nEaster\nearly\nearth",
        "lode\nLondon\ngem\nseam",
        "Monday, Tuesday, Wednesday\nThursday, Friday, Saturday",
        "word, work, world",
        "word, work, world\nworm, worth, worse",
        "look, cover, write\nnumber, sentence, group",
        "name\ndate\nterm\nword\ntotal",
        "words, list, term, gem, ore",
    ],
)
def test_words_that_resemble_headings_are_kept(read, text):
    assert read(text).words == tuple(text.lower().replace(",", "").split())


@pytest.mark.parametrize(
    "text", ["lode, rock salt, gem", "lode, gem, rock salt\nseam, ore, vein\npit, coal, slate"]
)
def test_a_phrase_among_commas_is_reported_and_not_taken_for_a_definition(read, text):
    found = read(text)
    assert [skip.text for skip in found.skipped] == ["rock salt"]
    assert found.definitions == {}


def test_a_list_after_an_unknown_label_is_too_like_a_definition_to_guess(read):
    with pytest.raises(LexiconError, match=r"line 1: 'cat, dog' could be .* line of its own"):
        read("Pets: cat, dog\nFruit: fig, plum")


def test_synonyms_among_definitions_are_a_definition(read):
    found = read("big: large, huge\nlode: a vein of ore\ngem: a jewel")
    assert found.definitions["big"] == "large, huge"


def test_single_spaces_divide_a_list_that_is_one_line(read):
    assert read("lode gem seam").words == ("lode", "gem", "seam")
    with pytest.raises(LexiconError, match=r"is more than one word\. Put one word on each line"):
        read("lode gem seam\nore pit coal")
