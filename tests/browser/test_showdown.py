"""Showdown in JupyterLab."""

from playwright.sync_api import expect

from tests.browser.crossword import action, take_turn
from tests.browser.playing import button, cell, voice
from tests.spellosion.games import SHORT_BAG

DEAL = f"rules='showdown', bag='{SHORT_BAG}', secret='wolf', theme=['wolf', 'bear']"
THEIRS = "orbs={'e5': 2, 'e4': 1, 'e6': 1}, owners={'e5': 1, 'e4': 1, 'e6': 1}"


def test_the_start_screen_deals_a_showdown_against_expert_and_explains_its_rules(notebook):
    board = notebook.show("Spellosion()")
    for name in ("Showdown", "Expert", "Any everyday word"):
        board.get_by_role("radio", name=name).check()
    button(board, "Start").click()
    expect(board.locator(".sl-subtitle")).to_have_text("Showdown: any everyday word")
    chosen = notebook.value("game.view['opponent'], (v := game.state.view()).rules, v.theme")
    assert chosen == ["expert", "showdown", "any"]
    button(board, "Rules").click()
    expect(board.get_by_role("dialog")).to_contain_text("Cracking the secret scores 15")
    expect(board.get_by_role("dialog")).not_to_contain_text("win at once")


def test_steals_and_cracked_secrets_are_shown_and_add_up(notebook):
    game = f"Spellosion(spellosion.new_game({DEAL}, {THEIRS}), opponent=lambda view: 'pass')"
    board = notebook.show(game)
    cell(board, "d5").click()
    notebook.page.keyboard.type("loot")
    expect(board.locator(".sl-verdict")).to_contain_text("4 points, 6 squares, 1 pop")
    notebook.page.keyboard.press("Enter")
    expect(voice(board)).to_contain_text("stealing 3")

    take_turn(board, "guess wolf")
    expect(board.locator(".sl-log li").last).to_contain_text("cracked WOLF+15")
    expect(board.locator(".sl-clues")).to_contain_text("Cracked: WOLF")
    expect(board.locator("[data-colour]:not(.sl-cracked *)")).to_have_count(0)
    expect(action(board, "guess")).to_contain_text("3 left")
    expect(board.locator(".sl-seat > b")).to_have_text([str(4 + 15 + 2 * 6), "5"])

    take_turn(board, "guess bear")
    expect(board.locator(".sl-card")).to_contain_text("No secret was left to crack. You won, 46")
    button(board, "Games").click()
    expect(board.locator(".sl-saved")).to_contain_text("Your bot · Showdown")
