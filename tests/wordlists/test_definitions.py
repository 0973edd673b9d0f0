"""What can be checked of every shipped definition: coverage, length, circles and vocabulary."""

import re
from string import ascii_lowercase

import pytest

from spell_lode_widget.core.shipped import shipped_lines
from wordlists.define import listed
from wordlists.plain import read_entries
from wordlists.word_forms import mentions, regular_forms, relative_in

LABEL = re.compile(r"(?:plural of|past form of|-er form of|-est form of|from) (\w+): ")
WORDS = listed("en-1")
FAMILIAR = listed("common-1", "familiar-1", "planted-1")
THEMES = "animals any body clothes food home music nature school sports travel"
EVERYDAY = (
    FAMILIAR
    | listed(*(f"themes/{theme}" for theme in THEMES.split()))
    | {word for word in WORDS if len(word) <= 3}
)


@pytest.fixture(scope="module")
def definitions():
    lines = (line for letter in ascii_lowercase for line in shipped_lines(f"definitions/{letter}"))
    pairs = (line.split(": ", 1) for line in lines)
    return {word: text for words, text in pairs for word in words.split()}


@pytest.fixture(scope="module")
def written():
    """Each entry's senses in the sources, without their marks."""
    return {
        word: [
            text
            for sense in entry.common + entry.rarer
            if (text := re.sub(r"^(<\w+(, )?)?~?", "", sense))
        ]
        for word, entry in read_entries().items()
    }


def senses(definition):
    return LABEL.sub("", definition).split("; also, ")


def test_every_word_of_the_list_has_a_definition(definitions):
    assert definitions.keys() == WORDS
    assert max(map(len, definitions.values())) <= 300


def test_no_definition_contains_its_own_word(definitions):
    assert [word for word, text in definitions.items() if mentions(text, word)] == []


def test_every_everyday_word_and_every_entry_is_shipped_with_plain_senses(definitions, written):
    def is_plain(word):
        sources = (word, *LABEL.findall(definitions[word]))
        plain = {sense for source in sources for sense in written.get(source, ())}
        return plain.issuperset(senses(definitions[word]))

    assert sorted(word for word in EVERYDAY | written.keys() if not is_plain(word)) == []


def test_a_word_has_at_most_two_plain_senses_of_at_most_twelve_words(definitions, written):
    assert [word for word in EVERYDAY if len(senses(definitions[word])) > 2] == []
    assert [text for texts in written.values() for text in texts if len(text.split()) > 12] == []


def test_a_plain_sense_does_not_lean_on_its_words_root(written):
    circles = [word for word, texts in written.items() if relative_in(" ".join(texts), word)]
    assert circles == []


def test_no_two_words_are_defined_only_by_each_other(definitions):
    only = {word: re.sub("^(to|an?) ", "", text) for word, text in definitions.items()}
    assert [word for word, other in only.items() if only.get(other) == word] == []


def test_everyday_words_are_defined_in_everyday_words(definitions):
    parts = ("noun", "verb", "adj")
    forms = {form for word in EVERYDAY for part in parts for form in regular_forms(word, part)}
    known = EVERYDAY | forms | {"a"}
    hard = {
        (word, used)
        for word in EVERYDAY
        for sense in senses(definitions[word])
        for used in re.findall(r"\b[a-z]+\b", sense.replace("'s", ""))  # names have capitals
        if used not in known
    }
    assert hard == set()


def test_no_definition_ends_in_a_fragment_or_a_latin_name(definitions):
    fragment = re.compile(r":|--|\bgenus [A-Z]|[,;] *$")
    assert [
        word for word, text in definitions.items() if fragment.search(LABEL.sub("", text))
    ] == []


def test_a_word_that_can_be_offered_has_no_unsuitable_sense(definitions):
    unfit = re.compile(
        r"\b(sexual (?!repro)|penis|vagina|erotic|prostitut|copulat|offensive term|slang terms? for"
        r"|marijuana|cocaine|narcotic|buttocks|drunkard|insane|intoxicat)"
    )
    offered = WORDS - listed("withheld")
    assert sorted(word for word in offered if unfit.search(definitions[word])) == []
