import json
import re

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Assignment, report
from spell_lode_widget.core.shipped import shipped_folder
from spell_lode_widget.lode.spelling import paths_of
from tests.browser.access import violations
from tests.browser.playing import button, cell, press_anew, tab_to, voice
from tests.classroom.pupils import WORDS, Pupil, spec

CLEAR = (
    "from spell_lode_widget import lode\n"
    "from spell_lode_widget.features.play import Play\n"
    "session = assignment._session\n"
    "table = session.feature(Play).table\n"
    "while table.match.state.status == 'digging':\n"
    "    move = lode.choose_move(table.match.state.view())\n"
    "    message = {'id': '', 'kind': 'move', 'text': move, 'revision': session.revision}\n"
    "    assignment._receive(message, [])"
)


def board_cell(tmp_path, **options):
    """The cell that a pupils' notebook has for its boards."""
    path = Assignment(WORDS, seed=3, **options).write_notebook(tmp_path / "class.ipynb")
    return json.loads(path.read_text("utf-8"))["cells"][-1]["source"]


def join(board, name):
    expect(board.get_by_label("Type your name")).to_have_value("")
    board.get_by_label("Type your name").fill(name)
    button(board, "Start").click()


def pupil(board, name):
    return board.get_by_role("group", name="Pupils").get_by_role("button", name=name)


def type_word(board, word):
    board.get_by_label("Your word").fill(word)
    board.page.keyboard.press("Enter")


@pytest.mark.slow
def test_a_pupil_digs_spells_runs_all_again_and_hands_in_mid_round(notebook, tmp_path):
    source = board_cell(tmp_path, show="definitions", hand_in=tmp_path / "in")
    board, keys = notebook.run(source), notebook.page.keyboard
    board.get_by_label("Type your name").press("Enter")
    expect(board.get_by_role("dialog")).to_contain_text("Type your name first")
    assert violations(board) == []
    keys.type("=Axe dd")  # each is a command to the notebook
    keys.press("Enter")
    button(board, "Find your words").click()
    targets = board.get_by_role("list", name="Words to find")
    expect(targets).to_contain_text("a ____ly person (6 letters)")
    first = Pupil(spec()).clear().state.moves[0].split()[1]
    cell(board, first).click()
    expect(cell(board, first)).to_have_attribute("data-look", "open")
    notebook.do(CLEAR)
    expect(button(board, "Finish")).to_be_visible()
    type_word(board, "freind")
    expect(voice(board)).to_contain_text("FREIND")
    type_word(board, "friend")
    expect(targets.locator("[data-found]")).to_contain_text("friend")
    assert violations(board) == []

    board = notebook.run(source)
    pupil(board, "=Axe dd").click()
    expect(board.get_by_role("dialog")).to_be_hidden()
    expect(board).to_contain_text("Board 1 of 2 · found 1 of 4")
    cell(board, "a1").focus()
    tab_to(button(board, "Hand in"), "Shift+Tab")
    keys.press("Enter")
    assert violations(board) == []
    press_anew(notebook.page, "Enter")
    expect(board.get_by_role("dialog", name="Handed in")).to_be_visible()
    marks = report(tmp_path / "in", progress=False)
    assert (marks[0].pupil, marks[0].score, marks.grid[0]["FRIEND"]) == (
        "=Axe dd",
        90,
        "yes (freind)",
    )


