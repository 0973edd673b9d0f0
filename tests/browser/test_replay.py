"""Replays in JupyterLab: scrubbing, the review, notes and trying again."""

import pytest
from playwright.sync_api import expect

from tests.browser.crossword import expect_turn, play_by_mouse
from tests.browser.playing import button, cell, middle
from tests.browser.reading import LOST
from tests.spellosion.games import SHORT_BAG

DUEL = (
    f"spellosion.new_game(bag='{SHORT_BAG}', secret='wolf')"
    ".play('play d5 across loot').play('pass').play('probe wolf')"
)


@pytest.fixture
def board(notebook):
    return notebook.show(f"Replay({LOST})")


def expect_step(board, step, of=4):
    expect(board.locator(".sl-counter")).to_have_text(f"Move {step} of {of}")


def test_buttons_keys_the_list_and_the_chart_all_step(notebook, board):
    for name, step in (("Forward", 1), ("Last", 4), ("Back", 3), ("First", 0)):
        button(board, name).click()
        expect_step(board, step)
    notebook.page.keyboard.press("ArrowRight")
    expect(board.locator('[data-look="open"]')).to_have_count(24)
    board.get_by_role("button", name="dig d2").click()
    expect(board.locator('[data-look="hit"]')).to_have_count(2)
    notebook.page.mouse.click(*middle(board.locator(".sl-chart")))
    expect_step(board, 2)
    button(board, "Play").click()
    expect_step(board, 4)
    expect(button(board, "Play")).to_be_focused()


def test_the_step_links_to_a_slider_both_ways(notebook):
    board = notebook.run(
        f"""from spell_lode_widget import *; import ipywidgets
replay, box = Replay({LOST}, step=1), ipywidgets.IntText()
ipywidgets.link((replay, "step"), (box, "value"))
ipywidgets.VBox([box, replay])"""
    )
    expect_step(board, 1)
    notebook.do("box.value = 3")
    expect_step(board, 3)
    button(board, "Back").click()
    expect(notebook.page.locator(".widget-text input")).to_have_value("2")
    assert notebook.value("replay.state.moves") == ["dig h1", "dig d1"]


def test_a_moment_shows_the_proof_that_was_missed_and_can_be_tried_again(notebook, board):
    button(board, "4. needless risk").click()
    expect_step(board, 4)
    board.locator(".sl-remark").first.hover()
    expect(board.locator("[data-mark]").first).to_be_visible()
    expect(cell(board, "d3")).to_have_attribute("data-look", "covered")

    button(board, "Try again").click()
    cell(board, "d3").click(button="right")
    expect(board.get_by_role("list", name="Line 1")).to_contain_text("flag d3")
    assert notebook.value("game.record.moves[3], game.moves[3]") == ["dig d3", "flag d3"]


def test_a_press_on_the_board_starts_a_line_which_branches_takes_a_note_and_is_deleted(
    notebook, board
):
    button(board, "Forward").click()
    for name in ("a1", "b1", "c1"):  # with no wait between them
        cell(board, name).click(button="right")
    expect_step(board, 4)
    button(board, "Back").click()
    cell(board, "a2").click(button="right")
    button(board, "Note").click()
    board.get_by_label("Note on move 4").fill("Or this")
    button(board, "Save note").click()
    expect(board.locator(".sl-note")).to_have_text("Or this")
    assert notebook.value("[(x.step, x.moves[-1], len(x.notes)) for x in game.record.lines]") == [
        [1, "flag c1", 0],
        [1, "flag a2", 1],
    ]

    board.get_by_role("list", name="Line 1").get_by_role("button").click()
    button(board, "Delete line").click()
    button(board, "Delete").click()
    expect_step(board, 1)
    notebook.do("game.play('flag a1')")
    expect_step(board, 2)
    assert notebook.value("[x.moves for x in game.record.lines]") == [
        ["flag a1", "flag b1", "flag a2"]
    ]


def test_the_chart_shows_chances_and_the_engine_shows_a_better_line(board):
    expect(board.locator(".sl-chart-heading")).to_contain_text("Chance to finish")
    button(board, "Show score").click()
    expect(board.locator(".sl-chart[data-score]")).to_be_visible()
    button(board, "4. needless risk").click()
    button(board, "Show the better line").click()
    expect_step(board, 4, of=7)
    button(board, "Best").click()
    expect(board.locator(".sl-pane")).to_contain_text("to move, with a")
    button(board, "Do it").first.click()
    expect(board.locator(".sl-counter")).to_contain_text("Move 5 of")


def test_a_note_stays_text_and_travels_in_the_copied_cell(notebook, board):
    note = '<img src=x onerror="alert(1)"> too hasty'
    button(board, "Forward").click()
    button(board, "Note").click()
    board.get_by_label("Note on move 1").fill(note)
    cell(board, "e1").click()
    button(board, "Save note").click()
    expect(board.locator(".sl-note")).to_have_text(note)

    button(board, "Copy as cell").click()
    board = notebook.run(board.get_by_label("The cell's code").input_value())
    expect_step(board, 1)
    expect(board.locator(".sl-note")).to_have_text(note)
    expect(cell(board, "e1")).to_have_attribute("data-mark", "look")


def test_a_duel_is_seen_through_either_seats_eyes_and_tried_again(notebook):
    board = notebook.show(f"Replay({DUEL}, step=1)")
    expect(board.locator("[data-cell] [data-colour]")).to_have_count(4)
    board.get_by_label("Point of view").select_option(label="As Player 2 saw it")
    expect(board.locator("[data-cell] [data-colour]")).to_have_count(0)
    board.get_by_label("Point of view").select_option(label="Everything revealed")
    button(board, "Details").click()
    expect(board.locator(".sl-peek")).to_contain_text("Secret: WOLF")
    board.get_by_label("Point of view").select_option(label="As Player 2 saw it")
    button(board, "Forward").click()
    button(board, "Try again").click()
    expect_turn(board)
    expect(board.locator(".sl-rack-tile")).to_have_text(list("EHIPRSW"))
    play_by_mouse(board, "swap")
    expect(board.get_by_role("list", name="Line 1").get_by_role("listitem")).not_to_have_count(1)
    expect(board.locator(".sl-counter")).not_to_contain_text("Move 2")
    assert notebook.value("game.record.lines[0].step, game.record.lines[0].moves[0]") == [1, "swap"]


def test_a_replay_with_no_moves_explains_itself(notebook):
    board = notebook.show("Replay(SpellLode(seed=7))")
    expect(board.locator(".sl-pane")).to_contain_text("Running a notebook again")
