"""The teacher's page, worked by the messages that it sends."""

import base64
import csv
import io
import json

import openpyxl
import pytest

from spell_lode_widget import Assignment, Classroom, report
from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.handin import read_hand_in
from spell_lode_widget.classroom.links import codes_in_links, site_address
from spell_lode_widget.classroom.short_code import short_code
from spell_lode_widget.classroom.teacher.session import ClassroomSession
from spell_lode_widget.core.shipped import PACKAGE
from spell_lode_widget.storage.store import home_store
from tests.classroom.pupils import Pupil
from tests.classroom.report.test_folders import zipped

WORDS = "because, friend, island"


class Teacher:
    def __init__(self, session=None):
        self.session = session or ClassroomSession(home_store())

    @property
    def screen(self):
        return json.loads(json.dumps(self.session.screen()))

    @property
    def words(self):
        return [row["word"] for row in self.screen["draft"]["rows"]]

    @property
    def report(self):
        self.do("go", text="mark")
        while self.screen["marking"]["report"] is None:
            self.do("mark")
        return self.screen["marking"]["report"]

    @property
    def pupils(self):
        return [row["pupil"] for row in self.report["pupils"]]

    def send(self, kind, **fields):
        message = {"id": "1", "kind": kind, "revision": self.session.revision, **fields}
        return self.session.answer(json.loads(json.dumps(message)))

    def do(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert reply["ok"], reply["reason"]
        return reply["result"]

    def edit(self, **changes):
        self.do("edit", draft=self.screen["draft"] | changes)

    def upload(self, command, files):
        """Each file goes up in two pieces."""
        pieces = [
            {"name": name, "at": at, "data": base64.b64encode(part).decode()}
            for name, content in files.items()
            for at, part in ((0, content[:1]), (1, content[1:]))
        ]
        self.do("upload", pieces=pieces[:1], first=True)
        self.do("upload", pieces=pieces[1:])
        return self.do(command)

    def share(self, text=None):
        if text:
            self.do("read", text=text)
        self.do("go", text="share")
        return self.linked

    @property
    def linked(self):
        return spec_from(*codes_in_links(self.screen["shared"]["link"]))


def file_of(pupil):
    return pupil.do("hand-in")["text"].encode()


def test_the_page_deals_the_boards_that_python_does():
    teacher = Teacher()
    teacher.do("read", text=WORDS)
    teacher.edit(title="Week 3", hints=False, difficulty="easy", lessons=[])
    teacher.share()
    same = Assignment(WORDS, title="Week 3", hints=False, difficulty="easy", lessons=[])
    assert codes_in_links(teacher.screen["shared"]["link"]) == [same.code]


def test_a_correction_reaches_the_boards_and_a_word_that_cannot_is_named():
    teacher = Teacher()
    teacher.share("freind, island")
    rows = [{"word": word, "definition": ""} for word in (" friend ", "", "island", "x2+y")]
    teacher.edit(rows=rows)
    assert sorted(teacher.share().words) == ["friend", "island"]
    assert [text for text, _ in teacher.screen["shared"]["leftOut"]] == ["x2+y"]


def test_a_refusal_is_in_a_teachers_words_and_loses_nothing():
    teacher = Teacher()
    assert teacher.send("go", text="share")["reason"] == "Add some words first."
    teacher.do("read", text=WORDS)
    teacher.edit(show="definitions")
    assert teacher.send("try")["reason"].endswith("add one for because, friend and island.")
    assert not teacher.send("read", text="?!")["ok"]
    assert teacher.words == ["because", "friend", "island"]


def test_a_workbook_asks_which_sheet_and_then_which_column():
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("Spring")):
        for row in [("English", "French"), ("house", "maison"), ("apple", "pomme")]:
            sheet.append(row)
    book.save(content := io.BytesIO())
    teacher = Teacher()
    teacher.upload("read-file", {"Week 9.xlsx": content.getvalue()})
    assert teacher.screen["question"] == {"about": "sheet", "choices": ["Sheet", "Spring"]}
    teacher.do("answer", choice="Spring")
    teacher.do("answer", choice="French")
    assert (teacher.words, teacher.screen["draft"]["title"]) == (["maison", "pomme"], "Week 9")


def test_a_teachers_own_lesson_travels_in_the_link():
    teacher = Teacher()
    teacher.do("read", text=WORDS)
    lesson = (PACKAGE / "lode/teaching/course/flags.toml").read_bytes()
    teacher.upload("add-lesson", {"mine.toml": lesson})
    assert [own["title"] for own in teacher.share().own_lessons.values()] == ["Flags"]


