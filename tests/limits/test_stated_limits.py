"""A limit is named when it is met, and nothing is spent on the way to it."""

from concurrent.futures import Executor, Future
from xml.etree import ElementTree

import pytest

from spell_lode_widget import Assignment, IllegalMove, Lesson, lode, simulate, spellosion
from spell_lode_widget.display.svg import document, text


@pytest.mark.parametrize("game", [lode, spellosion])
def test_the_refusal_of_a_long_move_names_the_limit(game):
    with pytest.raises(IllegalMove, match="at most 1,000 characters") as refusal:
        game.new_game(seed=1).play("pass " * 201)
    assert refusal.value.code == "malformed"


@pytest.mark.parametrize("odd", ["\0", "\x08", "\x1b", "\ud800", "\uffff"])
def test_a_control_character_leaves_a_picture_well_formed(odd):
    picture = document(9, 9, f"Week{odd}3", text(f"a{odd}b", 0, 0, 9, id=odd))
    assert ElementTree.fromstring(picture)[1].text == "a\ufffdb"


def test_a_title_with_a_control_character_has_a_picture():
    step = {"board": {"seed": 1}, "say": "Dig\x01.", "move": "dig"}
    lesson = Lesson({"title": "Week\x083", "game": "lode", "steps": [step]})
    for widget in (lesson, Assignment(["island"], title="Week\x083")):
        assert ElementTree.fromstring(widget._session.picture()).tag.endswith("svg")


def test_a_million_games_are_not_all_queued_before_the_first_is_played():
    class Counting(Executor):
        queued = 0

        def submit(self, work, *arguments):
            self.queued += 1
            future = Future()
            if self.queued <= 3:
                future.set_result(work(*arguments))
            elif self.queued > 10_000:
                raise AssertionError("The whole schedule is being queued.")
            elif self.queued == 515:
                raise KeyboardInterrupt
            return future

    def hasty(view):
        return f"dig {min(view.covered)}"

    results = simulate("lode", [hasty], games=10**6, executor=Counting(), progress=False)
    assert (len(results), results.stopped) == (3, "Interrupted with 999,997 still to play.")
