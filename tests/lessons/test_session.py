"""What a lesson's board asks of Python: to keep progress, to deal puzzles, to run the sandbox."""

import json

import pytest

from spell_lode_widget import Lesson, best_scores, history
from spell_lode_widget.storage.store import home_store


def ask(lesson, kind, **fields):
    command = {"id": "1", "kind": kind, "revision": lesson._session.revision, **fields}
    return json.loads(json.dumps(lesson._session.answer(json.loads(json.dumps(command)))))


def stars_of(lesson):
    """The first lesson's stars, as its board has them."""
    return ask(lesson, "sync")["screen"]["stars"][lesson.progress[0].lesson]


def report(lesson, **fields):
    """Tell Python of three steps, as a board does."""
    blank = {"earned": [None] * 3, "worth": [2] * 3, "restarts": 0}
    name, owner = lesson.progress[0].lesson, ask(lesson, "sync")["screen"]["owner"]
    reply = ask(lesson, "stars", owner=owner, name=name, stars=stars_of(lesson) | blank | fields)
    assert reply["ok"], reply
    return reply


def mark(lesson, step, stars):
    return report(lesson, earned=[stars if n == step else None for n in range(3)])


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
    report(Lesson("lode/digging"), worth=[1, 2, 2])
    report(Lesson("lode/digging"), earned=[2, 2, None])
    assert standing(Lesson("lode/digging")) == (2, 3, 3, 6)


def test_a_board_that_missed_a_restart_does_not_bring_the_old_stars_back():
    one, other = Lesson("lode/digging"), Lesson("lode/digging")
    report(one, earned=[1, None, None], restarts=1)
    report(other, earned=[2, 2, 2])
    assert standing(other) == (1, 3, 1, 6)


def test_a_presenter_neither_sees_nor_changes_anyones_stars():
    mark(Lesson("lode/digging"), 0, 2)
    presenter = Lesson("lode/digging", presenter=True)
    assert standing(presenter) == (0, 3, 0, 6)
    report(presenter, earned=[0, 0, 0])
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
    report(Lesson(quiz({}, {}, {})), earned=[2, 1, 0])
    assert stars_of(Lesson(edited))["earned"] == left


def other_quiz():
    return quiz({"say": "One"}, {"say": "Two"}, {"say": "Three"})


def in_a_file(folder, data):
    """The lesson as `mine.toml` in a folder of its own."""
    folder.mkdir(exist_ok=True)
    steps = (
        f"[[steps]]\nboard.seed = 1\nsay = '{step['say']}'\nchoices = ['yes', 'no']\nanswer = 'yes'"
        for step in data["steps"]
    )
    (folder / "mine.toml").write_text("\n".join(["title = 'Quiz'\ngame = 'lode'", *steps]))
    return Lesson(folder / "mine.toml")


NAMESAKES = {
    "files": lambda n, path: in_a_file(path / str(n), other_quiz() if n else quiz({}, {}, {})),
    "titles": lambda n, _: Lesson(other_quiz() if n else quiz({}, {}, {})),
    "shipped": lambda n, _: Lesson(
        other_quiz() | {"name": "lode/digging"} if n else "lode/digging"
    ),
    "puzzles": lambda n, _: Lesson("lode/safe-tile", seed=n),
}


@pytest.mark.parametrize("make", NAMESAKES.values(), ids=NAMESAKES)
def test_lessons_of_one_name_keep_their_own_stars(make, tmp_path):
    one, other = make(0, tmp_path), make(1, tmp_path)
    report(one, earned=[2, 1, None])
    assert standing(other) == (0, 3, 0, 6)
    report(other, earned=[2, 2, 2])
    report(other, earned=[1, None, None], restarts=1)
    assert [standing(make(n, tmp_path)) for n in (0, 1)] == [(2, 3, 3, 6), (1, 3, 1, 6)]


def test_stars_that_were_erased_do_not_come_back_from_before_an_edit():
    report(Lesson(quiz({}, {}, {})), earned=[2, 2, 2])
    report(Lesson(quiz({}, {}, {"answer": "no"})), restarts=1)
    assert standing(Lesson(quiz({}, {}, {"say": "Edited again"}))) == (0, 3, 0, 6)


def test_stars_of_the_first_format_go_only_to_the_lesson_with_their_title():
    home_store().keep_progress("mine", {"title": "Quiz", "stars": [2, 2, 2], "edition": ""})
    namesake = Lesson(other_quiz() | {"name": "mine", "title": "Another"})
    assert mark(namesake, 0, 1) and standing(namesake) == (1, 3, 1, 6)
    assert standing(Lesson(quiz({}, {}, {}) | {"name": "mine"})) == (3, 3, 6, 6)


def test_stars_of_the_first_format_are_kept_until_their_step_is_edited():
    home_store().keep_progress("Quiz", {"stars": [2, 2, 2], "edition": ""})
    assert standing(Lesson(quiz({}, {}, {}))) == (3, 3, 6, 6)
    assert standing(Lesson(quiz({}, {}, {"answer": "no"}))) == (2, 3, 4, 6)


def test_progress_is_in_no_trait_and_touches_no_game_or_best_score(home):
    lesson = Lesson("lode/digging")
    mark(lesson, 0, 2)
    assert lesson._session.public_screen() == {"revision": 1, "sandbox": None}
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


def build(lesson, *acts):
    for act, fields in acts:
        reply = ask(lesson, f"sandbox-{act}", **fields)
        assert reply["ok"], reply
    made = {}
    exec(reply["screen"]["sandbox"]["code"], made)
    assert made["state"] == lesson.state
    return made["state"]


def test_a_minefield_built_by_hand_comes_back_as_code():
    state = build(
        Lesson("lode/sandbox"),
        ("use", {"tool": "mine", "cell": "a2"}),
        ("type", {"field": "letters", "text": "Wolf"}),
        ("use", {"tool": "letters", "cell": "a1"}),
        ("move", {"text": "dig a1"}),
    )
    assert (state.layout[0][:4], state.view().clues) == ("wolf", {"a1": 1})


def test_orbs_placed_by_hand_pop_and_come_back_as_code():
    state = build(
        Lesson("spellosion/sandbox"),
        *[("use", {"tool": "rival", "cell": "e5"})] * 3,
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
    reply = ask(lesson, "sandbox-type", field=field, text=text)
    assert reason.lower() in reply["reason"].lower()
    assert lesson.state == before