@pytest.mark.slow
def test_two_pupils_share_a_computer_and_one_hands_in_by_download(notebook, tmp_path):
    board = notebook.run(board_cell(tmp_path, hints=False, undo=False, reveal=False, lessons=[]))
    join(board, "Zoe")
    for mine in Pupil(spec()).mines[:3]:
        cell(board, mine).click()
    expect(board).to_contain_text("Out of hearts")
    expect(board.locator('[data-look="mine"], [data-look="buried"]')).to_have_count(0)
    for absent in ("Hint", "Odds", "Undo", "Review", "Games", "New excavation"):
        expect(button(board, absent)).to_have_count(0)
    button(board, "Next board").click()
    expect(board).to_contain_text("necessary")
    button(board, "Hand in").click()
    button(board, "Correct my name").click()
    board.get_by_label("Type your name").fill("Zoë")
    button(board, "Change it").click()
    with notebook.page.expect_download() as download:
        button(board, "Hand in now").click()
    download.value.save_as(tmp_path / "in" / download.value.suggested_filename)
    [row] = report(tmp_path / "in", progress=False)
    assert (row.pupil, row.accuracy, row.file[:4]) == ("Zoë", 0, "zoe-")

    button(board, "I am done").click()
    join(board, "Wren")
    expect(board).to_contain_text("Board 1 of 2")
    expect(board.locator('[data-look="hit"]')).to_have_count(0)
    button(board, "Not Wren?").click()
    button(board, "I am someone else").click()
    join(board, "zoë")
    button(board, "Yes, that is me").click()
    button(board, "Previous board").click()
    button(board, "Try again").click()
    expect(board.get_by_role("img", name="3 hearts")).to_be_visible()


def test_a_pupil_brings_work_from_another_computer_by_code_and_by_file(notebook, tmp_path):
    elsewhere = Pupil(spec(lessons=[]), name="Ada").clear().play("spell friend")
    board = notebook.run(board_cell(tmp_path, lessons=[]))
    button(board, "I began somewhere else").click()
    board.get_by_label("Paste your code").fill(elsewhere.do("code")["code"][:-30])
    button(board, "Open my code").click()
    expect(board.get_by_role("dialog")).to_contain_text("cut short")
    assert violations(board) == []
    board.get_by_label("Paste your code").fill(elsewhere.do("code")["code"])
    button(board, "Open my code").click()
    expect(board).to_contain_text("found 1 of 4")
    expect(board.get_by_role("dialog")).to_be_hidden()

    for name in ("Not Ada?", "I began somewhere else"):
        button(board, name).click()
    with notebook.page.expect_file_chooser() as chooser:
        button(board, "Choose my file").click()
    chooser.value.set_files(elsewhere.play("spell island").hand_in("Ada", tmp_path))
    expect(voice(board)).to_have_text("Your work is here, Ada. You have found 2 of 7.")


def test_on_a_phone_the_words_are_above_the_board_and_no_hint_hides_them(notebook):
    week = "Assignment('a I is it in the to go no cat'.split(), difficulty='easy', lessons=[])"
    board = notebook.show(f"game = {week}\ngame.layout.width = '360px'\ngame")
    join(board, "Ada")
    words = board.get_by_role("list", name="Words to find")
    button(board, "Hint").click()
    expect(board.locator(".sl-hints")).to_be_visible()
    expect(words).to_be_visible()
    box, top = words.bounding_box(), board.bounding_box()["y"]
    assert box["y"] + box["height"] <= min(cell(board, "a1").bounding_box()["y"], top + 320)
    week = spec(
        ["a", "I", "is", "it", "in", "the", "to", "go", "no", "cat"], seed=1, difficulty="easy"
    )
    in_view = [word for word in week.plans[0].words if paths_of(week.boards[0].state.view(), word)]
    for word in in_view:
        type_word(board, word)
        expect(board.get_by_label("Your word")).to_have_value("")
    expect(words.locator("[data-found]")).to_have_count(len(in_view))
    assert in_view


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_worksheets_and_keys_print_a_board_to_a_page(new_page, tmp_path, paper):
    crowded = dict.fromkeys(
        ["bark", "bush", "cave", "clay", "cove", "dawn", "dirt", "dune", "dusk", "fern"],
        "a long definition that a teacher has copied from a dictionary, and that takes two lines",
    )
    page = new_page()
    for words in (shipped_folder("notebooks") / "week-3.csv", crowded):
        assignment = Assignment(words, show="definitions")
        for path in assignment.write_worksheets(tmp_path / "week.html"):
            page.set_content(path.read_text("utf-8"))
            pages = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
            assert len(pages) == len(assignment.boards)
