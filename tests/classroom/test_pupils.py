"""Whose work it is: names, second windows, damage, previews, and a teacher's own lessons."""

import json
import tomllib
from dataclasses import replace

import pytest

from spell_lode_widget import Assignment, Lesson, LessonError, report
from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.lessons import chosen_lessons
from spell_lode_widget.classroom.pupil import assignment_session
from spell_lode_widget.storage.store import Store, home_store
from tests.classroom.pupils import WORDS, Pupil, spec

SET = spec(lessons=("lode/digging",))
DIGGING = "lode/digging"


def register(store):
    return Pupil(SET, store, name=None).session.screen()["register"]


def rows(folder):
    marks = report(folder, progress=False)
    return [(row.pupil, row.words, row.lesson_score) for row in marks if row.counted]


@pytest.mark.parametrize("name", ["", " \n", "x" * 101])
def test_playing_needs_a_name(name):
    assert "1 to 100 characters" in Pupil(SET, name=None).send("sign-in", text=name)["reason"]


def test_a_pupil_who_has_done_only_lessons_is_listed_and_one_who_did_nothing_is_not():
    pupil = Pupil(SET, home_store(), name="Otter")
    pupil.win(DIGGING, 0)
    Pupil(SET, home_store(), name="Ottr")
    [listed] = register(home_store())["pupils"]
    assert (listed["name"], listed["found"], listed["stars"]) == ("Otter", 0, 2)


def test_typing_a_known_name_asks_before_it_opens_that_work():
    Pupil(SET, home_store(), name="Zoë").play("flag h8")
    other = Pupil(SET, home_store(), name=None)
    for typed in (" zoe\u0308 ", "Zoe"):
        assert other.do("sign-in", text=typed)["name"] == "Zoë"
    assert (other.session.screen()["player"], other.state.moves) == ("nobody", ())


def test_stars_that_arrive_after_their_pupil_has_left_go_to_nobody_else():
    pupil = Pupil(SET, name="Otter")
    screen = pupil.win(DIGGING, 0)["screen"]
    late = {"name": DIGGING, "owner": screen["owner"], "stars": screen["stars"][DIGGING]}
    pupil.do("sign-out")
    assert "another pupil" in pupil.join("Wren").send("stars", **late)["reason"]


def test_no_public_screen_names_a_pupil():
    pupil = Pupil(SET, home_store(), name="Otter").play("flag h8")
    for session in (pupil.session, Pupil(SET, home_store(), name=None).session):
        assert "Otter" not in json.dumps(session.public_screen())


def test_a_download_under_a_corrected_name_replaces_the_earlier_one_in_the_report(tmp_path):
    pupil = Pupil(SET)
    pupil.hand_in("Ottr", tmp_path)
    pupil.clear().play("spell friend").hand_in("Otter", tmp_path)
    assert rows(tmp_path) == [("Otter", 1, 0)]


def test_namesakes_at_two_computers_have_a_file_each(tmp_path):
    for pupil in [Pupil(SET, folder=tmp_path, name="Sam") for _ in range(2)] * 2:
        assert pupil.do("hand-in")["folder"] == str(tmp_path)
    assert len(list(tmp_path.iterdir())) == 2


def test_a_missing_folder_means_a_download(tmp_path):
    handed = Pupil(SET, folder=tmp_path / "unplugged", name="Otter").do("hand-in")
    assert "folder" not in handed
    assert "unplugged" in handed["trouble"]
    assert json.loads(handed["text"])["name"] == "Otter"


def test_a_second_window_catches_up_before_it_plays_or_hands_in(tmp_path):
    first, second, third = (Pupil(SET, home_store(), tmp_path) for _ in range(3))
    first.clear().play("spell friend", "spell island", "spell because")
    reply = second.send("move", text="flag h8")
    assert (reply["code"], reply["screen"]["assignment"]["found"]) == ("stale", 3)
    assert "another window" in reply["screen"]["notice"]
    third.do("hand-in")
    assert rows(tmp_path) == [("Pupil", 3, 0)]


def test_windows_that_could_not_save_keep_both_tries_in_the_hand_in(tmp_path, home):
    first, second = (Pupil(SET, home_store(), tmp_path) for _ in range(2))
    (home / "assignments").rename(home / "away")
    (home / "assignments").touch()
    first.clear().play("spell friend", "spell island").do("hand-in")
    second.play("flag h8").do("hand-in")
    [row] = report(tmp_path, progress=False)
    assert (row.words, row.retries) == (2, 1)


def test_a_disk_that_refuses_warns_and_pupils_still_take_turns(tmp_path):
    (tmp_path / "file").touch()
    pupil = Pupil(SET, Store(tmp_path / "file"), name="Otter").play("flag h8")
    assert "not being saved" in pupil.session.screen()["warning"]
    pupil.do("sign-out")
    pupil.join("Wren").do("sign-out")
    assert "flag h8" in pupil.join("Otter").do("hand-in")["text"]
    (tmp_path / "file").unlink()
    pupil.do("sign-out")
    assert pupil.join("Wren").play("flag a1").session.screen()["warning"] is None
    assert len(register(Store(tmp_path / "file"))["pupils"]) == 2


