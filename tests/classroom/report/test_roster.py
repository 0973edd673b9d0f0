import openpyxl
import pytest

from spell_lode_widget.classroom.report import report
from spell_lode_widget.classroom.report.names import Roster
from spell_lode_widget.classroom.report.roster import as_roster, read_roster
from spell_lode_widget.cli import main
from spell_lode_widget.words.importing import ChoiceNeeded
from tests.classroom.pupils import Pupil, spec

SET = spec()
CLASS = ["Zoë O'Hara", "Sam Hill", "Sam Lee", "Ng, Jo", "Анна Ли"]


def handed_in(folder, senders):
    """`senders` gives the subfolder of each name that is typed."""
    for name, place in senders.items():
        (folder / place).mkdir(exist_ok=True)
        Pupil(SET).hand_in(name, folder / place)
    return report(folder, roster=CLASS, progress=False)


def test_a_name_is_found_however_a_child_types_it(tmp_path):
    found = handed_in(tmp_path, dict.fromkeys(["zoe ohara", "Sam L.", "Jo Ng", "анна"], ""))
    assert {(row.pupil, row.note) for row in found} == {(n, "") for n in CLASS if n != "Sam Hill"}
    assert found.missing == ("Sam Hill",)
    assert found.records("Sam Lee") == ()


def test_a_name_that_fits_two_pupils_or_none_is_never_guessed(tmp_path):
    found = handed_in(tmp_path, {"Sam": "", "Sam Fox": ""})
    assert [(row.note, row.counted) for row in found] == [
        ('"Sam" could be Sam Hill or Sam Lee.', True),
        ('"Sam Fox" is not on the list of names.', True),
    ]
    assert found.missing == tuple(CLASS)


def test_a_moodle_account_settles_an_alias_and_shows_up_a_borrowed_file(tmp_path):
    accounts = {"Otter": "Jo Ng", "Sam": "Sam Lee", "Sam Hill": "Zoë O'Hara"}
    found = handed_in(tmp_path, {n: f"{a}_7_assignsubmission_file" for n, a in accounts.items()})
    assert [(row.pupil, row.note) for row in found] == [
        ("Ng, Jo", ""),
        ("Sam Hill", "Sent from the account of Zoë O'Hara."),
        ("Sam Lee", ""),
    ]
    assert found.missing == ("Zoë O'Hara", "Анна Ли")


def test_a_pupil_who_handed_in_other_boards_is_still_missing(tmp_path):
    Pupil(spec(seed=4)).hand_in("Sam Lee", tmp_path)
    assert "Sam Lee" in handed_in(tmp_path, {"Jo": "", "Zoe": ""}).missing


def test_namesakes_are_two_pupils():
    assert Roster(["Sam", "Sam", "Jo"]).missing(["Sam", "Jo"]) == ("Sam",)


@pytest.mark.parametrize(
    ("roster", "accounts"),
    [(["Sam", "Sam"], "ab"), (["Sam Hill", "Sam Lee"], "ab"), (None, ["Sam Hill_1", "Sam Lee_2"])],
)
def test_two_hand_ins_are_not_joined_where_the_class_has_two_of_that_name(
    tmp_path, roster, accounts
):
    for account in accounts:
        (folder := tmp_path / f"{account}_assignsubmission_file").mkdir()
        Pupil(SET).hand_in("Sam", folder)
    assert [row.counted for row in report(tmp_path, roster=roster, progress=False)] == [True, True]


