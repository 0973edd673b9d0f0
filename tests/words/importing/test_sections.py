"""A term's list, however it is kept, gives the same weeks."""

import json
import pickle

import pytest

from spell_lode_widget import Lexicon
from spell_lode_widget.words.importing import ChoiceNeeded, read_list

WEEKS = {"Week 1": ["lode", "gem", "seam"], "Week 2": ["ore", "pit"], "Week 3": ["tin", "lode"]}


def blocks(heading, line="{word}", between="\n", gap="\n\n", top=""):
    def block(name, words):
        lines = (line.format(word=word, n=n) for n, word in enumerate(words, 1))
        return heading.format(name=name) + between.join(lines)

    return top + gap.join(block(*week) for week in WEEKS.items())


KEPT = {
    "headings": blocks("{name}\n"),
    "headings with no gaps": blocks("{name}\n", gap="\n", top="Autumn spellings\n"),
    "colons": blocks("{name}:\n", "- {word}"),
    "labelled lines": blocks("{name}: ", between=", ", gap="\n"),
    "Markdown paragraphs": blocks("### {name}\n", between=", ", top="# Autumn\n\n"),
    "Markdown subheadings": blocks("## {name}\n\n### Core\n", "* {word}"),
    "Markdown tables": blocks("## {name}\n\n| Word | Note |\n|---|---|\n", "| {word} | {n} |"),
    "bold": blocks("**{name}**\n", "{n}. {word}"),
    "a rule under each": blocks("{name}\nAdding -ing\n", "{n}. {word}"),
    "definitions": blocks("{name}\n", "{word} - a thing in a mine"),
    "advice after": blocks("## {name}\n") + "\n\n## Tips\n- Practise every day\n- keep it short",
    "a row each": blocks("{name},", between=",", gap="\n"),
    "a week on each row": "\n".join(f"{n},{word}" for n, some in WEEKS.items() for word in some),
    "a Week column": "Word,Week,Level\nlode,1,a\nore,2,b\ngem,1,b\ntin,3,a\nseam,1\npit,2\nlode,3",
    "merged cells": "Week;Word\n1;lode\n;gem\n;seam\n2.0;ore\n;pit\n3;tin\n;lode",
    "counted columns": "Week,Word 1,Word 2,Word 3\n1,lode,gem,seam\n2,ore,pit\n3,tin,lode",
    "a column each": "Week 1,Week 2,Week 3\nlode,ore,tin\ngem,pit,lode\nseam,,",
    "columns in two bands": "Week 1,Week 2\nlode,ore\ngem,pit\nseam,\n\nWeek 3,Week 4\ntin,\nlode,",
    "two header rows": "Week 1,,Week 2,,Week 3,\n"
    + "Word,Meaning," * 3
    + "\nlode,a vein,ore,a rock,tin,a metal\ngem,a jewel,pit,a hole,lode,a vein\nseam,a layer",
    "JSON": json.dumps(WEEKS),
    "JSON objects": json.dumps([{"Week": n, "words": w} for n, w in enumerate(WEEKS.values(), 1)]),
}


@pytest.mark.parametrize("style", KEPT)
def test_each_week_is_a_section(tmp_path, style):
    (path := tmp_path / "term.txt").write_text(KEPT[style], "utf-8")
    words = Lexicon.load(path)
    assert words.sections == pickle.loads(pickle.dumps(words)).sections == WEEKS
    assert set(words) == {word for week in WEEKS.values() for word in week}


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        (
            "Lesson 1\n1. lode\n2. gem\nChallenge\n3. seam\n\nLesson 2\n1. ore\nChallenge\n2. pit",
            {"Lesson 1": "lode gem seam", "Lesson 2": "ore pit"},
        ),
        (
            "Lesson 1\nlode\ngem\nChallenge\nseam\n\nLesson 2\nore\nChallenge\npit",
            {"Lesson 1": "lode gem seam", "Lesson 2": "ore pit"},
        ),
        (
            "Autumn\nWeek 1: ore, gem\nWeek 2: pit, tin\n\nSpring\nWeek 1: coal, iron",
            {
                "Autumn: Week 1": "ore gem",
                "Autumn: Week 2": "pit tin",
                "Spring: Week 1": "coal iron",
            },
        ),
        (
            "Term,Week,Word\nFall,1,ore\nSpring,1,tin",
            {"Fall: Week 1": "ore", "Spring: Week 1": "tin"},
        ),
        (
            "Semaine 1\nchat\nchien\nSemaine 2\nlune",
            {"Semaine 1": "chat chien", "Semaine 2": "lune"},
        ),
        ("Rocks:\nslate\nflint\nMetals:\ntin", {"Rocks": "slate flint", "Metals": "tin"}),
        ("ore\ngem\n\nWeek 2\npit\ntin", {"Before Week 2": "ore gem", "Week 2": "pit tin"}),
        (
            "Words:\nore\ngem\n\nPhrases:\nby the way\nin the end",
            {"Words": "ore gem", "Phrases": "by the way in the end"},
        ),
        ("ore\ngem", {}),
    ],
)
def test_headings_of_any_kind_make_sections(text, sections):
    found = read_list(text).sections
    assert {name: " ".join(e.text for e in some) for name, some in found.items()} == sections


def test_one_section_is_a_list_of_its_own():
    term = read_list("Week 1\nore\n2nd go\n\nWeek 2\nFebruary - a month\nore\n4th go")
    week = term.section(" week 2")
    assert (week.name, [entry.text for entry in week.entries]) == ("Week 2", ["February", "ore"])
    assert [skip.text for skip in week.skipped] == ["4th go"]
    with pytest.raises(ChoiceNeeded, match='Its sections are "Week 1" and "Week 2"'):
        term.section("Week 3")


def test_a_line_that_could_be_either_is_asked_about():
    text = "Christmas\neverybody\neven\nbreak"
    ((doubt),) = read_list(text).doubts
    assert (doubt.line, doubt.text, doubt.is_heading) == (1, "Christmas", False)
    assert list(read_list(text, headings={1: True}).sections) == ["Christmas"]
    assert read_list(text.replace("\n", "\n\n", 1), headings={1: False}).entries[0].line == 1


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("lode 912\ngem 407\nseam 1,088", {"lode": "", "gem": "", "seam": ""}),
        (
            "| Word | Notes |\n|---|---|\n| lode | 1 |\n\n| Rank | Word |\n|---|---|\n| a | gem |",
            {"lode": "", "gem": ""},
        ),
        (
            "lode\tUK [ləʊd]\ta vein of ore\ngem\tUK /dʒem/\ta jewel",
            {"lode": "a vein of ore", "gem": "a jewel"},
        ),
        (
            "der Hund, die Hunde\ndas Haus, die Häuser",
            dict.fromkeys(["der Hund", "die Hunde", "das Haus", "die Häuser"], ""),
        ),
        ("der Arm, the arm\ndie Hand, the hand", {"der Arm": "the arm", "die Hand": "the hand"}),
    ],
)
def test_what_stands_beside_a_word_is_not_mistaken(text, entries):
    assert {entry.text: entry.definition for entry in read_list(text).entries} == entries
