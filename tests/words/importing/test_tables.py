"""Tables as spreadsheets save them."""

import pytest

from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.spelling import Skipped

DEFINITIONS = {"lode": "a vein of ore", "gem": "a hard, bright stone", "seam": "a layer of coal"}
TWO_LANGUAGES = "English,French\ngold,or\niron,fer\n"


def table(head, row):
    rows = (
        row.format(n=n, word=word, Word=word.title(), text=text)
        for n, (word, text) in enumerate(DEFINITIONS.items(), 1)
    )
    return head + "\n".join(rows)


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("", '{word},"{text}"'),
        ("", "{n};{Word};{text}"),
        ("", '"{text}",{word}'),
        ("", '{word},noun,"{text}"'),
        ("Word,Definition\n", '{word},"{text}"'),
        ("Word,Definition\n", "{word},{text}"),
        ("word,meaning\n", '"{word}", "{text}"'),
        ("sep=;\nWord;Definition\n", "{word};{text}"),
        ("Animal;What it is\n", "{word};{text}"),
        ("mineral;description\n", "{word};{text}"),
        ("#\tSpelling word\tSentence\tMeaning\n", "{n}\t{word}\tDig for it.\t{text}"),
        ("Term;Word;Clue\n", "Autumn;{Word};{text}"),
        ("Mining;;\n;;\nNo.;Word;Definition\n", "{n};{Word};{text}"),
        ("Spelling words;Week 3\nTeacher;Oak\nWord;Definition\n", "{word};{text}"),
        ("# exported today\nWord;Definition;Learned\n", "{word};{text};yes"),
        ("Word;Definition\n", "{word};{text}\nWord;Definition"),
        ("| Word | Meaning |\n|---|---|\n", "| {word} | {text} |"),
    ],
)
def test_a_table_gives_its_words_and_definitions(read, head, row):
    found = read(table(head, row), "list.csv")
    assert found.words == tuple(DEFINITIONS)
    assert found.definitions == DEFINITIONS


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("word,extra\n", "{word},x{n}"),
        ("mineral,uses\n", "{word},{n}"),
        ("Word,Sentence\n", "{word},We dug for the {word}."),
        ("Week,Mineral\n", "Week {n},{word}"),
        ("", "Week {n},{word}"),
        ("", ",,{word},,"),
    ],
)
def test_other_columns_give_neither_words_nor_definitions(read, head, row):
    found = read(table(head, row), "list.csv")
    assert found.words == tuple(DEFINITIONS)
    assert found.definitions == {}


def test_a_first_row_in_capitals_is_no_header_if_it_defines_a_word(read):
    assert read("LODE\tA VEIN\ngem\ta jewel\nseam\ta layer", "list.tsv").words[0] == "lode"


def test_what_surrounds_a_table_is_reported(read):
    text = 'Mining,,\nWord,Meaning,Score\nlode,"a vein\nof ore",2\n,a jewel,1\nTotal,,3'
    found = read(text, "list.csv")
    assert found.definitions == {"lode": "a vein of ore"}
    assert found.skipped == (
        Skipped(1, "Mining", "is above the header"),
        Skipped(2, "Word, Meaning, Score", "is the header"),
        Skipped(3, "2", "is in column 3, which was not read"),
        Skipped(5, "a jewel, 1", "has nothing in the column of words"),
        Skipped(6, "Total, 3", "is a total"),
    )


def test_a_column_left_out_without_a_header_is_reported(read):
    assert read("dig,verb\nlode,noun", "list.csv").skipped == (
        Skipped(1, "verb", "is in column 2, which was not read"),
        Skipped(2, "noun", "is in column 2, which was not read"),
    )


def test_words_under_an_unknown_header_are_reported(read):
    found = read("Word,Challenge\nlode,mineral\ngem,crystal", "list.csv")
    assert found.words == ("lode", "gem")
    assert Skipped(2, "mineral", "is in column 2, which was not read") in found.skipped


def test_a_few_definitions_are_enough(read):
    found = read("lode,a vein of ore\ngem,\nseam,\npit,", "list.csv")
    assert found.words == ("lode", "gem", "seam", "pit")
    assert found.definitions == {"lode": "a vein of ore"}


def test_a_quote_that_never_closes_swallows_no_words(read):
    found = read('lode,"a vein of ore\ngem,a jewel\nseam,"a thin, dark layer"', "list.csv")
    assert found.words == ("lode", "gem", "seam")


def test_a_table_may_be_set_out_twice_across_the_page(read):
    found = read("Word,Meaning,Word,Meaning\nlode,vein,gem,jewel\npit,hole,,", "list.csv")
    assert found.definitions == {"lode": "vein", "gem": "jewel", "pit": "hole"}


def test_a_cell_may_hold_a_list(read):
    found = read('Week,Words\n1,"lode, gem"\n2,"seam\npit"', "list.csv")
    assert found.words == ("lode", "gem", "seam", "pit")


def test_two_columns_of_words_are_refused_with_the_cure(read):
    with pytest.raises(LexiconError) as refusal:
        read(TWO_LANGUAGES, "week-3.csv")
    assert str(refusal.value) == (
        'week-3.csv has two columns of words, "English" and "French". '
        'Choose one with column="English", or read them all with column="all".'
    )


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("gold,or\niron,fer", "column=1"),
        ("Spellings,Autumn\n\nlode,gem,seam", 'column="all"'),
        ("Rocks,Metals,Gems\nslate,tin,ruby\nflint,iron,opal", 'column="Rocks"'),
        ("gold,or,oro,a soft metal\niron,fer,hierro,a hard metal", "column=1"),
    ],
)
def test_columns_that_may_be_different_lists_are_never_mixed(read, text, cure):
    with pytest.raises(LexiconError, match=cure):
        read(text, "list.csv")


@pytest.mark.parametrize(
    ("column", "words"),
    [
        ("English", ("gold", "iron")),
        (" french", ("or", "fer")),
        (2, ("or", "fer")),
        ("all", ("gold", "or", "iron", "fer")),
    ],
)
def test_a_column_is_chosen_by_header_or_number(read, column, words):
    assert read(TWO_LANGUAGES, "list.csv", column=column).words == words


def test_naming_a_column_says_which_row_is_the_header(read):
    assert read("metal,ore\ntin,cassiterite", "list.csv", column="metal").words == ("tin",)


@pytest.mark.parametrize("column", ["German", 3])
def test_a_missing_column_is_refused_with_those_there_are(read, column):
    with pytest.raises(LexiconError, match='Its columns are "English" and "French"'):
        read(TWO_LANGUAGES, "list.csv", column=column)


def test_a_header_alone_is_no_list(read):
    with pytest.raises(LexiconError, match="has no words"):
        read("Word,Definition\n", "list.csv")
