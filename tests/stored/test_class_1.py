"""A shared computer as the first release left it. Never write these fixtures again.

Otter won six stars, found FRIEND and handed in. The next pupil started afresh, won a star in the
notebook's own lesson, set a flag, and never gave a name.
"""

import json
import shutil
from pathlib import Path

import pytest

from spell_lode_widget import report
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


def rows():
    return [(r.pupil, r.words, r.lesson_score, r.note) for r in report("handed-in", progress=False)]


def test_both_pupils_find_their_work_and_hand_in(week):
    board = Pupil.at(week)
    nameless, otter = board.session.screen()["register"]["pupils"]
    assert (otter["name"], otter["found"], otter["stars"]) == ("Otter", 1, 6)
    board.join("Otter").play("spell island").do("hand-in")
    board.do("sign-out")
    board.do("resume", text=nameless["id"])
    board.do("rename", text="Wren")
    assert (board.state.moves, board.match.record.undos) == (("flag h8",), 1)
    board.do("hand-in")
    assert rows() == [("Otter", 2, 6, ""), ("Wren", 0, 0, "")]


def test_a_corrected_name_replaces_the_file_that_was_handed_in(week):
    assert rows() == [("Otter", 1, 6, "")]
    Pupil.at(week).join("Otter").do("rename", text="Sea Otter")
    assert rows() == [("Sea Otter", 1, 6, "")]


def test_a_cell_hands_in_nothing_empty_while_work_has_no_name(week):
    with pytest.raises(ValueError, match="Nobody here is called Wren"):
        week.write_hand_in("Wren")
