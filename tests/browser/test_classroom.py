"""The teacher's page: on the published site with no kernel, and in JupyterLab."""

import csv

import openpyxl
import pytest
from playwright.sync_api import expect

from spell_lode_widget import Assignment, report
from spell_lode_widget.classroom.report import spec_of
from tests.browser.access import small_targets, unreadable, violations
from tests.browser.playing import button, cell
from tests.browser.sites import PYTHON_START
from tests.browser.teaching import (
    choose,
    clear,
    go_to,
    join,
    paste_list,
    published,
    pupils_link,
    save,
    spell,
    table,
)
from tests.classroom.pupils import Pupil
from tests.classroom.report.test_folders import zipped

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
MESSY = """Week 5 spellings:
1. because
2) Freind – someone you like
• island, rhythm

because
Please learn these by Friday!"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with published(tmp_path_factory.mktemp("site")) as served:
        yield served


def fits_and_is_accessible(screen):
    assert screen.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    assert violations(screen) + small_targets(screen) + unreadable(screen) == []


@pytest.mark.slow
def test_a_week_from_a_messy_list_to_an_exact_report(new_page, site, tmp_path):
    teacher = new_page()
    teacher.goto(site.url())
    teacher.get_by_role("link", name="Teachers").click()
    page = teacher.locator(".sl").first
    paste_list(page, MESSY)
    expect(page.get_by_role("list", name="Not taken as words")).to_contain_text("by Friday!")
    expect(page).to_contain_text("Check the spelling of “Freind”")
    page.get_by_label("Word", exact=True).nth(1).fill("friend")
    expect(page).not_to_contain_text("Check the spelling")
    page.get_by_label("Title").fill("Week 5")
    button(page, "Next: share it").dblclick()
    link = pupils_link(page)
    assert sorted(spec_of(link).words) == ["because", "friend", "island", "rhythm"]

    phone = new_page(**PHONE, reduced_motion="reduce")
    phone.goto(link)
    join(board := phone.locator(".sl"), "ada")
    assert "SLW" not in phone.locator("body").inner_text()
    fits_and_is_accessible(board)
    clear(board, link)
    spell(board, "freind", "friend", "because", "island", "rhythm")
    button(board, "Hand in").tap()
    ada = save(board, "Hand in now", tmp_path)

    shared = new_page(reduced_motion="reduce")
    shared.goto(link)
    join(board := shared.locator(".sl"), "Ben")
    clear(board, link)
    spell(board, "because", "island")
    button(board, "Hand in").click()
    ben = save(board, "Hand in now", tmp_path)
    shared.reload()
    join(board, "Cleo")
    cell(board, Pupil(spec_of(link)).mines[0]).click()
    clear(board, link)
    spell(board, "rhythm")
    button(board, "Hand in").click()
    button(board, "Get a code").click()
    code = board.get_by_label("Your code", exact=True).input_value()

    teacher.reload()
    go_to(page, "Mark the work")
    (moodle := tmp_path / "Week 5.zip").write_bytes(
        zipped(
            {
                f"Ada Lee_1_assignsubmission_file/{ada.name}": ada.read_bytes(),
                f"Ben Hill_2_assignsubmission_file/{ben.name}": ben.read_bytes(),
                "Dev Shah_3_assignsubmission_file/homework.docx": b"PK\x03\x04",
            }
        )
    )
    choose(page, "Choose files or a zip", moodle)
    page.get_by_text("Paste pupils' codes").click()
    page.get_by_label("Pupils' codes").fill(f"Here is my homework!\n{code}\nfrom Cleo")
    button(page, "Add the codes").click()
    page.get_by_text("Add the class's names").click()
    page.get_by_label("The class's names").fill("Ada Lee\nBen Hill\nCleo Park\nDev Shah")
    button(page, "Use these names").click()
    expect(page).to_contain_text("Cleo Park")
    # By the rules, seven letters score 130 and six score 90.
    scores = [
        ["Ada Lee", "4 of 4", "400"],
        ["Ben Hill", "2 of 4", "220"],
        ["Cleo Park", "1 of 4", "90"],
    ]
    assert [row[:3] for row in table(page, "Pupils")] == scores
    assert [row[3] == "100%" for row in table(page, "Pupils")] == [True, True, False]
    assert sorted(table(page, "Words")) == [
        ["BECAUSE", "2 of 3", ""],
        ["FRIEND", "1 of 3", "freind"],
        ["ISLAND", "2 of 3", ""],
        ["RHYTHM", "2 of 3", ""],
    ]
    expect(page.get_by_role("region", name="Not handed in").locator("li")).to_have_text(
        ["Dev Shah"]
    )
    expect(page.get_by_role("region", name="To check").locator("li")).to_contain_text([".docx"])
    sheet = save(page, "Save as a spreadsheet", tmp_path).read_text("utf-8-sig")
    rows = {row["pupil"]: row for row in csv.DictReader(sheet.splitlines())}
    assert [rows[name]["FRIEND"] for name, _, _ in scores] == ["yes (freind)", "no", "no"]
    assert rows["Dev Shah"]["note"] == "Not handed in."

    button(page, "Watch: Cleo Park").click()
    button(page, "Forward").click()
    expect(page.locator('[data-look="hit"]')).to_have_count(1)
    button(page, "Back to Classroom").click()
    expect(button(page, "Watch: Cleo Park")).to_be_focused()
    button(page, "Practise: Ben Hill").click()
    assert sorted(spec_of(pupils_link(page)).words) == ["friend", "rhythm"]
    assert not any("SLW" in name for name in site.asked)


@pytest.mark.slow
def test_every_step_suits_a_phone_and_a_workbook_is_read_there(new_page, site, tmp_path):
    book = openpyxl.Workbook()
    for row in [("English", "French"), ("house", "maison"), ("apple", "pomme")]:
        book.active.append(row)
    book.save(tmp_path / "Unit 2.xlsx")
    phone = new_page(**PHONE, reduced_motion="reduce")
    phone.goto(site.url("classroom.html"))
    expect(button(page := phone.locator(".sl"), "Read the list")).to_be_visible()
    fits_and_is_accessible(page)
    choose(page, "Choose a file", tmp_path / "Unit 2.xlsx")
    button(page, "French").tap(timeout=PYTHON_START)
    expect(page.get_by_label("Title")).to_have_value("Unit 2")
    fits_and_is_accessible(page)
    go_to(page, "Share the link")
    fits_and_is_accessible(page)
    assert "maison" in save(page, "Save the worksheets", tmp_path).read_text("utf-8")
    spec = spec_of(save(page, "Save the notebook", tmp_path))
    (folder := tmp_path / "in").mkdir()
    Pupil(spec).solve().hand_in("<b>Zoë</b>", folder)
    go_to(page, "Mark the work")
    choose(page, "Choose a folder", folder)
    assert table(page, "Pupils")[0][:2] == ["<b>Zoë</b>", "2 of 2"]
    fits_and_is_accessible(page)


@pytest.mark.slow
def test_a_link_that_was_cut_short_says_so_and_the_whole_one_then_opens(new_page, site):
    page, link = new_page(), site.url(f"assignment.html#{Assignment().code}")
    page.goto(link[:-40])
    expect(page.get_by_text("Check that you have the whole link")).to_be_visible(
        timeout=PYTHON_START
    )
    page.goto(f"{link}.")
    expect(page.get_by_role("dialog", name="Who is playing?")).to_be_visible(timeout=PYTHON_START)


@pytest.mark.slow
def test_in_a_notebook_the_boards_are_tried_and_shared_and_marked(notebook, tmp_path):
    page = notebook.show("Classroom()")
    paste_list(page, "because, friend")
    button(page, "Try the boards").click()
    cell(page, "a1").click(button="right")
    expect(page.get_by_role("list", name="Words to find")).to_contain_text("friend")
    button(page, "Back to Classroom").click()
    go_to(page, "Share the link")
    page.get_by_label("The site's address").press_sequentially("axd.example/games\n")
    link = pupils_link(page)
    assert link.startswith("https://axd.example/games/assignment.html#")
    go_to(page, "Mark the work")
    choose(page, "Choose files or a zip", Pupil(spec_of(link)).solve().hand_in("Otter", tmp_path))
    assert table(page, "Pupils")[0][:3] == ["Otter", "2 of 2", "220"]
    assert report(tmp_path, assignment=link, progress=False)[0].counted
