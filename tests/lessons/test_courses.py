"""Every shipped lesson, walked with right answers and with wrong ones."""

import pytest

from spell_lode_widget.gamekit.coach import Mistake
from spell_lode_widget.games import GAMES
from spell_lode_widget.lessons.catalogue import lessons_of, shipped_file, shipped_lesson
from spell_lode_widget.lessons.model import Answer
from spell_lode_widget.lessons.reading import read_file

NAMES = [name for course in GAMES for name in lessons_of(course)]


def verdict(name, step, draft):
    return shipped_lesson(name).steps[step - 1].task.verdict(draft)


def tries(lesson, step):
    """All that a pupil is likely to send for a step."""
    coach, view = lesson.game.teaching.coach, step.view
    if step.task.kind == "question":
        return [str(n) for n in range(len(step.task.choices))]
    if step.task.kind == "pick":
        return lesson.game.grid(view).cells
    moves = coach.moves(view, step.task.verb)
    return [*(draft for move in moves for draft in coach.drafts(view, move)), "nonsense"]


def test_every_lesson_file_is_in_a_course():
    folder = shipped_file("lode/clues").parents[3]
    files = folder.glob("*/teaching/course/*.toml")
    assert {f"{file.parents[2].name}/{file.stem}" for file in files} == set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_each_right_move_passes_and_is_one_that_the_rules_accept(name):
    lesson = shipped_lesson(name)
    for step in lesson.steps:
        assert len(step.task.right) >= step.task.needed > 0
        for answer in step.task.right:
            for draft in answer.drafts:
                assert step.task.verdict(draft).name == answer.name
            if step.task.kind == "move":
                move = lesson.game.move_for(step.view, answer.drafts[0])
                moves = step.state.play(move).moves
                assert answer.after.moves[: len(moves)] == moves


@pytest.mark.parametrize("name", NAMES)
def test_each_step_can_be_got_wrong_and_then_says_why(name):
    lesson = shipped_lesson(name)
    for step in lesson.steps:
        verdicts = map(step.task.verdict, tries(lesson, step))
        reasons = {each.reason.text for each in verdicts if isinstance(each, Mistake)}
        assert reasons, step.say
        assert not [reason for reason in reasons if "the step again" in reason], step.say


@pytest.mark.parametrize("name", NAMES)
def test_each_step_has_its_own_hint_and_explanation(name):
    for step in read_file(shipped_file(name))["steps"]:
        assert {"hint", "why"} <= step.keys(), step["say"]


@pytest.mark.parametrize(
    ("name", "step", "drafts"),
    [
        ("lode/words", 1, ["spell gold", "word a1 b1 c1 d1"]),
        ("lode/words", 2, ["spell star", "spell team"]),
        (
            "spellosion/first-word",
            2,
            ["place c5=c d5=a e5=t", "place e5=c f5=a g5=t", "place e4=c e5=a e6=t"],
        ),
    ],
)
def test_any_right_answer_passes(name, step, drafts):
    assert all(isinstance(verdict(name, step, draft), Answer) for draft in drafts)


@pytest.mark.parametrize(
    ("name", "step", "draft", "reason"),
    [
        ("lode/digging", 1, "d2", "Right column"),
        ("lode/digging", 1, "a5", "Right row"),
        ("lode/flags", 1, "flag a8", "No clue touches that tile"),
        ("lode/flags", 1, "dig h2", "This step wants a flag"),
        ("lode/words", 1, "word a1 b1 c1", "too short"),
        ("lode/words", 1, "word a1 b1 c1 b3", "Your path jumps"),
        ("lode/words", 1, "word d1 c1 b1 a1", "not in the word list"),
        ("lode/words", 2, "spell mole", "faded tile"),
        ("lode/hearts", 2, "spell mine", "That earns 1 heart. You need 2."),
        ("spellosion/first-word", 2, "place a1=c b1=a c1=t", "must cover the star"),
        ("spellosion/first-word", 2, "place e5=c f6=a", "one row"),
        ("spellosion/first-word", 2, "place e5=c f5=v", "does not spell a word"),
        ("spellosion/secret", 4, "guess vole", "HOME"),
    ],
)
def test_a_mistake_gets_its_own_reason(name, step, draft, reason):
    assert reason in verdict(name, step, draft).reason.text


def test_the_first_pattern_praises_only_the_tile_that_it_proves():
    task = shipped_lesson("lode/patterns").steps[0].task
    assert [answer.name for answer in task.right] == ["dig c3"]
    assert "yellow" in task.verdict("dig a3").reason.text
