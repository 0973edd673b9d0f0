"""Lessons that a teacher writes, in a file or in Python."""

from xml.etree import ElementTree

import pytest

from spell_lode_widget import Lesson, LessonError
from spell_lode_widget.lessons.syllabus import Syllabus
from tests.lode.boards import QUARRY

FILE = """title = "Café"
game = "lode"

[[steps]]
board = { seed = 7, deal = "no-guess" }
say = "Dig a safe tile."
move = "dig"
goal = "safe"
"""


def lesson(*steps, **fields):
    first = {"board": {"layout": QUARRY}, "say": "Dig a1.", "move": "dig a1"}
    return {"title": "Mine", "game": "lode", "steps": [first, *steps]} | fields


def loaded(source):
    [only] = Syllabus.of(source).lessons()
    return only


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_opens_however_it_was_saved(tmp_path, encoding, line_end):
    (tmp_path / "mine.toml").write_bytes(FILE.replace("\n", line_end).encode(encoding))
    assert Lesson(tmp_path / "mine.toml").progress[0].title == "Café"


def test_a_copy_of_a_shipped_lesson_teaches_the_same_and_is_never_overwritten(tmp_path):
    path = Lesson.copy("lode/clues", tmp_path / "mine.toml")
    assert [step.task for step in loaded(path).steps] == [
        step.task for step in loaded("lode/clues").steps
    ]
    with pytest.raises(LessonError, match="exists already"):
        Lesson.copy("lode/flags", path)


def test_a_step_with_no_board_goes_on_from_the_last_answer():
    second = loaded(lesson({"say": "Spell.", "move": "spell minerals"})).steps[1]
    assert second.state.moves == ("dig a1",)
    assert second.task.right[0].after.score == 180


def test_a_lesson_can_add_words_to_the_list():
    backwards = {"say": "Spell.", "move": "spell slarenim"}
    assert loaded(lesson(backwards, words=["slarenim"])).steps[1].task.right[0].after.score == 180


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ({"move": "spell zebra"}, "No path of open, unused tiles spells ZEBRA"),
        ({"move": "spell", "goal": "9999 points"}, "No move here reaches the goal"),
        ({"move": "finish", "setup": "dig a1"}, "'dig a1' in \"setup\" is refused"),
        ({"pick": "z9"}, "The board has no 'z9'"),
        ({"pick": "a1", "wrong": {"a1": "No."}}, "it is a right answer"),
        ({"choices": ["yes", "no"], "answer": "maybe"}, '"answer" must be'),
        ({"pick": "a1", "move": "finish"}, "at most one task"),
        ({"pick": "a1", "hnit": "Look."}, 'Did you mean "hint"'),
        ({"pick": "a1", "board": {"layout": ["abc"]}}, "layout"),
    ],
)
def test_an_unsolvable_step_is_refused_with_its_number_and_the_reason(step, reason):
    with pytest.raises(LessonError, match=r"^Your lesson, step 2: ") as refusal:
        Lesson(lesson({"say": "Try.", **step}))
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (FILE.replace('"dig"', '"finish"'), r"mine.toml, step 1: 'finish' cannot be played"),
        (FILE.replace('"Café"', "“Café”"), r"mine.toml.*line 1.*straight quotes"),
        (f"format = 2\n{FILE}", r"mine.toml: It has format 2. Update"),
        ("", r'mine.toml: "title"'),
    ],
)
def test_a_refusal_names_the_file(tmp_path, text, reason):
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    with pytest.raises(LessonError, match=reason):
        Lesson(tmp_path / "mine.toml")


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(LessonError, match='Did you mean "lode/clues"'):
        Lesson("lode/clue")


def test_a_lessons_words_stay_text_in_its_picture():
    data = lesson(title="<b>Title</b>")
    data["steps"][0]["say"] = "<script>alert(1)</script> & more"
    bundle, _ = Lesson(data)._repr_mimebundle_()
    picture = ElementTree.fromstring(bundle["image/svg+xml"])
    assert "<script>alert(1)</script>" in "".join(picture.itertext())
    assert not [element for element in picture.iter() if element.tag.endswith(("script", "}b"))]
