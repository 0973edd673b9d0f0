"""A newcomer's way through a fresh `spell-lode lab` folder: a cell, a reload, and the next day."""

import re

import pytest
from playwright.sync_api import expect

from spell_lode_widget.cli.lab import copy_notebooks
from tests.browser.lab import Notebook, Server
from tests.browser.playing import button, cell, voice
from tests.test_notebooks import NOTEBOOKS

DUG = '[data-look="open"], [data-look="hit"]'  # the welcome board is dealt at random


def run_first_cell(notebook):
    """Press Shift-Enter in each code cell up to the first that shows something, and return that."""
    cells = notebook.page.locator(".jp-CodeCell")
    expect(cells.locator(".jp-OutputArea-child").first).to_be_attached()
    for first in cells.all():
        shown = first.locator(".jp-OutputArea-child").element_handles()
        first.locator(".cm-content").press("Shift+Enter")
        if shown:
            break
    shown[0].wait_for_element_state("hidden")
    output = first.locator(".jp-OutputArea-output").last
    expect(output).to_be_visible(timeout=60_000)
    return output


def play_and_reload(notebook, board, name):
    cell(board, name).click()
    expect(cell(board, name).and_(board.locator(DUG))).to_be_visible()
    seen = cell(board, name).get_attribute("aria-label")
    notebook.reload()
    expect(cell(board, name)).to_have_attribute("aria-label", re.compile(f"^{seen}"))


def test_the_first_board_is_live_after_a_reload_with_nothing_saved(server, new_page):
    notebook = Notebook(new_page(reduced_motion="reduce"), server, "welcome.ipynb")
    board = run_first_cell(notebook).locator(".sl")
    play_and_reload(notebook, board, "d4")
    board.locator('[data-look="covered"]').first.click(button="right")
    expect(voice(board)).to_contain_text("Flag set on")

    run_first_cell(notebook)
    play_and_reload(notebook, board, "h8")
    expect(board.locator("[data-flag]")).to_have_count(0)


@pytest.mark.slow
def test_a_new_notebook_keeps_its_boards_unless_autosave_is_off(tmp_path, new_page):
    with Server(tmp_path).running_spell_lode_lab() as server:
        notebook = Notebook(new_page(reduced_motion="reduce"), server)
        notebook.run("from spell_lode_widget import *; Lesson()", "Spellosion()", "SpellLode()")
        expect(notebook.boards).to_have_count(3)
        play_and_reload(notebook, notebook.boards.last, "d4")

        notebook.command("docmanager:toggle-autosave")
        board = notebook.show("SpellLode(seed=7)")
        cell(board, "a1").click(button="right")
        expect(voice(board)).to_have_text("Flag set on a1.")
        assert "seed=7" not in notebook.path.read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_no_notebook_falls_back_to_text_after_a_reload(name, tmp_path, new_page):
    with Server(tmp_path).running_spell_lode_lab() as server:
        notebook = Notebook(new_page(), server, name)
        output = run_first_cell(notebook)
        kind = output.get_attribute("data-mime-type")  # a widget's output has none
        live = output.locator(".sl-layout").first
        if kind is None:
            expect(live).to_be_visible()
            expect(notebook.page.locator(".jp-mod-dirty")).to_have_count(0)
        notebook.reload()
        if kind is None:
            expect(live).to_be_visible()
        else:
            expect(output).to_have_attribute("data-mime-type", kind)
        expect(notebook.page.get_by_title("Notebook trusted")).to_be_visible()


@pytest.mark.slow
def test_a_replay_steps_the_next_day_and_the_day_after(tmp_path, new_page):
    for day in range(3):
        with Server(tmp_path).running_spell_lode_lab() as server:
            notebook = Notebook(new_page(), server, "review-a-game.ipynb")
            if day == 0:
                run_first_cell(notebook)
            replay = notebook.boards.first
            for name in ("Last", "First", "Forward"):
                button(replay, name).click()
            expect(replay.locator(".sl-counter")).to_contain_text("Move 1 of")
            notebook.command("docmanager:save")
            notebook.page.close()


@pytest.mark.slow
def test_a_board_outlives_reloads_in_a_jupyterlab_that_saves_no_widgets(tmp_path, new_page):
    with Server(tmp_path).running() as server:
        notebook = Notebook(new_page(), server)
        board = notebook.show("SpellLode(seed=7)")
        notebook.command("docmanager:save")
        for name in ("a1", "b1", "c1", "d1", "e1"):
            notebook.reload()
            cell(board, name).click(button="right")
            expect(voice(board)).to_have_text(f"Flag set on {name}.")


@pytest.mark.slow
def test_in_a_plain_jupyterlab_the_shipped_picture_says_how_to_play(tmp_path, new_page):
    copy_notebooks(tmp_path)
    with Server(tmp_path).running() as server:
        page = Notebook(new_page(), server, "welcome.ipynb").page
        output = page.locator(".jp-OutputArea-output").first
        expect(output).to_contain_text("This is only a picture. Run this cell to play")
        expect(output.get_by_role("img", name="Spell Lode")).to_have_js_property(
            "naturalWidth", 384
        )
