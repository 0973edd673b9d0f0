"""Steps that talk, draw, start from any position, and have the solver as their answer key."""

import pytest
from traitlets import TraitError, link

from spell_lode_widget import Lesson, LessonError, lode, spellosion
from spell_lode_widget.gamekit.coach import Mistake
from spell_lode_widget.lessons.best_moves import judged
from spell_lode_widget.lessons.model import Answer
from spell_lode_widget.portable.snapshots import restore, snapshot_of
from spell_lode_widget.storage.store import home_store
from tests.lessons.test_loader import loaded
from tests.lessons.test_session import report, standing

# One mine is beside the 1, so the other is among c1, c2, d1 and d2: a third each, and a quarter.
THIRDS = lode.position(["####", "1###"], mines=2)


def lesson(*steps, board=THIRDS, game="lode"):
    first, *rest = ({"say": "Look."} | step for step in steps)
    return {"title": "Mine", "game": game, "steps": [{"board": board} | first, *rest]}


def step(board=THIRDS, game="lode", **keys):
    return loaded(lesson(keys, board=board, game=game)).steps[0]


def right(found):
    return [answer.name for answer in found.task.right]


def test_a_step_that_only_talks_is_worth_no_stars_and_leads_on():
    data = lesson({"then": "flag a1"}, {"pick": "a1"}, {})
    assert loaded(data).steps[1].view.flags == {"a1"}
    report(widget := Lesson(data), earned=[0, 2, 0])
    assert standing(widget) == (3, 3, 2, 2)


def duel():
    state = spellosion.new_game(seed=3)
    return state.play(spellosion.legal_plays(state.view(0))[0].move)


@pytest.mark.parametrize(
    ("game", "board", "seat"),
    [
        ("lode", lambda: lode.new_game(seed=7).play("flag a1"), 0),
        ("lode", lambda: lode.new_game(seed=7).play("flag a1").view(), 0),
        ("lode", lambda: lode.position(["F##", "121"], mines=2, letters={"a2": "o"}), 0),
        ("spellosion", duel, 1),
        ("spellosion", lambda: duel().view(0), 0),
        ("spellosion", lambda: spellosion.position(letters={"e5": "s"}, rack="owl", seat=1), 1),
    ],
)
def test_a_state_or_a_view_is_the_board_here_and_on_a_published_page(game, board, seat):
    given = board()
    seen = given.view(seat) if hasattr(given, "play") else given
    assert (step(given, game).view, step(given, game).names[seat]) == (seen, "You")
    session = Lesson(lesson({}, board=given, game=game))._session
    assert restore(snapshot_of(session), home_store()).picture() == session.picture()


def test_a_file_writes_a_position_as_a_table():
    assert step({"position": {"rows": ["####", "1###"], "mines": 2}}).view == THIRDS
    written = {"position": {"letters": {"e5 f5": "at"}, "rack": "cs"}}
    assert right(step(written, "spellosion", move="play cats")) == ["play CATS"]


def test_a_step_draws_and_its_marks_may_be_written_either_way():
    parts = {"heat": {"a1": 0.5}, "labels": {"b1": "?"}, "paths": [["a2", "b1"]], "caption": "Hi."}
    for marks in ({"a2": "clue"}, {"clue": "a2"}):
        assert step(marks=marks, **parts).drawing.to_json() == parts | {"marks": {"a2": "clue"}}
    assert step(heat=lode.mine_odds(THIRDS)).drawing.heat == step(odds=True).drawing.heat


def test_the_odds_explain_a_chance_only_once_it_is_answered():
    asked = step(chance="a1")
    assert (asked.drawing.heat, asked.ending.heat["c1"]) == ({}, 0.25)
    assert step(chance="a1", odds=False).ending.heat == {}


@pytest.mark.parametrize("truth", ["1/3", "1 in 3", "33%", "0.33", "about 33%", "2 out of 6"])
def test_the_solver_finds_the_right_choice_however_it_is_written(truth):
    asked = step(chance="a1", choices=["1/2", truth, "0"])
    assert right(asked) == [truth]
    assert ["lower" in asked.task.verdict(draft).reason.text for draft in "02"] == [True, False]


