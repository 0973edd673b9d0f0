"""Whole rounds of Spell Lode in JupyterLab: by mouse alone, by keys alone, and by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import arrow_to, button, cell, drag, tab_to, touch_screen, voice
from tests.lode.boards import QUARRY

NEW_ROUND = f"SpellLode(lode.new_game(layout={QUARRY}))"
MINERALS = [f"{column}1" for column in "abcdefgh"]


@pytest.fixture
def board(notebook):
    return notebook.show(NEW_ROUND)


def stat(board, name):
    return board.locator(f'[data-stat="{name}"] b')


def expect_won(notebook, board, score):
    expect(board.locator(".sl-card")).to_contain_text("Lode complete!")
    expect(stat(board, "score")).to_have_text(str(score))
    assert notebook.value("game.status, game.score") == ["complete", score]


def expect_lost(notebook, board):
    expect(board.locator(".sl-card")).to_contain_text("Out of hearts")
    expect(board.locator('[data-look="mine"]')).to_have_count(13)
    expect(cell(board, "a1")).to_have_accessible_name("a1, never dug, M")
    assert notebook.value("game.status") == "lost"


@pytest.mark.slow
def test_a_round_is_won_by_mouse(notebook, board):
    cell(board, "a7").click(button="right")
    expect(stat(board, "mines")).to_have_text("15")
    cell(board, "a7").click()
    expect(voice(board)).to_have_text("a7 has a flag on it. Remove the flag to dig there.")
    cell(board, "a1").click()
    expect(stat(board, "safe")).to_have_text("0")

    drag(*(cell(board, name) for name in MINERALS))
    expect(board.locator(".sl-verdict")).to_have_text("180 points, +3 hearts")
    assert notebook.value("game.score") == 0
    button(board, "Submit").click()
    expect(cell(board, "a1")).to_have_attribute("data-look", "used")

    for name in ("a3", "b2", "c3", "d3", "e3"):
        cell(board, name).click()
    expect(board.locator(".sl-verdict")).to_have_text("GOLDV is not in the word list.")
    button(board, "Step back").click()
    button(board, "Submit").click()
    expect(board.get_by_role("group", name="Words found")).to_contain_text("GOLD 40")
    button(board, "Finish").click()
    expect_won(notebook, board, 220)


def test_a_round_is_lost_by_mouse(notebook, board):
    for name in ("a7", "b7", "c7"):
        cell(board, name).click()
    expect_lost(notebook, board)


def test_a_round_is_won_by_keys(notebook, board):
    keys = notebook.page.keyboard
    cell(board, "a1").focus()
    keys.press("Enter")
    expect(voice(board)).to_contain_text("48 tiles open")
    for name in MINERALS[:4]:
        arrow_to(board, name)
        keys.press("Space")
    keys.press("Enter")
    expect(voice(board)).to_contain_text("MINE earns 40 points and 1 heart")

    keys.type("gold")
    expect(button(board, "Path 1 of 16")).to_be_visible()
    keys.press("ArrowUp")
    keys.press("Enter")
    expect(stat(board, "score")).to_have_text("80")
    assert notebook.value("game.state.moves[-1]") == "word a3 b3 c3 d3"

    keys.type("treasure\n")  # sent before any preview can have come back
    expect(stat(board, "score")).to_have_text("260")
    tab_to(button(board, "Finish"))
    keys.press("Enter")
    expect_won(notebook, board, 260)
    expect(button(board, "Dig again")).to_be_focused()


def test_a_round_is_lost_by_keys(notebook, board):
    cell(board, "a1").focus()
    for name, key in (("a7", "Enter"), ("b7", "Space"), ("c7", "Enter")):
        arrow_to(board, name)
        notebook.page.keyboard.press(key)
    expect_lost(notebook, board)


@pytest.mark.slow
def test_a_round_is_won_by_touch(notebook, board):
    with touch_screen(notebook.page) as finger:
        finger.down(cell(board, "a7"))
        expect(cell(board, "a7")).to_have_accessible_name("a7, covered, flagged")
        finger.up()
        finger.tap(cell(board, "a1"))
        expect(stat(board, "safe")).to_have_text("0")
        finger.drag(*(cell(board, name) for name in ("a2", "b3", "c2", "d3")))
        expect(board.locator(".sl-verdict")).to_have_text("40 points, +1 heart")
        finger.tap(button(board, "Submit"))
        expect(stat(board, "score")).to_have_text("40")
        finger.tap(button(board, "Finish"))
        expect_won(notebook, board, 40)
    assert notebook.value("game.state.moves") == ["flag a7", "dig a1", "word a2 b3 c2 d3", "finish"]


def test_a_round_is_lost_by_touch(notebook, board):
    with touch_screen(notebook.page) as finger:
        for name in ("a7", "c7", "e7"):
            finger.tap(cell(board, name))
        expect_lost(notebook, board)


def test_a_refused_word_comes_back_to_be_mended(notebook, board):
    cell(board, "a1").click()
    expect(stat(board, "safe")).to_have_text("0")
    notebook.page.keyboard.type("quarrie\n")
    expect(voice(board)).to_have_text("QUARRIE is not in the word list.")
    expect(board.get_by_label("Your word")).to_have_value("quarrie")
    notebook.page.keyboard.type("s\n")
    expect(stat(board, "score")).to_have_text("180")


def test_a_new_excavation_asks_first_in_mid_round(notebook, board):
    cell(board, "a6").click()
    expect(stat(board, "safe")).to_have_text("47")
    button(board, "New excavation").click()
    expect(board.get_by_role("dialog")).to_contain_text("Leave this game unfinished?")
    notebook.page.keyboard.press("Escape")
    assert notebook.value("game.state.moves") == ["dig a6"]

    button(board, "New excavation").click()
    board.get_by_role("radio", name="Practice").check()
    button(board, "Start digging").click()
    expect(button(board, "Undo")).to_be_visible()
    assert notebook.value("game.state.deal, game.state.moves") == ["no-guess", []]


def test_the_hint_climbs_from_where_to_look_to_the_move_and_practice_can_undo_it(notebook):
    board = notebook.show("SpellLode(seed=3, deal='no-guess')")
    move = notebook.value("lode.hint(game.state.view()).move")
    button(board, "Hint").click()
    expect(board.locator(".sl-hints")).to_contain_text("Hint 1 of 3")
    expect(board.locator("[data-mark]").first).to_be_visible()
    while not button(board, "Do it").is_visible():
        button(board, "More").click()
    expect(cell(board, move.split()[1])).to_have_attribute("data-mark", "good")
    button(board, "Do it").click()
    expect(board.locator("[data-mark]")).to_have_count(0)
    assert notebook.value("game.state.moves") == [move]

    button(board, "Undo").click()
    button(board, "Odds").click()
    expect(cell(board, move.split()[1])).to_have_text("0%")
    assert notebook.value("game.state.moves") == []