def test_a_preview_is_played_through_the_page_and_leaves_no_work(home):
    teacher = Teacher()
    teacher.do("read", text=WORDS)
    teacher.do("try")
    number = teacher.screen["board"]["number"]
    revision = teacher.do("board", number=number, command={"id": "a", "kind": "sync"})["screen"][
        "revision"
    ]
    move = {"id": "b", "kind": "board", "board": 1, "revision": revision}
    assert teacher.do("board", number=number, command=move)["ok"]
    teacher.do("close")
    assert "closed" in teacher.send("board", number=number, command=move)["reason"]
    assert not (home / "assignments").exists()


def test_files_a_zip_and_codes_give_the_sheet_that_report_does(tmp_path):
    teacher = Teacher()
    spec = teacher.share(WORDS)
    otter = file_of(Pupil(spec, name="Otter").solve())
    wren = file_of(Pupil(spec, name="Wren").lose())
    code = short_code(read_hand_in(file_of(Pupil(spec, name="Hare").clear())))
    files = {
        "a.json": otter,
        "b.zip": zipped({"w.json": wren, "c.docx": b"PK"}),
        "h.txt": code.encode(),
    }
    for _ in range(2):
        teacher.upload("take-files", files | {"in/.DS_Store": b"\0\0"})
    teacher.do("roster", text="Otter\nWren\nHare\nStoat")
    assert (teacher.pupils, teacher.report["missing"]) == (["Hare", "Otter", "Wren"], ["Stoat"])
    (folder := tmp_path / "in").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    marks = report(folder, roster=["Otter", "Wren", "Hare", "Stoat"], progress=False)
    assert teacher.do("csv")["text"].encode() == marks.write_csv(tmp_path / "a.csv").read_bytes()


def test_everything_is_there_next_time_until_it_is_deleted(home):
    teacher = Teacher()
    spec = teacher.share(WORDS)
    teacher.do("site", text="school.example/games/lode.html")
    teacher.do("take-text", text=short_code(read_hand_in(file_of(Pupil(spec, name="Otter")))))
    teacher.do("roster", text="Otter, Wren")
    before = teacher.report
    teacher = Teacher()
    assert (teacher.report, teacher.screen["site"]) == (before, "https://school.example/games/")
    assert teacher.share().id == spec.id
    teacher.do("forget")
    assert (Teacher().pupils, Teacher().screen["earlier"]) == ([], [])
    assert not list(home.glob("classroom/hand-ins/*/*"))


def test_the_page_opens_ready_for_a_new_list_unless_the_last_was_never_shared():
    teacher = Teacher()
    teacher.do("read", text=WORDS)
    teacher.edit(hints=False)
    teacher = Teacher()
    assert teacher.words == ["because", "friend", "island"]
    teacher.share()
    teacher = Teacher()
    assert (teacher.screen["step"], teacher.words) == ("words", [])
    assert teacher.share("cavern, tunnel").hints is False


def test_a_damaged_save_does_not_stop_the_page(home):
    Teacher().share(WORDS)
    for path in home.rglob("*.json"):
        path.write_text(path.read_text("utf-8").replace('"hints": true', '"hints": 7'), "utf-8")
    assert Teacher().share("cavern, tunnel").words


def test_hand_ins_dropped_on_the_first_step_are_marked_and_the_list_stays():
    teacher = Teacher()
    spec = teacher.share("cavern, tunnel")
    teacher.do("go", text="words")
    teacher.do("read", text=WORDS)
    teacher.upload("read-file", {"otter.json": file_of(Pupil(spec, name="Otter"))})
    assert teacher.screen["step"] == "mark"
    assert (teacher.pupils, teacher.words) == (["Otter"], ["because", "friend", "island"])


def test_codes_are_found_in_the_table_that_a_form_exports():
    teacher = Teacher()
    spec = teacher.share(WORDS)
    codes = [short_code(read_hand_in(file_of(Pupil(spec, name=n)))) for n in ("Otter", "Wren")]
    form = "Timestamp,Your code\n" + "".join(f"2026/03/04 9:15,{code}\n" for code in codes)
    teacher.upload("take-files", {"Responses.csv": form.encode()})
    assert teacher.pupils == ["Otter", "Wren"]


def test_an_edit_after_sharing_leaves_no_link_to_the_old_words_on_show():
    teacher = Teacher()
    teacher.share(WORDS)
    teacher.edit(rows=[])
    assert (teacher.screen["step"], teacher.screen["shared"]) == ("words", None)


def test_last_weeks_file_goes_under_last_week():
    teacher = Teacher()
    old, new = teacher.share("cavern, tunnel"), teacher.share(WORDS)
    owners = {"Otter": new, "Wren": new, "Hare": old}
    teacher.upload("take-files", {n: file_of(Pupil(s, name=n)) for n, s in owners.items()})
    assert teacher.pupils == ["Otter", "Wren"]
    assert "other assignments" in teacher.screen["marking"]["notice"]
    teacher.do("select", text=old.id)
    assert teacher.pupils == ["Hare"]


