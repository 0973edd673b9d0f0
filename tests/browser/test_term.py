"""A teacher's term on the published site: marks that last, and a list that can be mended."""

import csv

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Classroom
from spell_lode_widget.classroom.report import spec_of
from spell_lode_widget.files import digest
from tests.browser.access import small_targets, unreadable, violations
from tests.browser.playing import button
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
from tests.classroom.teachers import Teacher, code_of, played

TERM = """Week 1
recieve
island

Week 2
cavern
tunnel

Week 3
quarry
fossil"""

# As in Safari and Firefox, where a page cannot write to a file of the user's.
NO_PICKERS = "delete window.showSaveFilePicker; delete window.showOpenFilePicker"
# No driver can work the system's dialogs, so they give a real handle to a file of the site's own.
PICKERS = """const pick = async () =>
  (await navigator.storage.getDirectory()).getFileHandle("mine.jsonl", { create: true });
window.showSaveFilePicker = pick;
window.showOpenFilePicker = async () => [await pick()];"""
READ_PICKED = "async () => (await (await showSaveFilePicker()).getFile()).text()"
WRITE_PICKED = """async text => {
  const stream = await (await showSaveFilePicker()).createWritable();
  await stream.write(text);
  await stream.close();
}"""
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with published(tmp_path_factory.mktemp("site")) as served:
        yield served


def open_page(tab, site, *scripts):
    for script in scripts:
        tab.context.add_init_script(script)
    tab.goto(site.url("classroom.html"))
    return tab.locator(".sl").first


def add_codes(page, *pupils):
    page.get_by_text("Paste pupils' codes").click()
    page.get_by_label("Pupils' codes").fill("\n".join(map(code_of, pupils)))
    button(page, "Add the codes").click()
    expect(page.get_by_label("Pupils' codes")).to_have_value("")
    page.get_by_text("Paste pupils' codes").click()


def add_names(page, text):
    page.get_by_text("Add the class's names").click()
    page.get_by_label("The class's names").fill(text)
    button(page, "Use these names").click()


def set_week(page, title):
    """Open the page afresh, as a week later, and share the next of the term's lists."""
    page.page.reload()
    page.get_by_role("button", name=title).click(timeout=PYTHON_START)
    button(page, "Next: share it").click()
    spec = spec_of(pupils_link(page))
    go_to(page, "Mark the work")
    return spec


def hand_in(tab, link, name, folder, *words):
    tab.goto(link)
    join(board := tab.locator(".sl"), name)
    clear(board, link)
    spell(board, *words)
    button(board, "Hand in").click()
    return save(board, "Hand in now", folder)


