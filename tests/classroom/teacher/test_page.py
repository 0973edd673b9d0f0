"""One week on the teacher's page: the list, the link and the report."""

import io
import json
from itertools import islice

import openpyxl
import pytest

from spell_lode_widget import Assignment, Classroom, report
from spell_lode_widget.classroom.links import codes_in_links, site_address
from spell_lode_widget.classroom.teacher.session import classroom_session
from spell_lode_widget.core.shipped import PACKAGE
from tests.classroom.pupils import Pupil
from tests.classroom.report.test_folders import zipped
from tests.classroom.teachers import Teacher, code_of, file_of, played

WORDS = "because, friend, island"


@pytest.fixture
def teacher():
    return Teacher()


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def test_the_page_deals_the_boards_that_python_does(teacher):
    teacher.do("read-list", text=WORDS)
    teacher.edit(title="Week 3", hints=False, difficulty="easy")
    spec, same = teacher.share(), Assignment(WORDS, difficulty="easy")
    assert [board.state.layout for board in spec.boards] == [b.state.layout for b in same.boards]
    assert (spec.title, spec.hints) == ("Week 3", False)


def test_a_correction_reaches_the_boards_and_a_word_that_cannot_is_named(teacher):
    teacher.share("freind, island")
    teacher.edit(" friend ", "", "island", "x2+y")
    assert sorted(teacher.share().words) == ["friend", "island"]
    assert [text for text, _ in teacher.screen["shared"]["leftOut"]] == ["x2+y"]


def test_a_refusal_is_in_a_teachers_words_and_loses_nothing(teacher):
    assert teacher.send("show-step", step="share")["reason"] == "Add some words first."
    teacher.do("read-list", text=WORDS)
    teacher.edit(show="definitions")
    assert "add one for because, friend and island." in teacher.send("try-boards")["reason"]
    assert not teacher.send("read-list", text="?!")["ok"]
    assert teacher.words == ["because", "friend", "island"]


def test_meanings_are_suggested_only_where_the_teacher_has_none(teacher):
    teacher.do("read-list", text="island: my own\ncastle\nlantern\nzzyzx")
    teacher.do("add-meanings")
    own, castle, _, unknown = (row["definition"] for row in teacher.screen["draft"]["rows"])
    assert (own, unknown) == ("my own", "")
    assert castle
    assert "castle" not in castle
    teacher.do("read-list", text="maison, pomme, pain")
    assert "no meanings" in teacher.send("add-meanings")["reason"]


def test_a_workbook_asks_which_sheet_and_then_which_column(teacher):
    rows = [("English", "French"), ("house", "maison"), ("apple", "pomme")]
    teacher.upload("list", {"Week 9.xlsx": workbook(Sheet=rows, Spring=rows)})
    assert teacher.screen["question"] == {
        "text": "Which sheet has the words?",
        "choices": ["Sheet", "Spring"],
    }
    teacher.do("choose-words", choice="Spring")
    teacher.do("choose-words", choice="French")
    assert (teacher.words, teacher.titles) == (["maison", "pomme"], ["Week 9"])


def test_a_heading_is_the_title_and_a_slip_is_pointed_out(teacher):
    teacher.do("read-list", text="Week 5 spellings:\n1. because\n2. freind\n3. February")
    assert teacher.screen["doubts"] == ["freind"]
    assert (teacher.share().title, teacher.linked.lessons) == ("Week 5 spellings", ())


def test_a_teachers_own_lesson_travels_in_the_link(teacher):
    teacher.do("read-list", text=WORDS)
    lesson = (PACKAGE / "lode/teaching/course/flags.toml").read_bytes()
    teacher.upload("lesson", {"mine.toml": lesson})
    assert [own["title"] for own in teacher.share().own_lessons.values()] == ["Flags"]


def test_a_preview_is_played_through_the_page_and_leaves_no_work(teacher, home):
    teacher.do("read-list", text=WORDS)
    teacher.do("try-boards")
    number = teacher.screen["board"]["number"]
    shown = teacher.do("pass-on", number=number, command={"id": "a", "kind": "sync"})["screen"]
    move = {"id": "b", "kind": "hint", "revision": shown["revision"]}
    assert teacher.do("pass-on", number=number, command=move)["ok"]
    teacher.do("close-board")
    assert "closed" in teacher.send("pass-on", number=number, command=move)["reason"]
    assert not (home / "assignments").exists()


