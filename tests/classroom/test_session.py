import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spell_lode_widget.classroom.pupil import assignment_session, restore_assignment
from spell_lode_widget.storage.store import home_store
from tests.classroom.pupils import WORDS, Pupil, spec

SET = spec()


def ticked(pupil):
    return [target["word"] for target in pupil.checklist["targets"] if target["found"]]


def test_a_spelled_target_is_ticked_and_stays_ticked_on_another_try():
    pupil = Pupil(SET).clear().play("spell friend")
    assert ticked(pupil) == ["friend"]
    pupil.do("again")
    assert (pupil.state.moves, ticked(pupil)) == ((), ["friend"])


def test_undoing_a_word_takes_its_tick_off():
    pupil = Pupil(SET).clear().play("spell friend")
    pupil.do("undo")
    assert ticked(pupil) == []


def test_each_board_is_as_it_was_left():
    pupil = Pupil(SET).play("flag h8")
    pupil.do("go-to-board", board=2)
    assert (pupil.state.moves, pupil.state.layout) == ((), SET.boards[1].state.layout)
    pupil.do("go-to-board", board=1)
    assert pupil.state.moves == ("flag h8",)
    assert pupil.send("go-to-board", board=3)["reason"] == "board must be 1 or 2, not 3."


def test_work_survives_a_restart_with_its_hints_undos_and_misspellings():
    before = Pupil(SET, home_store()).solve()
    before.do("go-to-board", board=2)
    before.play("flag a1", "flag a1").do("undo")
    before.do("hint")
    before.send("move", text="spell seperate")
    after = Pupil(SET, home_store())
    record = after.match.record
    assert after.checklist == before.checklist
    assert (record.moves, record.hints, record.undos) == (("flag a1",), 1, 1)
    assert [refusal.word for refusal in record.refused] == ["seperate"]


def test_work_is_apart_from_other_assignments_saved_games_and_best_scores():
    store = home_store()
    Pupil(SET, store).solve()
    for other in (spec(seed=4), spec(hints=False)):
        assert Pupil(other, store).state.moves == ()
    assert (len(store.history()), store.best_scores("lode")) == (0, {})


@pytest.mark.parametrize(
    ("rule", "kind"), [("hints", "hint"), ("hints", "overlay"), ("undo", "undo")]
)
def test_help_can_be_turned_off(rule, kind):
    assert Pupil(SET).play("flag h8").send(kind)["ok"]
    assert Pupil(spec(**{rule: False})).play("flag h8").send(kind)["code"] == f"{rule}-off"


@pytest.mark.parametrize("kind", ["deal", "rematch", "review", "open", "export", "try", "cell"])
def test_a_pupils_board_deals_and_opens_nothing_else(kind):
    assert Pupil(SET, home_store()).lose().send(kind, text="x", step=0)["code"] == "not-allowed"


@pytest.mark.parametrize("reveal", [True, False])
def test_the_ending_shows_the_mines_and_the_words_only_with_the_reveal_on(reveal):
    pupil = Pupil(spec(show="definitions", reveal=reveal)).clear().play("finish")
    for screen in (
        pupil.session.screen(),
        pupil.session.public_screen(),
        pupil.send("sync")["screen"],
    ):
        looks = {tile["look"] for tile in screen["frame"]["tiles"].values()}
        assert bool(looks & {"mine", "buried"}) == reveal
        assert ("because" in json.dumps(screen).lower()) == reveal
    assert ("*" in pupil.session.picture()) == reveal


def test_definitions_never_spell_their_words():
    screen = json.dumps(Pupil(spec(show="definitions")).session.screen()).lower()
    assert "a ____ly person" in screen
    assert not [word for word in WORDS if word in screen]


def test_a_stale_command_changes_nothing():
    pupil = Pupil(SET).play("flag h8")
    assert pupil.send("again", revision=0)["code"] == "stale"
    assert pupil.state.moves == ("flag h8",)


KINDS = st.sampled_from(
    ["go-to-board", "carry", "again", "rename", "resume", "stars", "lesson", "move", "preview", []]
)
VALUES = st.none() | st.integers() | st.text(max_size=8) | st.lists(st.integers(), max_size=2)


@given(KINDS, VALUES, VALUES)
def test_any_message_gets_a_reply(kind, text, board):
    assert json.loads(json.dumps(Pupil(SET).send(kind, text=text, board=board)))["id"] == "1"


def test_a_snapshot_makes_the_same_session_and_names_no_folder(tmp_path):
    session = assignment_session(spec(show="definitions", undo=False), None, tmp_path)
    again = restore_assignment(json.loads(json.dumps(session.snapshot())), None)
    assert again.screen() == session.screen()
    assert str(tmp_path) not in json.dumps(session.snapshot())


def test_the_session_imports_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import spell_lode_widget.classroom.pupil;"
        "print(*{m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["spell_lode_widget"]
