"""A shared computer as the first release left it. Never write these fixtures again.

Otter won six stars, found FRIEND and handed in. The next pupil started afresh, won a star in the
notebook's own lesson, set a flag, and never gave a name.
"""

import json
import shutil
from pathlib import Path

import pytest

from spell_lode_widget import Assignment, report
from tests.classroom.pupils import Pupil

CLASS = Path(__file__).parent / "class-1"
NOTEBOOK = CLASS / "week-3-notebook.json"
CELLS = json.loads(NOTEBOOK.read_text("utf-8"))["cells"]


@pytest.fixture
def week(home, tmp_path, monkeypatch):
    """The assignment that running the pupils' notebook makes."""
    shutil.copytree(CLASS / "home", home, dirs_exist_ok=True)
    shutil.copytree(CLASS / "handed-in", tmp_path / "handed-in")
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in CELLS:
        exec(cell["source"] if cell["cell_type"] == "code" else "", names)
    return names["assignment"]


def at(week):
    pupil = Pupil(week._spec, name=None)
    pupil.session = week._session
    return pupil


def rows():
    return [(r.pupil, r.words, r.lesson_score, r.note) for r in report("handed-in", progress=False)]


def test_both_pupils_find_their_work_and_hand_in(week):
    board = at(week)
    nameless, otter = board.session.screen()["register"]["pupils"]
    assert (otter["name"], otter["found"], otter["stars"]) == ("Otter", 1, 6)
    board.join("Otter").play("spell island").do("hand-in")
    board.do("leave")
    board.do("join", text="Wren", work=nameless["id"])
    assert (board.state.moves, board.session.match.record.undos) == (("flag h8",), 1)
    board.do("claim-stars")
    board.do("hand-in")
    assert rows() == [("Otter", 2, 6, ""), ("Wren", 0, 1, "")]


def test_a_corrected_name_replaces_the_file_that_was_handed_in(week):
    assert rows() == [("Otter", 1, 6, "")]
    at(week).join("Otter").do("rename", text="Sea Otter")
    assert rows() == [("Sea Otter", 1, 6, "")]


def test_a_cell_still_gives_its_name_to_the_work_that_has_none(week):
    assert "flag h8" in week.write_hand_in("Wren").read_text("utf-8")


def test_the_notebook_is_never_written_over(tmp_path):
    path = Path(shutil.copy(NOTEBOOK, tmp_path / "week.ipynb"))
    with pytest.raises(FileExistsError, match="another name"):
        Assignment().write_notebook(path)