def test_files_a_zip_and_codes_give_the_sheet_that_report_does(teacher, tmp_path):
    spec = teacher.share(WORDS)
    files = {
        "a.json": file_of(Pupil(spec, name="Otter").solve()),
        "b.zip": zipped({"w.json": file_of(Pupil(spec, name="Wren").lose()), "c.docx": b"PK"}),
        "h.txt": code_of(played(spec, "Hare")).encode(),
    }
    for _ in range(2):
        teacher.upload("hand-ins", files | {"in/.DS_Store": b"\0\0"})
    teacher.name("Otter\nWren\nHare\nStoat")
    assert teacher.found() == [("Hare", 0), ("Otter", 3), ("Wren", 0)]
    assert teacher.report()["missing"] == ["Stoat"]
    (folder := tmp_path / "in").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    marks = report(folder, roster=["Otter", "Wren", "Hare", "Stoat"], progress=False)
    assert teacher.do("spreadsheet").encode() == marks.write_csv(tmp_path / "a.csv").read_bytes()


def test_everything_is_there_next_time_until_it_is_deleted(teacher, home):
    spec = teacher.share(WORDS)
    teacher.do("set-site", address="school.example/games/lode.html")
    teacher.do("take-codes", text=code_of(Pupil(spec, name="Otter")))
    before, teacher = teacher.report(), Teacher()
    assert teacher.report() == before
    assert teacher.share().id == spec.id
    assert teacher.screen["shared"]["site"] == "https://school.example/games/"
    teacher.do("delete-assignment", assignment=spec.id)
    assert (Teacher().found(), Teacher().titles) == ([], [])
    kept = b"".join(path.read_bytes() for path in home.rglob("*.json*"))
    assert not any(text in kept for text in (b"Otter", b"island", b"SLW"))


def test_the_page_opens_ready_for_a_new_list_with_the_last_options(teacher):
    teacher.do("read-list", text=WORDS)
    teacher.edit(hints=False)
    teacher = Teacher()
    assert teacher.screen["step"] == "paste"
    assert teacher.share("cavern, tunnel").hints is False
    [unshared] = [each["id"] for each in teacher.screen["assignments"] if not each["shared"]]
    teacher.do("show-step", step="words", assignment=unshared)
    assert teacher.words == ["because", "friend", "island"]


def test_hand_ins_dropped_on_the_first_step_are_marked(teacher):
    spec = teacher.share("cavern, tunnel")
    teacher.do("read-list", text=WORDS)
    teacher.upload("list", {"otter.json": file_of(Pupil(spec, name="Otter"))})
    assert teacher.screen["step"] == "mark"
    assert teacher.found() == [("Otter", 0)]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_codes_are_found_in_the_table_that_a_form_exports(teacher, suffix):
    spec = teacher.share(WORDS)
    rows = [["2026/03/04 9:15", code_of(played(spec, name))] for name in ("Otter", "Wren")]
    rows.insert(0, ["Timestamp", "Your code"])
    form = "".join(",".join(row) + "\n" for row in rows).encode()
    content = form if suffix == "csv" else workbook(Notes=[["Week 1"]], Form=rows)
    teacher.upload("hand-ins", {f"Responses.{suffix}": content, "own.xlsx": workbook(A=[["hi"]])})
    assert teacher.found() == [("Otter", 0), ("Wren", 0)]
    assert [row["note"][:25] for row in teacher.report()["check"]] == ["Wrong file: it is a .xlsx"]


def test_a_line_that_could_be_a_word_or_a_heading_is_asked_about(teacher):
    for is_heading in (False, True):
        teacher.do("read-list", text="Christmas\n\ntinsel\nsleigh\nholly")
        [(line, text, _)] = teacher.screen["headings"]
        assert (text, teacher.screen["step"]) == ("Christmas", "paste")
        teacher.do("choose-headings", lines=[line] * is_heading)
        assert teacher.words == ["Christmas", "tinsel", "sleigh", "holly"][is_heading:]


