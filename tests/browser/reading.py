"""What a reader does on a published page, whoever published it."""

from playwright.sync_api import expect

from tests.browser.crossword import take_turn
from tests.browser.playing import button, cell, voice
from tests.browser.sites import PYTHON_START, expect_flags
from tests.lode.boards import WALL
from tests.spellosion.games import SHORT_BAG

LOST = f"lode.new_game(layout={WALL}).play('dig h1').play('dig d1').play('dig d2').play('dig d3')"
DUEL = f"Spellosion(opponent='hard', bag='{SHORT_BAG}', secret='wolf'"


def step_through_the_lost_round(board):
    counter = board.locator(".sl-counter")
    expect(board.locator(".sl-pane")).to_contain_text("accuracy")
    board.get_by_role("button", name="dig d1").click()
    expect(counter).to_have_text("Move 2 of 4")
    button(board, "Back").click()
    expect(board.locator('[data-look="open"]')).to_have_count(24)
    button(board, "Forward").click()
    button(board, "Forward").click()
    button(board, "Play").click()
    expect(counter).to_have_text("Move 4 of 4")


def finish_the_first_word_lesson(board):
    """One step of each kind, with a mistake in the first."""
    cell(board, "a1").click()
    expect(voice(board)).to_contain_text("No star there")
    cell(board, "e5").click()
    button(board, "Next").click()
    cell(board, "d5").click()
    board.page.keyboard.type("cat\n")
    expect(voice(board)).to_contain_text("Yes!")
    button(board, "Next").click()
    button(board, "7").click()
    button(board, "Next").click()
    expect(board.locator(".sl-card")).to_contain_text("5 of 6 stars")


def flag(board, name):
    cell(board, name).click(button="right")


def play_both_and_refresh(round_, duel):
    flag(round_, "a1")
    take_turn(duel, "play d5 across loot")
    for refresh in (True, False):
        expect_flags(round_, "a1")
        expect(duel.locator(".sl-log li")).to_have_count(2, timeout=PYTHON_START)
        expect(duel.locator(".sl-log")).to_contain_text("LOOT")
        if refresh:
            duel.page.reload()