def test_the_same_list_set_again_by_ear_has_a_report_of_its_own():
    teacher = Teacher()
    monday = teacher.share(WORDS)
    teacher.edit(show="spoken")
    friday = teacher.share()
    teacher.upload("take-files", {"o": file_of(Pupil(monday, name="Otter").solve())})
    teacher.upload("take-files", {"o": file_of(Pupil(friday, name="Otter"))})
    assert [row["words"] for row in teacher.report["pupils"]] == [0]
    teacher.do("select", text=monday.id)
    assert [row["words"] for row in teacher.report["pupils"]] == [3]


def test_each_class_keeps_its_names_and_a_new_assignment_starts_with_the_latest():
    teacher = Teacher()
    teacher.do("roster", text="Otter, Wren")
    first = teacher.share(WORDS)
    teacher.upload("take-files", {"o": file_of(Pupil(first, name="Otter"))})
    teacher.share("cavern, tunnel")
    teacher.do("roster", text="Hare, Stoat")
    teacher = Teacher()
    teacher.share("quarry, pebble")
    assert teacher.report["missing"] == ["Hare", "Stoat"]
    teacher.do("select", text=first.id)
    assert teacher.report["missing"] == ["Wren"]


def test_a_heading_is_the_title_and_a_slip_is_pointed_out():
    teacher = Teacher()
    teacher.do("read", text="Week 5 spellings:\n1. because\n2. freind\n3. February")
    assert teacher.screen["doubts"] == ["freind"]
    assert (teacher.share().title, teacher.linked.lessons) == ("Week 5 spellings", ())


def test_on_another_computer_a_link_says_what_the_codes_are_for():
    first, second = Teacher(), Teacher(ClassroomSession(None))
    code = short_code(read_hand_in(file_of(Pupil(first.share(WORDS), name="Otter"))))
    assert "link" in second.send("take-text", text=code)["reason"]
    second.do("take-text", text=f"{first.screen['shared']['link']}\n{code}")
    assert second.pupils == ["Otter"]


def test_practice_has_the_words_that_were_missed_or_misspelt():
    teacher = Teacher()
    spec = teacher.share(WORDS)
    otter, wren = Pupil(spec, name="Otter").clear(), Pupil(spec, name="Wren").clear()
    otter.send("move", text="spell freind")
    otter.play("spell friend", "spell because", "spell island")
    wren.play("spell friend", "spell because")
    teacher.upload("take-files", {"o": file_of(otter), "w": file_of(wren)})
    for pupil, words in {0: ["friend"], 1: ["island"], None: ["friend", "island"]}.items():
        assert teacher.pupils == ["Otter", "Wren"]
        teacher.do("practise", pupil=pupil)
        assert sorted(teacher.linked.words) == words
    assert teacher.linked.title == "Spelling: practice"
    rows = csv.DictReader(teacher.do("csv")["text"].lstrip("\ufeff").splitlines())
    assert [row["FRIEND"] for row in rows] == ["yes (freind)", "yes"]


def test_words_that_were_never_shared_survive_opening_another_assignment():
    teacher = Teacher()
    first = teacher.share("cavern, tunnel")
    teacher.do("read", text=WORDS)
    teacher.do("open", text=first.id)
    other = next(each["id"] for each in teacher.screen["earlier"] if each["id"] != first.id)
    teacher.do("open", text=other)
    assert teacher.words == ["because", "friend", "island"]


def test_a_notebook_file_or_a_published_page_holds_no_word_or_name():
    teacher = Teacher()
    teacher.upload("take-files", {"o": file_of(Pupil(teacher.share(WORDS), name="Otter"))})
    teacher.do("roster", text="Otter")
    state = Classroom(portable=True).get_state()
    held = json.dumps([state["view"], state["_portable"]]).lower()
    assert "otter" not in held
    assert "island" not in held


def test_the_widget_opens_on_an_assignment_to_share():
    week = Assignment(WORDS, seed=5)
    teacher = Teacher(Classroom(week, site="school.example")._session)
    assert codes_in_links(teacher.screen["shared"]["link"]) == [week.code]
    assert teacher.screen["site"] == "https://school.example/"


@pytest.mark.parametrize(
    "page", ["", "my school", "javascript:alert(1)", "file:///c/site", "C:\\site"]
)
def test_only_a_web_address_is_a_site(page):
    with pytest.raises(ValueError, match="A site is a web address"):
        site_address(page)