def test_each_section_of_a_term_is_an_assignment_with_the_options_last_shared(teacher):
    term = "pebble\n\nWeek 1\ncavern\ntunnel\n\nWeek 2\nquarry\ncavern\n\nWeek 10\nfossil\nhelmet"
    for _ in range(2):
        teacher.do("read-list", text=term)
        if teacher.screen["headings"]:
            teacher.do("choose-headings", lines=[])
        teacher.do("choose-words", choice="An assignment for each")
    assert teacher.titles == ["Before Week 1", "Week 1", "Week 2", "Week 10"]
    _, one, two, _ = (each["id"] for each in teacher.screen["assignments"])
    teacher.do("show-step", step="words", assignment=one)
    teacher.edit(difficulty="easy")
    teacher.share()
    teacher = Teacher()
    teacher.do("show-step", step="share", assignment=two)
    week = teacher.linked
    assert (week.title, sorted(week.words), week.difficulty) == (
        "Week 2",
        ["cavern", "quarry"],
        "easy",
    )


def test_sections_can_be_one_list_unless_that_is_too_long(teacher):
    teacher.do("read-list", text="Nouns:\ncavern\ntunnel\n\nVerbs:\ncarve\ndelve")
    teacher.do("choose-words", choice="One list")
    assert teacher.words == ["cavern", "tunnel", "carve", "delve"]
    words = iter(a + b + c + "et" for a in "bcdfghjklm" for b in "aiou" for c in "blmnprstv")
    year = (f"Week {n}\n" + "\n".join(islice(words, 10)) for n in range(1, 37))
    teacher.do("read-list", text="\n\n".join(year))
    assert teacher.titles[1:] == [f"Week {n}" for n in range(1, 37)]


def test_a_table_of_names_is_shown_as_read_and_its_columns_can_be_chosen(teacher):
    teacher.report()
    rows = [["Surname", "Preferred name", "Reg"], ["Lee", "Sam", "7B"], ["Lee", "Jo", "7B"]]
    teacher.upload("names", {"7B.xlsx": workbook(Class=rows)})
    read = teacher.screen["namesRead"]
    assert (read["names"], read["choices"]) == ([], ["Surname", "Preferred name"])
    teacher.do("choose-name-columns", columns=["Preferred name", "Surname"])
    assert (teacher.screen["namesRead"]["names"], teacher.screen["names"]) == (
        ["Sam Lee", "Jo Lee"],
        [],
    )
    teacher.do("list-names", names=["Sam Lee", "Lee, Jo"], insteadOf=[])
    teacher.name("Sam Lee\nLee, Jo\nSam Lee")
    assert teacher.screen["names"] == ["Sam Lee", "Lee, Jo", "Sam Lee (2)"]


def test_last_weeks_file_goes_under_last_week(teacher):
    old, new = teacher.share("cavern, tunnel"), teacher.share(WORDS)
    teacher.take(Pupil(new, name="Otter"), Pupil(new, name="Wren"), Pupil(old, name="Hare"))
    assert 'You will find 1 under "Spelling"' in teacher.screen["notice"]
    assert teacher.found() == [("Otter", 0), ("Wren", 0)]
    assert teacher.found(old) == [("Hare", 0)]


def test_on_another_computer_a_link_says_what_the_codes_are_for(teacher):
    second = Teacher(session=classroom_session(None))
    code = code_of(Pupil(teacher.share(WORDS), name="Otter"))
    assert "link" in second.send("take-codes", text=code)["reason"]
    second.do("take-codes", text=f"{teacher.screen['shared']['link']}\n{code}")
    assert second.found() == [("Otter", 0)]


def test_a_notebook_file_or_a_published_page_holds_no_word_or_name(teacher):
    teacher.take(Pupil(teacher.share(WORDS), name="Otter"))
    teacher.name("Otter")
    teacher.do("name-class", name="Beeches")
    state = Classroom(portable=True).get_state()
    held = json.dumps([state["view"], state["_portable"]]).lower()
    assert not any(text in held for text in ("otter", "island", "beeches"))


def test_the_widget_opens_on_the_assignment_that_it_is_given():
    for lessons in (["lode"], []):
        week = Assignment(WORDS, seed=5, lessons=lessons)
        shared = Teacher(session=Classroom(week, site="school.example")._session).screen["shared"]
        assert codes_in_links(shared["link"]) == [week.code]
        assert shared["site"] == "https://school.example/"


@pytest.mark.parametrize(
    "page", ["", "my school", "javascript:alert(1)", "file:///c/site", "C:\\site"]
)
def test_only_a_web_address_is_a_site(page):
    with pytest.raises(ValueError, match="A site is a web address"):
        site_address(page)
