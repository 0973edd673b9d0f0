"""From week to week: versions, pupils, practice, classes and the term."""

import pytest

from spell_lode_widget import report
from spell_lode_widget.classroom.formats import code_of
from tests.classroom.pupils import Pupil
from tests.classroom.teachers import Teacher, played

WORDS = "because, friend, island"


@pytest.fixture
def teacher():
    return Teacher()


def by_name(term):
    return {pupil["name"]: pupil for pupil in term["pupils"]}


def test_every_version_is_in_one_report_against_the_corrected_spelling(teacher, tmp_path):
    first = teacher.share("recieve, island")
    pupils = [played(first, "Otter", "recieve", "island"), played(first, "Wren", "receive")]
    teacher.name("Otter\nWren\nHare")
    teacher.take(*pupils)
    assert teacher.found() == [("Otter", 2), ("Wren", 0)]
    teacher.edit("receive", "island")
    second = teacher.share()
    assert teacher.screen["notice"].startswith("The link has changed.")
    pupils.append(played(second, "Hare", "receive"))
    teacher.take(pupils[-1])
    assert teacher.found() == [("Hare", 1), ("Otter", 2), ("Wren", 1)]
    marked = teacher.report()
    assert (sorted(marked["words"]), marked["missing"]) == (["ISLAND", "RECEIVE"], [])
    assert not any(tries for row in marked["pupils"] for _, tries in row["cells"])
    assert [pupil["found"] for pupil in teacher.term()["pupils"]] == [[1], [2], [1]]
    for pupil, name in zip(pupils, ["Otter", "Wren", "Hare"], strict=True):
        pupil.hand_in(name, tmp_path)
    for given in (None, code_of(first)):
        grid = report(tmp_path, assignment=given, progress=False).grid
        assert [row["RECEIVE"] for row in grid] == ["yes"] * 3


@pytest.mark.parametrize("change", [{"title": "Mended"}, {"hints": False}, {"seed": 2}])
def test_other_options_or_boards_are_the_same_assignment(teacher, change):
    first = teacher.share(WORDS)
    teacher.edit(**change)
    second = teacher.share()
    assert (second.plans == first.plans) == ("seed" not in change)
    teacher.take(played(first, "Otter", "friend"), played(second, "Wren", "island"))
    assert (teacher.found(), len(teacher.titles)) == ([("Otter", 1), ("Wren", 1)], 1)
    assert teacher.report()["check"] == []


def test_an_edit_that_changes_nothing_keeps_the_link(teacher):
    first = teacher.share(WORDS)
    teacher.edit("because ", "friend", "", "island")
    assert (code_of(teacher.share()), teacher.screen["notice"]) == (code_of(first), None)


def test_the_same_list_set_again_has_a_report_of_its_own(teacher):
    monday = teacher.share(WORDS)
    teacher.do("copy-list")
    friday = teacher.share()
    teacher.take(played(monday, "Otter", "friend"), played(friday, "Otter"))
    assert (teacher.found(monday), teacher.found(friday)) == ([("Otter", 1)], [("Otter", 0)])


def test_the_link_is_of_the_selected_assignment_and_never_of_a_deleted_one(teacher):
    first, second = teacher.share("cavern, tunnel"), teacher.share(WORDS)
    teacher.take(played(second, "Otter"))
    teacher.do("practise", pupil=teacher.row("Otter")["key"])
    assert Teacher().share().id == second.id
    teacher.report(first)
    assert teacher.share().id == first.id
    teacher.do("delete-assignment", assignment=first.id)
    assert teacher.share().id == second.id
    assert first.id not in [each["id"] for each in teacher.screen["assignments"]]


def test_an_alias_that_is_joined_once_is_known_in_every_week(teacher):
    weeks = [teacher.share("cavern, tunnel"), teacher.share(WORDS)]
    teacher.name("Sam Lee\nJo Ng")
    teacher.take(played(weeks[0], "Sam", "cavern"), played(weeks[0], "Otter", "tunnel"))
    key = teacher.row("Otter")["files"][0]["key"]
    teacher.do("join-rows", key=key, pupil="Sam Lee")
    teacher.take(played(weeks[1], "otter", "friend"))
    found = {name: pupil["found"] for name, pupil in by_name(teacher.term()).items()}
    assert found == {"Jo Ng": [None, None], "Sam Lee": [2, 1]}
    teacher.do("split-row", key=key)
    assert teacher.found(weeks[0]) == [("Otter", 1), ("Sam Lee", 1)]


def test_joining_one_hand_in_under_a_classmates_name_does_not_take_their_name(teacher):
    weeks = [teacher.share("cavern, tunnel"), teacher.share(WORDS)]
    teacher.name("Sam Lee\nJo Ng")
    teacher.take(played(weeks[0], "Jo Ng"))
    teacher.do("join-rows", key=teacher.row("Jo Ng")["files"][0]["key"], pupil="Sam Lee")
    teacher.take(played(weeks[1], "Jo Ng"))
    assert [teacher.found(week) for week in weeks] == [[("Sam Lee", 0)], [("Jo Ng", 0)]]


