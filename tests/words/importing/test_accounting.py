"""Every piece of the input ends up as an entry, as a definition, or skipped with a reason."""

import json
import re
from collections import Counter
from itertools import count, product
from random import Random

import pytest

from spell_lode_widget import Lexicon
from spell_lode_widget.core.errors import LexiconError
from spell_lode_widget.words.importing import read_list

# Each {} becomes a word that is used once, so that its loss cannot be hidden by another.
LINES = [
    *["{}", "{}", "1. {}", "- **{}**", "{} {}", "{} {} {} {} {} {} {}.", "", "# {}", "{}:", "Z{}"],
    *["{}, {}", "{},{},{}", "{};{} {}", "{}\t{} {}", "{} | {}, {}", '{},"{}, {}"', '"{}', ",{}"],
    *["{} - {} {}", "{}: {}, {}", "{}///{}", "{}, {} and {} = {}", "{} -{}", "{} a {} {}", "{}\t"],
    *["{} ({})", "{} ({} {})", "{} (-{}, -{}", "{} / {}", "[{}](/{})", "{} [{}] - {}", "{}2"],
    *["Word,Meaning", "Word,{},Notes", "Week 1: {}, {}", "{} ({} {}): {}", "7,{},{} - {},{}"],
    *["same - {} {}", "same,{} {}", "{}-{} - {}", "42\t{} {} {}", "{} - {}, {} - {}", "{}  {}"],
]
MARKED = re.compile("q[bcdfg]{4}")


def unique_words():
    return ("q" + "".join(letters) for letters in product("bcdfg", repeat=4))


def random_text(dice):
    """Mostly lines of one shape, as a real list is, and others among them."""
    words, usual = unique_words(), dice.choice(LINES)
    lines = [dice.choice([usual, dice.choice(LINES)]) for _ in range(dice.randint(1, 8))]
    return re.sub("{}", lambda _: next(words), "\n".join(lines))


def random_json(dice):
    words = unique_words()

    def value(depth):
        kind = dice.randrange(3 if depth == 3 else 0, 6) if depth else 0
        if kind < 3:
            return " ".join(next(words) for _ in range(dice.choice([1, 1, 1, 3])))
        items = [value(depth - 1) for _ in range(dice.randint(0, 3))]
        keys = (dice.choice(["word", "words", "meaning", next(words)]) for _ in count())
        return items if kind == 3 else dict(zip(keys, items, strict=False))

    return json.dumps(value(3))


def check_accounted(text, kept, skipped):
    assert all(skip.reason for skip in skipped)
    found = " ".join([*kept, *(skip.text for skip in skipped)]).lower()
    assert not Counter(MARKED.findall(text)) - Counter(MARKED.findall(found)), text


@pytest.mark.parametrize("tries", [100, pytest.param(30_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ["list.txt", "list.csv", "list.json", None])
def test_nothing_is_lost_from_a_list_that_is_not_refused(tmp_path, name, tries):
    dice, read = Random(tries), 0
    for _ in range(tries):
        text = random_json(dice) if name == "list.json" else random_text(dice)
        column = dice.choice([None, None, None, "all", 1, 2, "Word"])
        try:
            found = read_list(text.encode() if name else text, name=name, column=column)
            kept = [part for entry in found.entries for part in (entry.text, entry.definition)]
            check_accounted(text, kept, found.skipped)
            read += 1
            if name:
                (tmp_path / name).write_text(text, "utf-8")
                words = Lexicon.load(tmp_path / name, column=column)
                check_accounted(text, [*words, *words.definitions.values()], words.skipped)
        except LexiconError:
            continue
    assert read > tries / 3


def test_a_column_of_weeks_is_not_also_one_of_definitions():
    found = read_list("Word,Meaning\nWeek 1: cat, dog", column=2)
    assert [(entry.text, entry.definition) for entry in found.entries] == [("dog", "")]
    assert "Week 1: cat" in [skip.text for skip in found.skipped]