@pytest.mark.parametrize(
    "text",
    [
        "Sam Lee\n\nJo Ng\n",
        "Sam Lee, Jo Ng",
        "1. Sam Lee\n2) Jo Ng",
        "Sam\tLee\tsam@example.org\nJo\tNg\tjo@example.org",
        "Year 4;;\nID;First name;Last name;Group\n7;Sam;Lee;Red\n;;;\n8;Jo;Ng;Blue",
        '"Student Name",Email\n"Sam Lee",s@example.org\nJo Ng,',
        "Name,First name,Last name\nSam Lee,Sam,Lee\nJo Ng,Jo,Ng",
        "#,Name,Class\n1,Sam Lee,7B\n2,Jo Ng,7B",
        "Class 7B\nSam Lee\nJo Ng",
        "Oak Class\nSam Lee\nJo Ng",
        "Robins\n\nSam Lee\nJo Ng",
        "Student,ID,Mark\nSam Lee,1,3\nJo Ng,2,4\nAverage,,3.5",
        "Student,Parent name\nSam Lee,Al Lee\nJo Ng,Bo Ng",
        "1,Sam Lee,7B\n2,Jo Ng,7B",
        "Sam, Lee\nJo, Ng",
        "1 Sam Lee\n2 Jo Ng",
        "Learner name\nSam Lee\nJo Ng\nTotal: 2",
        "Mrs Patel\nSam Lee\nJo Ng\n2 pupils",
        "Class 7B\nSam Lee\nClass 7C\nJo Ng",
        "Name,Mark\nSam Lee,3\nJo Ng,4\nClass average,3.5",
        "Student,ID\n    Points Possible,\nSam Lee,1\nJo Ng,2",
        "# exported today\nName\nSam Lee\nJo Ng",
    ],
)
def test_names_are_read_as_teachers_paste_and_export_them(text):
    assert read_roster(text).names == ("Sam Lee", "Jo Ng")


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Surname,Preferred name,Reg\nLee,Sam,7B\nNg,Jo,7B", ["Preferred name", "Surname"]),
        ("Vorname;Name\nSam;Lee\nJo;Ng", ["Vorname", "Name"]),
        ("Prénom;Nom\nSam;Lee\nJo;Ng", ["Prénom", "Nom"]),
        ("Sam;Lee\nJo;Ng", [1, 2]),
        ("Nombre\nSam Lee\nJo Ng", ["Nombre"]),
        ("Elev,Nr\nSam Lee,1\nJo Ng,2", ["Elev"]),
        ("Sam Lee, Al Lee\nJo Ng, Bo Ng", [1]),
        ("Student,Name\nSam Lee,Al Lee\nJo Ng,Bo Ng", ["Student"]),
    ],
)
def test_columns_in_doubt_are_asked_for_and_then_read(text, columns):
    with pytest.raises(ChoiceNeeded, match=r"not certain which columns.*roster_columns=") as asked:
        read_roster(text)
    assert set(columns) <= set(asked.value.choices)
    assert read_roster(text, columns=columns).names == ("Sam Lee", "Jo Ng")


def test_a_column_of_teams_is_not_taken_for_surnames():
    with pytest.raises(ChoiceNeeded):
        read_roster("1,Sam,Red\n2,Kim,Red\n3,Jo,Blue\n4,Al,Red\n5,Bo,Blue")


def test_a_gradebooks_own_row_is_left_out_and_shown():
    read = read_roster('Student,ID,Quiz\n    Points Possible,,10\n"Lee, Sam",1,\n"Ng, Jo",2,7\n')
    assert (read.names, read.left_out) == (("Lee, Sam", "Ng, Jo"), ("Points Possible, 10",))


@pytest.mark.parametrize(
    "names",
    [["Sam Lee", "Cher", "Jo Ng"], ["Sam", "Sam 2", "Jo"], ["Al Wu"], ["Al (7B)", "Jo (7C)"]],
)
def test_an_unusual_name_is_kept(names):
    assert list(read_roster("\n".join(names)).names) == names


def test_a_header_alone_has_no_names():
    with pytest.raises(ValueError, match="it has no names"):
        read_roster("First name,Last name,Class")


def test_a_workbook_is_read(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Year 4"], [], ["No.", "Surname", "Forename"], [1, "Lee", "Sam"], [2, "Ng", "Jo"]]:
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    assert list(as_roster(tmp_path / "class.xlsx").names) == ["Sam Lee", "Jo Ng"]


@pytest.mark.parametrize(
    ("roster", "cause"),
    [("Sam, Jo", "no file at"), ([7], "A name is text"), (["Sam"] * 1001, "at most 1,000")],
)
def test_a_bad_roster_is_refused(roster, cause):
    with pytest.raises(ValueError, match=cause):
        as_roster(roster)


def test_a_refusal_says_how_to_choose_the_columns_and_both_ways_work(tmp_path, capsys):
    (roster := tmp_path / "class.csv").write_text("Vorname;Nachname\nSam;Lee\nKim;Ng\n", "utf-8")
    (folder := tmp_path / "in").mkdir()
    with pytest.raises(ValueError, match=r"roster_columns=\['Vorname', 'Nachname'\]"):
        report(folder, roster=roster)
    found = report(folder, roster=roster, roster_columns=["Vorname", "Nachname"], progress=False)
    assert found.missing == ("Sam Lee", "Kim Ng")
    assert main(["report", str(folder), "--roster", str(roster), "--roster-columns", "2", "1"]) == 0
    assert "Nachname Vorname" in capsys.readouterr().out
