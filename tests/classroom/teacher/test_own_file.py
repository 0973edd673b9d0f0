"""Marks cannot vanish: two tabs, the teacher's own file, and damage."""

import shutil

import pytest

from spell_lode_widget import Classroom
from tests.classroom.teachers import Teacher, played

WORDS = "because, friend, island"


@pytest.fixture
def teacher():
    teacher = Teacher()
    teacher.take(played(teacher.share(WORDS), "Otter", "friend"))
    teacher.name("Otter")
    return teacher


def test_names_added_in_two_tabs_are_all_kept(teacher):
    second = Teacher()
    teacher.name("Otter\nWren")
    second.do("read-names", text="Otter\nHare", insteadOf=["Otter"])
    assert sorted(teacher.screen["names"]) == ["Hare", "Otter", "Wren"]


def test_the_page_says_what_is_not_in_the_file_yet(teacher):
    assert teacher.screen["file"]["lacks"] == "1 assignment, 1 hand-in and 1 name"
    teacher.save_file()
    assert Teacher().screen["file"]["lacks"] == ""
    teacher.take(played(teacher.share(), "Wren"))
    assert Teacher().screen["file"]["lacks"] == "1 hand-in"
    teacher.save_file()
    teacher.do("remove-hand-in", key=teacher.row("Wren")["files"][0]["key"])
    assert teacher.screen["file"]["lacks"] == "your latest changes"


def test_a_change_made_while_the_file_was_written_is_not_taken_as_saved(teacher):
    copy = teacher.do("copy-file")
    Teacher().name("Otter\nWren")
    teacher.do("note-file-saved", name="classroom.jsonl", edition=copy["edition"])
    assert "name" in teacher.screen["file"]["lacks"]


def test_an_erased_browser_is_restored_with_nothing_to_mark_again(teacher, home):
    term, saved = teacher.term(), teacher.save_file()
    shutil.rmtree(home)
    assert teacher.titles == []
    teacher.upload("list", {"renamed.txt": saved})
    assert (teacher.screen["term"], teacher.screen["file"]["lacks"]) == (term, "")


def test_a_hand_in_marked_before_the_file_is_opened_does_not_undo_a_correction(tmp_path):
    school, home = Teacher(tmp_path / "school"), Teacher(tmp_path / "home")
    first = school.share("freind: a pal\nisland: land")
    school.do("show-step", step="words")
    rows = school.screen["draft"]["rows"]
    school.edit(rows=[rows[0] | {"word": "friend"}, rows[1]])
    school.share()
    home.take(played(first, "Otter", "freind"))
    home.open_file(school.save_file())
    assert sorted(home.report()["words"]) == ["FRIEND", "ISLAND"]
    assert home.found() == [("Otter", 1)]
    home.do("show-step", step="words")
    assert home.screen["draft"]["rows"][0]["definition"] == "a pal"


def test_work_added_to_an_assignment_outlasts_its_deletion_elsewhere(teacher, tmp_path):
    week, home = teacher.share(), Teacher(tmp_path / "laptop")
    home.open_file(teacher.save_file())
    home.take(played(week, "Wren"))
    teacher.do("delete-assignment", assignment=week.id)
    teacher.open_file(home.save_file())
    assert teacher.found(week) == [("Wren", 0)]


def test_a_notebook_opens_the_file_and_keeps_it_current(teacher, tmp_path):
    (path := tmp_path / "classroom.jsonl").write_bytes(teacher.save_file())
    one, other = (
        Teacher(session=page._session) for page in (Classroom(file=path), Classroom(path))
    )
    assert one.screen["term"] == teacher.term()
    one.take(played(one.share(), "Wren"))
    other.name("Otter\nHare")
    teacher.open_file(path.read_bytes())
    assert (teacher.found(), teacher.report()["missing"]) == ([("Otter", 1), ("Wren", 0)], ["Hare"])
    before = path.read_bytes()
    Teacher(session=Classroom(file=path, save=False)._session).name("Vole")
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"my": "own data"}\n', "not a file that this page saved"),
        (b'{"format": "spell-lode-classroom", "version": 2}', "newer spell-lode-widget"),
    ],
)
def test_another_file_is_refused_and_never_overwritten(teacher, tmp_path, content, cause):
    assert cause in teacher.upload("restore", {"mine.jsonl": content})["reason"]
    (path := tmp_path / "mine.jsonl").write_bytes(content)
    with pytest.raises(ValueError, match=f"Cannot read mine.jsonl: .*{cause}"):
        Classroom(file=path)
    assert path.read_bytes() == content


def test_a_file_that_was_cut_short_gives_what_it_has_and_says_so(teacher, tmp_path):
    saved, other = teacher.save_file(), Teacher(tmp_path / "laptop")
    other.open_file(saved[:-10])
    assert other.screen["notice"].endswith("It is damaged, and 1 record could not be read.")
    assert other.found() == [("Otter", 1)]


def test_a_damaged_save_costs_only_its_damaged_record_and_is_never_removed(teacher, home):
    [path] = home.rglob("*.jsonl")
    path.write_text(path.read_text("utf-8").replace('"place":0', '"place":"?"'), "utf-8")
    teacher = Teacher()
    assert (teacher.found(), teacher.screen["names"]) == ([("Otter", 1)], [])
    teacher.do("delete-assignment", assignment=teacher.share("cavern").id)
    assert path.exists()


def test_a_disk_that_was_full_gets_everything_once_it_has_room(teacher, monkeypatch):
    def refuse(path, content):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr("spell_lode_widget.files.keep", refuse)
        teacher.take(played(teacher.share(), "Wren"))
        assert "No space left" in teacher.screen["warning"]
    Teacher().name("Hare")
    teacher.report()
    assert Teacher().found() == [("Otter", 1), ("Wren", 0)]


def test_work_on_a_link_that_lost_to_an_edit_on_another_computer_still_counts(tmp_path):
    school, home = Teacher(tmp_path / "school"), Teacher(tmp_path / "home")
    school.share("recieve, island")
    home.open_file(school.save_file())
    school.edit("receive", "island")
    school.take(played(school.share(), "Otter", "receive"))
    home.edit(title="Week 1")
    school.take(played(home.share(), "Otter", "island"))
    school.open_file(home.save_file())
    assert school.found() == [("Otter", 2)]
