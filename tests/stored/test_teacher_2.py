"""A teacher's page as release 399e42f left it. Never write these fixtures again.

One class has two weeks and Wren's practice, another has one unit, and a third week was never
shared. Each CSV is the spreadsheet that the release gave.
"""

import json
import shutil
from pathlib import Path

import pytest

from spell_lode_widget.classroom.report import spec_of
from tests.classroom.teachers import Teacher

STORED = Path(__file__).parent / "teacher-2"
LINKS = json.loads((STORED / "links.json").read_text("utf-8"))


@pytest.fixture
def teacher(home):
    shutil.copytree(STORED / "home", home, dirs_exist_ok=True)
    Teacher()
    return Teacher()


def turn_to(teacher, title):
    """Open the class that has an assignment, and give that assignment's id."""
    for class_id, _ in teacher.screen["classes"]:
        teacher.do("open-class", classId=class_id)
        for each in teacher.screen["assignments"]:
            if each["title"] == title:
                return each["id"]
    raise LookupError(title)


@pytest.mark.parametrize("title", ["Week 1", "Week 2", "Unit 1"])
def test_each_assignment_has_its_boards_and_its_spreadsheet(teacher, title):
    teacher.do("show-step", step="share", assignment=turn_to(teacher, title))
    was, now = spec_of(LINKS[title]), teacher.linked
    assert (now.id, now.plans, now.hints) == (was.id, was.plans, was.hints)
    assert teacher.screen["shared"]["site"] == "https://school.example/games/"
    teacher.report()
    sheet = STORED / f"{title.lower().replace(' ', '-')}.csv"
    assert teacher.do("spreadsheet").splitlines() == sheet.read_text("utf-8").splitlines()


def test_assignments_with_the_same_names_are_one_class_and_practice_is_its_pupils(teacher):
    turn_to(teacher, "Week 1")
    assert teacher.report(spec_of(LINKS["practice"]))["missing"] == []
    teacher.term()
    assert teacher.sheet() == [
        ["pupil", "Week 1 (of 3)", "Week 2 (of 3)", "slipping", "still_wrong"],
        ["Hare", "", "3", "", ""],
        ["Otter", "3", "", "", "friend"],
        ["Wren", "1", "", "", ""],
    ]


def test_drafts_are_whole_whether_or_not_they_were_shared(teacher):
    teacher.do("show-step", step="words", assignment=turn_to(teacher, "Week 3"))
    assert teacher.words == ["quarry", "pebble"]
    teacher.do("show-step", step="words", assignment=turn_to(teacher, "Week 1"))
    assert teacher.screen["draft"]["rows"][0]["definition"] == "for the reason that"
