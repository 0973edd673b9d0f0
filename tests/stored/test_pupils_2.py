"""Assignments of version 2, and Zoë's work on each. Never write these fixtures again.

`made.json` has each one's arguments, link and short code, and what that release made of them.
"""

import json
import shutil
from pathlib import Path

import pytest

from spell_lode_widget import Assignment, report
from spell_lode_widget.classroom.links import codes_in_links, link_within_site
from spell_lode_widget.portable.snapshots import name_of, snapshot_of
from tests.classroom.pupils import Pupil

FOLDER = Path(__file__).with_name("pupils-2")
MADE = json.loads((FOLDER / "made.json").read_text("utf-8"))


def from_link(name):
    return Assignment.from_code(*codes_in_links(MADE[name]["link"]))


def from_arguments(name):
    return Assignment(**MADE[name]["arguments"])


@pytest.fixture(autouse=True)
def kept(home):
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)
    yield
    assert not (home / "damaged").exists()


@pytest.mark.parametrize("name", MADE)
def test_a_link_keeps_its_boards(name):
    layouts = [" ".join(board.state.layout) for board in from_link(name).boards]
    assert layouts == MADE[name]["layouts"]


@pytest.mark.parametrize("name", MADE)
@pytest.mark.parametrize("opened", [from_link, from_arguments])
def test_the_work_is_found_in_a_folder_a_browser_and_a_published_notebook(name, opened):
    week, made = opened(name), MADE[name]
    assert Pupil.at(week).join("Zoë").checklist["found"] == len(made["found"])
    assert link_within_site(week._spec).split("-")[0] == made["link"].split("-")[0]
    assert name_of(snapshot_of(week._session)) == made["published_as"]


@pytest.mark.parametrize("name", MADE)
@pytest.mark.parametrize("opened", [from_link, from_arguments])
def test_the_file_and_the_short_code_earn_what_they_did(name, opened, tmp_path):
    made = MADE[name]
    (tmp_path / "code.txt").write_text(made["short_code"], "ascii")
    for folder in (FOLDER / name, tmp_path):
        [row] = report(folder, assignment=opened(name), progress=False)
        assert (row.pupil, row.counted, row.words) == ("Zoë", True, len(made["found"]))
        assert (row.score, row.lesson_score) == (made["score"], made["stars"])
