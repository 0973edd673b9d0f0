"""A pupils' notebook as a web page, in a browser that two pupils share."""

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Assignment, report
from spell_lode_widget.classroom.formats import spec_from
from spell_lode_widget.classroom.short_code import read_short_code
from spell_lode_widget.cli import main
from tests.browser.playing import button, cell, voice
from tests.browser.reading import flag
from tests.browser.sites import PYTHON_START, expect_flags, serving
from tests.browser.test_assignment import join, pupil
from tests.classroom.pupils import WORDS


@pytest.mark.slow
def test_pupils_take_turns_in_two_tabs_with_no_code_in_sight(new_page, tmp_path):
    week = Assignment(WORDS, seed=3, lessons=["lode/digging", "spellosion/first-word"])
    notebook = week.write_notebook(tmp_path / "week.ipynb")
    assert main(["publish", str(notebook), "-o", str(tmp_path / "site")]) == 0
    page = new_page(reduced_motion="reduce")
    tab = page.context.new_page()
    page.context.set_default_timeout(PYTHON_START)
    board, other = page.locator(".sl"), tab.locator(".sl")
    with serving(tmp_path / "site") as site:
        page.goto(site.url("week.html"))
        join(board, "Otter")
        button(board, "Start lesson 1").click()
        assert not any(text in page.inner_text("body") for text in ("Run All", "import"))
        cell(board, "d5").click()
        button(board, "Lessons").click()
        board.get_by_role("button", name="The first word").click()
        expect(board).to_contain_text("Click the star")
        cell(board, "e5").click()
        expect(voice(board)).to_contain_text("Yes!")
        for name in ("Lessons", "Find your words"):
            button(board, name).click()

        tab.goto(site.url("week.html"))
        pupil(other, "Otter").click()
        button(other, "Find your words").click()
        flag(other, "a1")
        expect_flags(other, "a1")
        tab.close()
        button(board, "Hand in").click()
        expect_flags(board, "a1")
        with page.expect_download() as download:
            button(board, "Hand in now").click()
        download.value.save_as(tmp_path / "in" / download.value.suggested_filename)

        page.reload()
        join(board, "Wren")
        button(board, "Find your words").click()
        expect_flags(board)
        for name in ("Hand in", "Get a code"):
            button(board, name).click()
        code = board.get_by_role("textbox", name="Your code").input_value()
        for name in ("I am done", "Erase"):
            button(board, name).click()
        expect(board).to_contain_text("Erase every pupil's work on this assignment?")

    [row] = report(tmp_path / "in", progress=False)
    assert (row.pupil, row.lesson_score) == ("Otter", 4)
    work = read_short_code(code, lambda _: spec_from(week.code)).work
    assert (work.name, work.begun) == ("Wren", False)
