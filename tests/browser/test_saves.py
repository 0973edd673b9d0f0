"""No game is lost to a reload or a restart, and past games are at hand."""

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Record
from tests.browser.crossword import expect_turn, take_turn
from tests.browser.playing import button, cell, voice
from tests.lode.boards import QUARRY


@pytest.mark.slow
def test_a_game_outlives_a_reload_and_a_restart(notebook, home):
    notebook.run(
        "from spell_lode_widget import *; SpellLode(seed=7)",
        "Spellosion(opponent='local', seed=7)",
    )
    expect(notebook.boards).to_have_count(2)  # the second may be drawn first
    lode, crossword = notebook.boards.first, notebook.boards.last
    cell(lode, "a1").click(button="right")
    button(crossword, "I am Player 1").click()
    take_turn(crossword, "swap")
    expect(button(crossword, "Pass the device to Player 2")).to_be_visible()
    rack = crossword.locator(".sl-rack-tile").all_text_contents()

    notebook.reload()
    expect(cell(lode, "a1")).to_have_accessible_name("a1, covered, flagged", timeout=60_000)
    expect(crossword.locator(".sl-rack-tile")).to_have_text(rack)
    cell(lode, "b1").click(button="right")
    expect(voice(lode)).to_have_text("Flag set on b1.")

    notebook.restart_kernel()
    cell(lode, "c1").click(button="right")
    expect(voice(lode)).to_contain_text("run this cell again")
    notebook.use_home(home)
    notebook.run("from spell_lode_widget import *; SpellLode(seed=7)", "Spellosion.resume()")
    expect(lode.locator("[data-flag]")).to_have_count(0)
    button(lode, "Continue").click()
    expect(lode.locator("[data-flag]")).to_have_count(2)
    button(crossword, "I am Player 2").click()
    expect_turn(crossword)


def test_past_games_are_exported_reviewed_and_deleted_from_the_board(notebook):
    board = notebook.show(f"SpellLode(lode.new_game(layout={QUARRY})).dig('a1')\nSpellLode(seed=3)")
    notebook.do("while not game.state.over: game.play(lode.choose_move(game.state.view()))")
    expect(board.locator(".sl-card")).to_contain_text("A new best score!")

    button(board, "Games").click()
    finished, unfinished = (board.locator(".sl-saved").nth(n) for n in (0, 1))
    with notebook.page.expect_download() as download:
        button(unfinished, "Export").click()
    assert Record.load(download.value.path()).moves == ("dig a1",)
    button(unfinished, "Delete").click()
    button(board, "Delete").click()
    expect(board.locator(".sl-saved")).to_have_count(1)
    button(finished, "Review").click()
    expect(board.locator(".sl-pane")).to_contain_text("accuracy")
    button(board, "Close").click()
    expect(board.get_by_role("dialog")).to_have_count(0)
    expect(button(board, "Dig again")).to_be_visible()
