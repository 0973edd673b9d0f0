"""A teacher's page as release 399e42f left it. Never write these fixtures again.

One class has two weeks and Wren's practice, another has one unit, and a third week was never
shared. Each CSV is the spreadsheet that the release gave.
"""

import json
import shutil
from pathlib import Path

import pytest

from spell_lode_widget.classroom.report import spec_of
from tests.classroom.teacher.test_page import Teacher

STORED = Path(__file__).parent / "teacher-2"
LINKS = json.loads((STORED / "links.json").read_text("utf-8"))


@pytest.fixture
def teacher(home):
    shutil.copytree(STORED / "home", home, dirs_exist_ok=True)
    return Teacher()


@pytest.mark.parametrize("title", ["Week 1", "Week 2", "Unit 1"])
def test_each_assignment_has_its_link_and_its_spreadsheet(teacher, title):
    teacher.do("open", text=next(e["id"] for e in teacher.screen["earlier"] if e["title"] == title))
    now, then = spec_of(teacher.screen["shared"]["link"]), spec_of(LINKS[title])
    assert (now.id, now.boards) == (then.id, then.boards)
    assert teacher.report
    sheet = STORED / f"{title.lower().replace(' ', '-')}.csv"
    assert teacher.do("csv")["text"].splitlines() == sheet.read_text("utf-8").splitlines()


def test_the_list_that_was_never_shared_and_the_site_are_there(teacher):
    assert teacher.words == ["quarry", "pebble"]
    assert teacher.screen["site"] == "https://school.example/games/"
