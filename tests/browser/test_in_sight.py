"""What a player needs to know is on the screen, or is read out for a key."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import unreadable
from tests.browser.crossword import expect_turn, take_turn
from tests.browser.playing import button, cell, voice
from tests.browser.reading import LOST
from tests.browser.screens import DEAL
from tests.lode.boards import QUARRY

SHOWDOWN = "Spellosion(rules='showdown', theme='any', opponent='normal', seed=1)"
PLAY = "game.play(spellosion.choose_move(game.state.view(0), level='easy'))"


def on_a_phone(notebook, widget, width, height):
    """A board as wide as a phone, in a window as high."""
    notebook.page.emulate_media(reduced_motion="reduce")
    board = notebook.show(f"game = {widget}\ngame.layout.width = '{width}px'\ngame")
    notebook.page.set_viewport_size({"width": 1366, "height": height})
    return board


def small_type(board):
    """The texts beside the grid that are under 12 px."""
    return board.evaluate(
        """board => [...board.querySelectorAll(":not(.sl-board *, [role=img] *)")]
          .filter(each => [...each.childNodes].some(node => node.data?.trim()))
          .filter(each => parseFloat(getComputedStyle(each).fontSize) < 12)
          .map(each => each.textContent)"""
    )


def test_an_opponents_tiles_guesses_and_swaps_show_and_so_do_two_stuck_racks(notebook):
    rules = "lexicon=['buzz', 'fizz'], theme=['buzz', 'fizz'], secret='buzz'"
    deal = f"spellosion.new_game(bag='a' * 7 + 'e' * 7 + 'i' * 30, {rules})"
    board = notebook.show(f"Spellosion({deal}, opponent=lambda view: 'swap')")
    expect(board.locator(".sl-holdings")).to_have_text("Your bot: 7 tiles, 3 guesses, 3 swaps.")
    take_turn(board, "swap")
    expect(board.locator(".sl-holdings")).to_contain_text("3 guesses, 2 swaps.")
    notebook.do("game.play('swap'); game.play('swap')")
    expect(board.locator(".sl-card")).to_contain_text("Neither rack had a play")
    mine, theirs = notebook.value("game.state.view().racks")
    expect(board.locator(".sl-card")).to_contain_text(f"You: {mine.upper()}")
    expect(board.locator(".sl-card")).to_contain_text(f": {theirs.upper()}")


def test_a_showdown_explains_its_start_and_keeps_totals_and_last_moves_in_sight(notebook):
    notebook.page.set_viewport_size({"width": 1280, "height": 720})
    notebook.page.emulate_media(reduced_motion="reduce")
    board = notebook.show(SHOWDOWN)
    expect(voice(board)).to_contain_text("whoever plays second starts with 5")
    expect(board.locator(".sl-seat").last).to_contain_text("head start 5")
    notebook.do(f"while not game.state.over: {PLAY}")
    expect(button(board, "Rematch")).to_be_visible()
    assert max(notebook.value("game.totals")) >= 100
    for seat in board.locator(".sl-seat").all():
        name, total = (seat.locator(part).bounding_box() for part in (".sl-name", "> b"))
        assert total["x"] >= name["x"] + name["width"]
        assert total["y"] < name["y"] + name["height"]
    board.locator(".sl-log").scroll_into_view_if_needed()
    expect(board.locator(".sl-log li").last).to_be_in_viewport(ratio=0.9)
    assert small_type(board) + unreadable(board) == []


def test_an_offer_says_which_game_it_continues(notebook):
    notebook.show(
        f"game = Spellosion(opponent='local', {DEAL})\ngame.play('play d5 across loot')\ngame"
    )
    offer = notebook.show("Spellosion()").locator(".sl-offer")
    expect(offer).to_contain_text("Player 1: 8, Player 2: 0 · 1 move")


def test_keys_read_out_the_neighbours_a_row_a_column_the_score_and_the_rack(notebook):
    def asked(key):
        notebook.page.keyboard.press(key)
        return voice(board).inner_text()

    board = notebook.show(f"SpellLode(lode.new_game(layout={QUARRY}).play('dig a1'))")
    cell(board, "a7").focus()
    assert asked("1") == "Around a7. a6: P, 2 mines. b6: I, 3 mines. b7, a8, b8: covered."
    assert asked("2") == "Row 7. a7 to h7: covered."
    assert asked("4") == "0 points, 3 hearts, 0 safe tiles left, 16 mines left."
    expect(board.get_by_label("Your word")).to_have_value("")

    board = notebook.show(f"Spellosion(opponent='easy', {DEAL})")
    expect_turn(board)
    cell(board, "e5").click()
    assert asked("3") == "Column e. e1 to e4: empty. e5: centre star. e6 to e9: empty."
    assert asked("4").startswith("You 0, Computer 0.")
    notebook.page.keyboard.type("lo")
    assert asked("5") == "Your rack: A, E, O, S, T."
    button(board, "Rules").click()
    expect(board.get_by_role("dialog")).to_contain_text("5 reads out your rack")


@pytest.mark.slow
def test_on_a_phone_a_verdict_is_seen_with_the_board_and_no_caption_is_tiny(notebook):
    board = on_a_phone(notebook, f"Replay({LOST})", 360, 640)
    expect(board.locator(".sl-pane")).to_contain_text("accuracy")
    button(board, "Last").evaluate("button => button.scrollIntoView({ block: 'end' })")
    button(board, "Last").click()
    expect(board.get_by_text("needless risk").first).to_be_in_viewport(ratio=1)
    expect(board.get_by_role("grid")).to_be_in_viewport(ratio=1)
    assert small_type(board) == []
    assert small_type(on_a_phone(notebook, SHOWDOWN, 360, 640)) == []


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), [(560, 390), (820, 390)])
def test_on_a_phone_on_its_side_the_whole_board_is_seen_with_the_rack(notebook, width, height):
    board = on_a_phone(notebook, SHOWDOWN, width, height)
    rack = board.get_by_role("group", name="Your rack")
    expect(rack).to_be_visible()
    board.evaluate("board => board.scrollIntoView()")
    for part in (rack, board.get_by_role("grid")):
        expect(part).to_be_in_viewport(ratio=1)
    notebook.do(f"while max(game.totals) < 100: {PLAY}")
    assert unreadable(board) == []