@pytest.mark.parametrize("damage", [("flag h8", "flag z9"), ('"rounds"', '"round"'), ("}", "")])
def test_damaged_work_is_named_and_kept_when_its_pupil_starts_again(home, damage):
    Pupil(SET, home_store(), name="Zoë").play("flag h8")
    [path] = (home / "assignments").rglob("*.json")
    path.write_text(damaged := path.read_text("utf-8").replace(*damage), "utf-8")
    assert register(home_store()) == {"pupils": [], "damaged": ["Zoë"]}
    assert "damaged" in Pupil(SET, home_store(), name="Zoë").session.screen()["notice"]
    assert register(home_store())["damaged"] == []
    assert [kept.read_text("utf-8") for kept in (home / "damaged").iterdir()] == [damaged]


def test_work_that_is_damaged_during_play_is_written_again_from_the_board(home):
    pupil = Pupil(SET, home_store()).play("flag h8")
    [path] = (home / "assignments").rglob("*.json")
    path.write_bytes(b"")
    assert register(home_store())["damaged"] == [""]
    pupil.play("flag a1")
    assert Pupil(SET, home_store()).state.moves == ("flag h8", "flag a1")


def test_a_preview_asks_for_no_name_and_writes_nothing(home, tmp_path):
    teacher = Pupil(SET, name=None)
    teacher.session = assignment_session(SET, home_store(), tmp_path, preview=True)
    assert teacher.solve().win(DIGGING, 0)["ok"]
    for kind in ("hand-in", "code", "sign-in", "rename", "sign-out"):
        assert not teacher.send(kind, text="Otter")["ok"]
    assert [*home.iterdir(), *tmp_path.iterdir()] == []


def test_a_cell_hands_in_each_pupils_own_work_and_never_anothers(tmp_path):
    week = Assignment(WORDS, seed=3, hand_in=tmp_path)
    pupil = Pupil(SET, name=None)
    pupil.session = week._session
    pupil.join("Otter").clear().play("spell friend")
    with pytest.raises(ValueError, match="Nobody here is called Wren"):
        week.write_hand_in("Wren")
    week.write_hand_in("otter")
    pupil.do("sign-out")
    pupil.join("Wren").do("sign-out")
    for name in ("Wren", "Otter", "Wren"):
        week.write_hand_in(name)
    assert rows(tmp_path) == [("Otter", 1, 0), ("Wren", 0, 0)]


def test_a_cell_never_hands_in_nothing_for_a_slip_in_a_name(tmp_path):
    week = Assignment(WORDS, seed=3, hand_in=tmp_path)
    pupil = Pupil.at(week).join("Zoë").clear().play("spell friend")
    pupil.do("sign-out")
    with pytest.raises(ValueError, match=r"Nobody here is called Zoey\. There is work by Zoë"):
        week.write_hand_in("Zoey")
    week.write_hand_in("Zoe")
    assert rows(tmp_path) == [("Zoë", 1, 0)]


def test_a_cell_does_not_take_play_in_a_preview_for_no_work(tmp_path):
    pupil = Pupil.at(week := Assignment(WORDS, seed=3, hand_in=tmp_path))
    pupil.do("look")
    pupil.clear()
    with pytest.raises(ValueError, match="a preview"):
        week.write_hand_in("Zoë")


def test_a_teachers_lessons_and_the_spellosion_course_travel_in_the_code(tmp_path):
    path = Lesson.copy("lode/flags", tmp_path / "mine.toml")
    code = Assignment(WORDS, lessons=[path, "spellosion"]).code
    path.unlink()
    pupil = Pupil(spec_from(code), folder=tmp_path)
    names = [lesson["name"] for lesson in pupil.session.screen()["lessons"]]
    assert (names[:2], len(names)) == (["mine", "spellosion/first-word"], 10)
    assert pupil.do("lesson", name="mine")["title"] == "Flags"
    assert pupil.do("lesson", name="spellosion/orbs")["game"] == "spellosion"
    pupil.win("mine", 0)
    pupil.win("spellosion/orbs", 1, 1)
    pupil.do("hand-in")
    lessons = report(tmp_path, progress=False).lessons
    assert [(row.lesson, row.score) for row in lessons] == [("mine", 2), ("spellosion/orbs", 1)]


def test_a_hand_in_has_no_stars_for_a_step_that_the_teacher_has_since_edited(tmp_path):
    data = tomllib.loads(Lesson.copy("lode/flags", tmp_path / ".toml").read_text("utf-8"))

    def pupil():
        names, own = chosen_lessons(json.loads(json.dumps(data)))
        return Pupil(replace(SET, lessons=names, own_lessons=own), home_store(), tmp_path)

    for step in (0, 1):
        pupil().win("Flags", step)
    pupil().do("hand-in")
    data["steps"][0]["say"] = "Something else."
    pupil().do("hand-in")
    assert rows(tmp_path) == [("Pupil", 0, 2)]


def test_a_lesson_that_cannot_be_solved_or_shares_a_name_is_refused_when_it_is_set():
    step = {"board": {"seed": 1}, "say": "Dig.", "move": "dig a1"}
    lesson = {"title": "Mine", "game": "lode", "steps": [step]}
    with pytest.raises(LessonError, match="step 1"):
        Assignment(WORDS, lessons=[lesson | {"steps": [step | {"move": "finish"}]}])
    with pytest.raises(LessonError, match="Two lessons are called 'Mine'"):
        Assignment(WORDS, lessons=[lesson, lesson | {"steps": [step, step | {"move": "flag"}]}])
