"""Stars are earned and kept: through Back, reloads, restarts, and a presenter's turn."""

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Lesson, export, report
from tests.browser.playing import button, cell, voice
from tests.browser.sites import PYTHON_START, serving
from tests.browser.test_assignment import board_cell, join, pupil

pytestmark = pytest.mark.slow

DIGGING = "Lesson('lode/digging')"


def answer(board, name):
    cell(board, name).click()
    expect(voice(board)).to_contain_text("Yes!" if name == "d5" else "Right column!")


def expect_saved(notebook, done, score):
    """The kernel takes messages in order, so it has heard whatever the board has sent."""
    assert notebook.value("[game.progress[0].done, game.progress[0].score]") == [done, score]


def test_a_mistake_outlasts_back_and_a_reload_and_starting_again_asks_first(notebook):
    board = notebook.show(DIGGING)
    answer(board, "d2")
    button(board, "Next").click()
    button(board, "Back").click()
    answer(board, "d5")
    expect_saved(notebook, 1, 1)
    button(board, "Next").click()
    button(board, "Hint").click()
    notebook.reload()
    expect(board).to_contain_text("Step 2 of 3")
    answer(board, "d5")
    expect_saved(notebook, 2, 2)

    for name in ("Next", "Next", "Start again", "Cancel"):
        button(board, name).click()
    expect_saved(notebook, 2, 2)
    for name in ("Start again", "Erase and start again"):
        button(board, name).click()
    answer(board, "d5")
    expect_saved(notebook, 1, 2)


def test_a_presenter_keeps_no_stars_and_pages_back_into_the_lesson_before(notebook):
    board, keys = notebook.show("Lesson('lode')"), notebook.page.keyboard
    board.get_by_role("button", name="2. Clues").click()
    button(board, "Present to a class, keeping no stars").click()
    keys.press("PageUp")
    expect(board.locator(".sl-head")).to_contain_text("DiggingStep 3 of 3")
    keys.press("PageDown")
    expect(voice(board)).to_contain_text("Answer:")
    keys.press("PageUp")
    expect(board).to_contain_text("Step 2 of 3")
    expect_saved(notebook, 0, 0)


def test_stars_won_after_a_restart_warn_and_reach_their_pupil_when_the_cell_runs_again(
    notebook, home, tmp_path
):
    source = board_cell(tmp_path, lessons="lode/digging", hand_in=tmp_path / "in")
    board = notebook.run(source)
    join(board, "Otter")
    button(board, "Start lesson 1").click()
    answer(board, "d5")
    button(board, "Next").click()
    notebook.do("pass")
    notebook.restart_kernel()
    answer(board, "d5")
    expect(board).to_contain_text("these stars are not saved")

    notebook.use_home(home)
    board = notebook.run(source)
    join(board, "Wren")
    for name in ("Find your words", "Hand in", "Hand in now", "I am done"):
        button(board, name).click()
    pupil(board, "Otter").click()
    expect(board.get_by_role("dialog")).to_contain_text("2 of 3 steps")
    for name in ("Find your words", "Hand in", "Hand in now"):
        button(board, name).click()
    expect(board.get_by_role("dialog", name="Handed in")).to_be_visible()
    rows = report(tmp_path / "in", progress=False)
    assert [(row.pupil, row.lesson_score) for row in rows] == [("Otter", 4), ("Wren", 0)]


def test_stars_won_while_python_is_loading_outlast_a_reload(new_page, tmp_path):
    export(Lesson("lode/digging"), tmp_path / "lesson.html")
    page = new_page(reduced_motion="reduce")
    board = page.locator(".sl")
    page.context.route("**/manifest.json", lambda route: None)  # a line so slow that it never comes
    with serving(tmp_path) as site:
        page.goto(site.url("lesson.html"))
        answer(board, "d5")
        expect(board).to_contain_text("Getting ready…")
        page.reload()
        expect(board).to_contain_text("Step 2 of 3")
        answer(board, "d5")

        page.context.unroute("**/manifest.json")
        page.reload()
        expect(board).to_contain_text("Step 3 of 3")
        expect(board).to_contain_text("Saved in this browser", timeout=PYTHON_START)
        expect(board.locator(".sl-loading")).to_be_hidden(timeout=PYTHON_START)
        page.reload()
        expect(board.get_by_role("img", name="2 of 3 steps done")).to_be_visible(
            timeout=PYTHON_START
        )
        for name in ("Erase", "Yes, erase"):
            button(board, name).click()
        expect(board.get_by_role("img", name="0 of 3 steps done")).to_be_visible(
            timeout=PYTHON_START
        )