@pytest.mark.slow
def test_three_weeks_end_in_an_exact_spreadsheet(new_page, site, tmp_path):
    page = open_page(new_page(), site, NO_PICKERS, NOTE_PERSIST)
    page.get_by_label("Your word list").fill(TERM)
    button(page, "Read the list").click()
    button(page, "An assignment for each").click(timeout=PYTHON_START)
    button(page, "Next: share it").click()
    misspelt = pupils_link(page)
    at_school = hand_in(new_page(reduced_motion="reduce"), misspelt, "Ada", tmp_path, "island")

    button(page, "Change the words").click()
    page.get_by_label("Word", exact=True).first.fill("receive")
    button(page, "Next: share it").click()
    expect(page).to_contain_text("The link has changed.")
    mended = pupils_link(page)
    at_home = hand_in(new_page(reduced_motion="reduce"), mended, "ada lee", tmp_path, "receive")

    go_to(page, "Mark the work")
    add_names(page, "Nachname\tVorname\nLee\tAda\nHill\tBen\nPark\tCleo")
    for header in ("Vorname", "Nachname"):
        page.get_by_label(f"Under “{header}”").click()
        expect(page.get_by_label(f"Under “{header}”")).to_be_checked()
    expect(page.get_by_label("The names as read")).to_have_value("Ada Lee\nBen Hill\nCleo Park")
    button(page, "Keep these names").click()
    choose(page, "Choose files or a zip", at_school, at_home)
    add_codes(
        page,
        played(spec_of(misspelt), "Ben", "receive", "island"),
        played(spec_of(mended), "Cleo", "receive", "iland", "island"),
    )
    expect(page).to_contain_text("3 pupils handed in, and 3 found every word.")
    assert table(page, "Words") == [["ISLAND", "3 of 3", "iland"], ["RECEIVE", "3 of 3", ""]]
    assert page.page.evaluate("askedToPersist")

    week = set_week(page, "Week 2")
    add_codes(page, played(week, "Ada", "cavern", "tunnel"), played(week, "Otter", "cavern"))
    button(page, "Join, split or delete: Otter").click()
    page.get_by_label("Whose work is Otter's").select_option("Ben Hill")
    button(page, "Join").click()
    expect(page.get_by_role("region", name="Not handed in").locator("li")).to_have_text(
        ["Cleo Park"]
    )
    expect(page).to_contain_text(
        "Not in any file yet: 3 assignments, 6 hand-ins, 1 list and 3 names"
    )
    kept = save(page, "Save your file", tmp_path)
    expect(page).to_contain_text(f"Everything is in {kept.name}.")

    page = open_page(new_page(), site, NO_PICKERS)  # the browser has erased the site's storage
    choose(page, "Open your file", kept)
    expect(page).to_contain_text("3 pupils, and 1 slipping.", timeout=PYTHON_START)
    week = set_week(page, "Week 3")
    add_codes(page, played(week, "Ada", "quarry", "fosil", "fossil"), played(week, "otter"))
    expect(page).to_contain_text("Not in your file yet: 1 assignment and 2 hand-ins.")
    go_to(page, "See the term")
    sheet = save(page, "Save as a spreadsheet", tmp_path).read_text("utf-8-sig")
    assert list(csv.reader(sheet.splitlines())) == [
        ["pupil", "Week 1 (of 2)", "Week 2 (of 2)", "Week 3 (of 2)", "slipping", "still_wrong"],
        ["Ada Lee", "2", "2", "2", "", "fossil"],
        ["Ben Hill", "2", "1", "0", "Down from 75% to 0%", "fossil, quarry, tunnel"],
        ["Cleo Park", "2", "", "", "Missed the last two", "island"],
    ]
    assert violations(page) + small_targets(page) + unreadable(page) == []
    button(page, "Practise: Ben Hill").click()
    assert sorted(spec_of(pupils_link(page)).words) == ["fossil", "quarry", "tunnel"]


@pytest.mark.slow
def test_two_tabs_merge_and_a_chosen_file_is_kept_current(new_page, site, tmp_path):
    one = open_page(new_page(), site, PICKERS)
    paste_list(one, "because, friend")
    button(one, "Next: share it").click()
    week = spec_of(pupils_link(one))
    button(one, "Save your file").click()
    expect(one).to_contain_text("Everything is in mine.jsonl.")
    other = open_page(one.page.context.new_page(), site)
    expect(other).to_contain_text("Everything is in mine.jsonl.", timeout=PYTHON_START)
    for page in (one, other):
        go_to(page, "Mark the work")
    add_names(one, "Ada")
    expect(one).to_contain_text("The class's names (1)")
    add_names(other, "Ben")
    expect(other).to_contain_text("The class's names (2)")
    expect(other).to_contain_text("Everything is in mine.jsonl.")
    other.page.close()

    (path := tmp_path / "mine.jsonl").write_text(one.page.evaluate(READ_PICKED), "utf-8")
    elsewhere = Teacher(session=Classroom(file=path)._session)
    elsewhere.take(played(week, "Ada", "friend"))
    one.page.evaluate(WRITE_PICKED, path.read_text("utf-8"))
    add_codes(one, played(week, "Ben"))
    expect(one).to_contain_text("2 pupils handed in")
    expect(one).to_contain_text("Everything is in mine.jsonl.")
    path.write_text(one.page.evaluate(READ_PICKED), "utf-8")
    assert elsewhere.found() == [("Ada", 1), ("Ben", 0)]


@pytest.mark.slow
def test_a_link_that_is_too_long_can_be_given_as_a_file(new_page, site, tmp_path):
    page = open_page(new_page(), site)
    words = [a + b + c + "et" for a in "bcdfg" for b in "aiou" for c in "lmnr"][:40]
    paste_list(
        page, "\n".join(f"{word}: the code {digest(word)} {digest(word * 2)}" for word in words)
    )
    page.get_by_role("radio", name="Meanings").check()
    button(page, "Next: share it").click()
    shortcut = save(page, "Save the link as a file", tmp_path)
    pupil = new_page()
    pupil.goto(shortcut.as_uri())
    expect(pupil.get_by_role("dialog", name="Who is playing?")).to_be_visible(timeout=PYTHON_START)
    assert pupil.url == pupils_link(page)