def test_namesakes_are_split_by_hand_and_never_guessed_after_that(teacher):
    weeks = [teacher.share("cavern, tunnel"), teacher.share(WORDS)]
    teacher.take(played(weeks[0], "Sam", "cavern"), played(weeks[0], "Sam", "tunnel"))
    assert teacher.found() == [("Sam", 2)]
    key = teacher.row("Sam")["files"][0]["key"]
    teacher.do("split-row", key=key)
    assert teacher.found() == [("Sam", 1), ("Sam (2)", 1)]
    teacher.take(played(weeks[1], "Sam", "friend"))
    [doubt] = teacher.report()["check"]
    assert doubt["note"] == '"Sam" could be more than one pupil.'
    assert list(by_name(teacher.term())) == ["Sam", "Sam (2)", "Sam (?)"]
    teacher.do("join-rows", key=doubt["key"], pupil="Sam (2)")
    assert [pupil["found"] for pupil in teacher.term()["pupils"]] == [[1, None], [1, 1]]
    teacher.do("join-rows", key=key, pupil="Sam")
    teacher.take(played(weeks[1], "Sam", "island"))
    assert [pupil["found"] for pupil in teacher.term()["pupils"]] == [[2, 2]]


def test_practice_is_one_pupils_and_its_link_has_no_name(teacher, tmp_path):
    week = teacher.share(WORDS)
    teacher.name("Otter\nWren\nHare")
    otter = played(week, "Otter", "freind", "friend", "because", "island")
    teacher.take(otter, played(week, "Wren", "friend", "because"))
    for name, words in {
        None: ["friend", "island"],
        "Wren": ["island"],
        "Otter": ["friend"],
    }.items():
        teacher.report(week)
        teacher.do("practise", pupil=name and teacher.row(name)["key"])
        assert sorted(teacher.linked.words) == words
    practice = teacher.linked
    assert teacher.screen["shared"]["back"] == ["mark", week.id]
    assert practice.title == "Spelling: practice"
    assert teacher.report(practice)["missing"] == ["Otter"]
    teacher.take(done := played(practice, "Otter", "friend"))
    assert teacher.report()["missing"] == []
    done.hand_in("Otter", tmp_path)
    assert report(tmp_path, roster=["Otter", "Wren"], progress=False).missing == ()
    assert [by_name(teacher.term())[name]["wrong"] for name in ("Otter", "Wren")] == [
        [],
        ["island"],
    ]


def test_the_term_has_pupils_by_weeks_and_practice_draws_on_all_of_them(teacher):
    lists = ["Week 1:\ncavern\ntunnel", "Week 2:\nquarry: a pit\npebble", "Week 3:\ncavern\nfossil"]
    one, two, three = map(teacher.share, lists)
    teacher.name("Otter\nWren\nHare")
    teacher.take(
        played(one, "Otter", "tunel", "tunnel"),
        played(two, "Otter", "pebble"),
        played(three, "Otter", "cavern", "fossil"),
        played(one, "Wren", "cavern", "tunnel"),
        played(three, "wren", "fossil"),
        played(one, "Hare", "cavern", "tunnel"),
    )
    otter = by_name(teacher.term())["Otter"]
    assert teacher.sheet() == [
        ["pupil", "Week 1 (of 2)", "Week 2 (of 2)", "Week 3 (of 2)", "slipping", "still_wrong"],
        ["Hare", "2", "", "", "Missed the last two", ""],
        ["Otter", "1", "1", "2", "", "quarry, tunnel"],
        ["Wren", "2", "", "1", "Down from 100% to 50%", "cavern"],
    ]
    for _ in range(2):
        teacher.term()
        teacher.do("practise", pupil=otter["key"])
    assert sorted(teacher.linked.words) == ["quarry", "tunnel"]
    assert teacher.titles == ["Practice", "Week 3", "Week 2", "Week 1"]


def test_each_class_has_its_own_names_and_takes_its_own_hand_ins(teacher):
    teacher.do("name-class", name="7B")
    week = teacher.share(WORDS)
    teacher.name("Otter\nWren")
    teacher.do("name-class", name="8C", new=True)
    assert teacher.titles == []
    teacher.name("Hare\nStoat")
    teacher.take(Pupil(week, name="Otter"), Pupil(week, name="Hare"))
    assert 'You will find 1 under "Spelling" in 7B' in teacher.screen["notice"]
    reports = []
    for class_id, _ in teacher.screen["classes"]:
        teacher.do("open-class", classId=class_id)
        reports.append((teacher.found(), teacher.report()["missing"]))
    assert reports == [([("Otter", 0)], ["Wren"]), ([("Hare", 0)], ["Stoat"])]
    teacher.do("delete-class")
    assert [name for _, name in Teacher().screen["classes"]] == ["7B"]
    assert Teacher().found() == [("Otter", 0)]


def test_a_word_that_is_written_two_ways_can_be_practised(teacher):
    teacher.take(played(teacher.share("everyday, every day, island"), "Otter", "island"))
    teacher.do("practise", pupil=teacher.row("Otter")["key"])
    assert teacher.linked.phrases == {"everyday": "everyday / every day"}


def test_a_word_that_is_written_two_ways_outlasts_an_edit_on_another_computer(teacher, tmp_path):
    first = teacher.share("everyday, every day, island")
    elsewhere = Teacher(tmp_path)
    elsewhere.take(played(first, "Otter", "island"))
    elsewhere.edit(title="Week 2")
    second = elsewhere.share()
    assert (second.plans, second.phrases) == (first.plans, {"everyday": "everyday / every day"})
