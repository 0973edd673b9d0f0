import pytest

from spell_lode_widget.display.markup import spans
from spell_lode_widget.lessons.loader import load
from tests.display.markup_cases import CASES, tagged


@pytest.mark.parametrize(("text", "expected"), CASES.items())
def test_only_bold_italics_and_web_links_are_markup(text, expected):
    assert "".join(tagged(words, **vars(style)) for words, style in spans(text)) == expected


def test_a_links_address_lights_no_cell():
    say = "Dig **c3**. [Why?](https://example.org/a1)"
    step = {"board": {"seed": 7}, "say": say, "hint": say, "move": "dig c3"}
    [read] = load({"title": "Links", "game": "lode", "steps": [step]}, "Mine").steps
    assert list(read.drawing.marks) == list(read.hint.marks) == ["c3"]
