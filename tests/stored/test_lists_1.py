"""Lists that the first release dealt, leaving some entries out, and work on those boards."""

import json
import shutil
from pathlib import Path

import pytest

from spell_lode_widget import Assignment, report
from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.storage.store import Store
from tests.classroom.pupils import Pupil

FOLDER = Path(__file__).with_name("lists-1")
DEALT = json.loads((FOLDER / "dealt.json").read_text("utf-8"))


def dealt(name, seed=5):
    return Assignment(FOLDER / f"{name}.txt", seed=seed)


def layouts(assignment):
    return [" ".join(board.state.layout) for board in assignment.boards]


def test_a_list_that_fitted_is_the_same_assignment():
    now, then = spec_from(dealt("plain").code), spec_from(DEALT["plain"]["code"])
    assert (now.id, now.boards) == (then.id, then.boards)


@pytest.mark.parametrize("name", ["mixed", "statutory", "spanish"])
def test_the_old_boards_stay_first_and_new_ones_follow(name):
    assignment, old = dealt(name), DEALT[name]["layouts"]
    assert layouts(assignment)[: len(old)] == old
    assert len(assignment.boards) > len(old)
    assert not assignment.left_out


@pytest.mark.parametrize(("name", "word"), [("mixed", "BECAUSE"), ("accents", "AÑOS")])
def test_a_hand_in_for_the_old_boards_counts(name, word, tmp_path):
    shutil.copy(FOLDER / f"{name}-hand-in.json", tmp_path)
    marked = report(tmp_path, assignment=dealt(name), progress=False)
    assert marked[0].counted
    assert marked.grid[0][word] == {"BECAUSE": "yes (becausee)", "AÑOS": "yes (anose)"}[word]
    assert not report(tmp_path, assignment=dealt(name, seed=2))[0].counted


def test_a_class_with_old_and_new_hand_ins_is_marked_by_the_whole_list(tmp_path):
    Pupil(spec_from(DEALT["mixed"]["code"])).hand_in("Ben", tmp_path)
    Pupil(spec_from(dealt("mixed").code)).hand_in("Ada", tmp_path)
    shutil.copy(FOLDER / "mixed-hand-in.json", tmp_path)
    marked = report(tmp_path, progress=False)
    assert (sum(row.counted for row in marked), len(marked.words)) == (3, 15)


def test_work_begun_on_the_old_boards_goes_on(tmp_path):
    store, whole = Store(tmp_path), spec_from(dealt("mixed").code)
    Pupil(spec_from(DEALT["mixed"]["code"]), store).solve()
    pupil = Pupil(whole, store)
    assert pupil.checklist["found"] == 6
    pupil.do("go-to-board", board=2)
    found = pupil.solve().checklist["found"]
    assert Pupil(whole, store).checklist["found"] == found > 6
