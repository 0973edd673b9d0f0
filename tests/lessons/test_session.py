"""What a lesson's board asks of Python: to keep progress, to deal puzzles, to run the sandbox."""

import pytest

from spell_lode_widget import Lesson, best_scores, history
from spell_lode_widget.storage.store import home_store


def ask(lesson, kind, **fields):
    return lesson._session.answer({"id": "1", "kind": kind, **fields})


def report(lesson, **fields):
    """Tell Python of three steps, as a board does."""
    name = lesson.progress[0].lesson
    return ask(lesson, "stars", **{"name": name, "edition": "", "stars": [None] * 3} | fields)


def mark(lesson, step, stars):
    return report(lesson, stars=[stars if n == step else None for n in range(3)])


def standing(lesson):
    row = lesson.progress[0]
    return row.done, row.steps, row.score, row.out_of


def test_progress_outlasts_its_widget_and_the_first_go_counts():
    lesson = Lesson("lode/digging")
    for step, stars in ((0, 2), (1, 1), (1, 2)):
        mark(lesson, step, stars)
    assert standing(Lesson("lode")) == (2, 3, 3, 6)
    report(lesson, restarts=1)
    assert standing(Lesson("lode")) == (0, 3, 0, 6)


def test_a_mistake_still_costs_its_star_after_a_reload():
    report(Lesson("lode/digging"), helped=[True, False, False])
    report(Lesson("lode/digging"), stars=[2, 2, None])
    assert standing(Lesson("lode/digging")) == (2, 3, 3, 6)


def test_a_board_that_missed_a_restart_does_not_bring_the_old_stars_back():
    one, other = Lesson("lode/digging"), Lesson("lode/digging")
    report(one, stars=[1, None, None], restarts=1)
    report(other, stars=[2, 2, 2])
    assert standing(other) == (1, 3, 1, 6)


def test_a_presenter_neither_sees_nor_changes_anyones_stars():
    mark(Lesson("lode/digging"), 0, 2)
    presenter = Lesson("lode/digging", presenter=True)
    assert standing(presenter) == (0, 3, 0, 6)
    report(presenter, stars=[0, 0, 0])
    assert standing(Lesson("lode/digging")) == (1, 3, 2, 6)


def quiz(*changes):
    """Three questions, the first two on one board."""
    board = {"board": {"seed": 1, "deal": "classic"}}
    steps = [
        {"say": f"Question {n}", "choices": ["yes", "no"], "answer": "yes"} | start | change
        for n, (start, change) in enumerate(zip([board, {}, board], changes, strict=True))
    ]
    return {"title": "Quiz", "game": "lode", "steps": steps}


@pytest.mark.parametrize(
    ("edited", "left"),
    [
        (quiz({}, {"answer": "no"}, {}), [2, None, 0]),
        (quiz({"say": "Another question"}, {}, {}), [None, 1, 0]),
        (quiz({"board": {"seed": 2}}, {}, {}), [None, None, 0]),
        (quiz({"hint": "Think."}, {"why": "Because."}, {}), [2, 1, 0]),
        (quiz({}, {}, {}) | {"steps": quiz({}, {}, {})["steps"][::-2]}, [0, 2]),
    ],
    ids=["answer", "question", "board", "explanations", "order"],
)
def test_an_edited_step_loses_its_stars_and_the_others_keep_theirs(edited, left):
    report(Lesson(quiz({}, {}, {})), stars=[2, 1, 0])
    assert ask(Lesson(edited), "sync")["screen"]["stars"]["Quiz "]["stars"] == tuple(left)


def test_stars_of_the_first_format_are_kept_until_their_step_is_edited():
    home_store().keep_progress("Quiz", {"stars": [2, 2, 2], "edition": ""})
    assert standing(Lesson(quiz({}, {}, {}))) == (3, 3, 6, 6)
    assert standing(Lesson(quiz({}, {}, {"answer": "no"}))) == (2, 3, 4, 6)


def test_progress_is_in_no_trait_and_touches_no_game_or_best_score(home):
    lesson = Lesson("lode/digging")
    traits = lesson.get_state()
    mark(lesson, 0, 2)
    assert lesson.get_state() == traits
    assert [folder.name for folder in home.iterdir()] == ["progress"]
    assert (len(history()), any(best_scores().values())) == (0, False)


def test_without_saving_nothing_is_written(home):
    lesson = Lesson("lode/digging", save=False)
    mark(lesson, 0, 2)
    assert (standing(lesson), list(home.iterdir())) == ((1, 3, 2, 6), [])


def test_a_folder_that_cannot_be_written_gives_a_warning_and_the_lesson_goes_on(home):
    (home / "progress").touch()
    lesson = Lesson("lode/digging")
    assert "not being saved" in mark(lesson, 0, 2)["screen"]["warning"]
    assert standing(lesson) == (1, 3, 2, 6)


def test_more_puzzles_come_from_the_next_seed():
    lesson = Lesson("lode/best-word", seed=7)
    reply = ask(lesson, "puzzles", name="lode/best-word", difficulty="normal")
    assert reply["result"]["edition"] == "normal, seed 8"


def build(lesson, name, *acts):
    for act, fields in acts:
        reply = ask(lesson, "sandbox", name=name, act=act, **fields)
        assert reply["ok"], reply
    made = {}
    exec(reply["result"]["code"], made)
    assert made["state"] == lesson.state
    return made["state"]


def test_a_minefield_built_by_hand_comes_back_as_code():
    state = build(
        Lesson("lode/sandbox"),
        "lode/sandbox",
        ("use", {"tool": "mine", "text": "a2"}),
        ("type", {"field": "letters", "text": "Wolf"}),
        ("use", {"tool": "letters", "text": "a1"}),
        ("move", {"text": "dig a1"}),
    )
    assert (state.layout[0][:4], state.view().clues) == ("wolf", {"a1": 1})


def test_orbs_placed_by_hand_pop_and_come_back_as_code():
    state = build(
        Lesson("spellosion/sandbox"),
        "spellosion/sandbox",
        *[("use", {"tool": "rival", "text": "e5"})] * 3,
        ("move", {"text": "play e5 across at"}),
    )
    assert state.view().owners == dict.fromkeys(["e4", "d5", "e5", "f5", "e6"], 0)


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [("rack", "zzz", "A rack has 7"), ("secret", "qqqq", "qqqq"), ("letters", "a1", "A to Z")],
)
def test_a_wrong_entry_is_refused_and_the_sandbox_is_as_it_was(field, text, reason):
    lesson = Lesson("spellosion/sandbox")
    before = lesson.state
    reply = ask(lesson, "sandbox", name="spellosion/sandbox", act="type", field=field, text=text)
    assert reason.lower() in reply["reason"].lower()
    assert lesson.state == before