def test_with_no_choices_a_chance_gets_four():
    asked = step(chance="d1")
    assert (len(asked.task.choices), right(asked)) == (4, ["25%"])


def test_the_chance_of_a_word_is_its_share_of_the_candidates():
    view = spellosion.position(rack="owl", theme=["wolf", "mole", "hare"], clues={"tide": "---G"})
    assert right(step(view, "spellosion", chance="MOLE")) == ["50%"]
    assert right(step(view, "spellosion", chance="wolf")) == ["0%"]


def test_any_safest_tile_is_right_and_one_is_enough():
    asked = step(pick="safest")
    assert (sorted(right(asked)), asked.task.needed) == (["c1", "c2", "d1", "d2"], 1)
    assert "33%" in asked.task.verdict("a1").reason.text


def test_the_best_move_is_any_that_a_review_calls_good():
    data = lesson({"move": "best"}, board=lode.position(["#####", "1F1##", "111##"], mines=2))
    mine = loaded(data)
    verdicts = {
        cell: judged(mine.game, mine.steps[0], f"dig {cell}") for cell in ("a1", "d2", "e1")
    }
    assert [type(verdict) for verdict in verdicts.values()] == [Answer, Answer, Mistake]
    assert judged(mine.game, mine.steps[0], "flag e1").slip


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"chance": "a1", "choices": ["1/2", "1/3"], "answer": "1/2"}, "33%, so the answer '1/2'"),
        ({"chance": "a1", "choices": ["1/2", "1/4"]}, "33%, and none of the choices"),
        ({"chance": "a1", "choices": ["1/3", "likely"]}, "'likely' is no chance"),
        ({"chance": "a1", "choices": [0.33, 0.5]}, "in quotes"),
        ({"chance": "a2"}, "names a covered tile"),
        ({"chance": "a1", "pick": "a1"}, "at most one task"),
        ({"chance": "a1", "wrong": "No."}, '"wrong" must be'),
        ({"hint": "Look up."}, '"hint" needs a task'),
        ({"heat": {"h8": 1}}, "runs from a1 to d2"),
        ({"marks": {"a1": "red"}}, "The mark on a1"),
        ({"odds": "after", "move": "dig d1"}, "would be wrong"),
        ({"odds": True, "heat": {"a1": 1}}, "would hide the other"),
        ({"board": spellosion.new_game(seed=1)}, "from another game"),
        ({"board": {"position": {"rows": ["###", "131"], "mines": 2}}}, "cannot both be true"),
        ({"board": {"position": {"rows": ["#1"], "mine": 1}}}, 'Did you mean "mines"'),
    ],
)
def test_an_authors_slip_is_refused_with_its_cause(keys, reason):
    with pytest.raises(LessonError, match="step 1") as refusal:
        Lesson(lesson(keys))
    assert reason in str(refusal.value)


def test_a_lesson_opens_at_its_first_undone_step_and_a_cell_can_turn_it():
    report(Lesson("lode/digging"), earned=[2, None, None])
    widget, other = Lesson("lode/digging"), Lesson("lode/clues", step=1)
    assert widget.step == 2
    link((widget, "step"), (other, "step"))
    widget.step = 3
    assert "step 3 of 5" in other._repr_mimebundle_()[0]["image/svg+xml"]
    for beyond, nearest in ((99, 4), (0, 1)):
        widget.step = beyond
        assert widget.step == nearest
    with pytest.raises(TraitError, match="A sandbox has no steps"):
        Lesson("lode/sandbox").step = 2


def test_stars_can_be_observed_and_are_never_set_or_synced():
    widget, heard = Lesson("lode/digging"), []
    widget.observe(lambda change: heard.append((change.old, change.new)), "stars")
    screen = widget._session.screen()
    stars = screen["stars"]["lode/digging"] | {"earned": [2, 1, None], "worth": [2, 2, 2]}
    fields = {"owner": screen["owner"], "name": "lode/digging", "stars": stars}
    widget._receive({"id": "1", "kind": "stars", **fields}, [])
    assert (heard, "stars" in widget.get_state()) == ([(0, 3)], False)
    with pytest.raises(TraitError):
        widget.stars = 6
