"""Whole games of Spellosion in JupyterLab."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.crossword import (
    expect_turn,
    play_by_keys,
    play_by_mouse,
    rack_tile,
    take_turn,
)
from tests.browser.playing import button, cell, drag, tab_to, touch_screen, voice
from tests.spellosion.games import SHORT_BAG

DEAL = f"bag='{SHORT_BAG}', secret='wolf', theme=['wolf', 'bear', 'crow']"


def play_out(notebook, board, hands):
    """Play seat 0 as well as Hard would, until the game ends."""
    notebook.page.emulate_media(reduced_motion="reduce")
    while True:
        expect(
            board.locator(".sl-seat[data-seat='0'][aria-current], [data-card=ending]")
        ).to_be_visible()
        best = "not game.state.over and spellosion.choose_move(game.state.view(0), level='hard')"
        move, step = notebook.value(f"{best}, len(game.state.moves)")
        if not move:
            return
        hands(board, move)
        expect(board.locator(".sl-log li").nth(step)).to_be_attached()
        assert notebook.value(f"game.state.moves[{step}]") == move


@pytest.mark.slow
def test_a_game_against_the_computer_by_mouse(notebook):
    board = notebook.show("Spellosion()")
    for name in ("Easy", "Food", "Fireworks!", "7 × 7"):
        board.get_by_role("radio", name=name).check()
    button(board, "Start").click()
    expect(board.locator("[data-cell]")).to_have_count(49)
    expect(board.locator(".sl-subtitle")).to_have_text("Theme: food")
    assert notebook.value("game.view['opponent'], game.state.view(0).orbs_per_tile") == ["easy", 2]

    board = notebook.show("Spellosion(opponent='normal', seed=5)")
    play_out(notebook, board, play_by_mouse)
    secret = notebook.value("game.state.secret")
    expect(board.locator(".sl-secret .sl-coloured")).to_have_text(secret.upper())
    button(board, "Rematch").click()
    expect(board.locator(".sl-log li")).to_have_count(1)  # the computer has started


def test_a_game_against_the_computer_by_keys(notebook):
    board = notebook.show("Spellosion(opponent='easy', seed=2)")
    cell(board, "e5").focus()
    play_out(notebook, board, play_by_keys)
    expect(board.locator(".sl-card")).to_contain_text("You win!")
    tab_to(button(board, "Review"))


def test_tiles_are_dragged_moved_and_recalled_with_a_live_score(notebook):
    board = notebook.show(f"Spellosion(opponent='easy', {DEAL})")
    verdict = board.locator(".sl-verdict")
    drag(rack_tile(board, "t"), cell(board, "e5"))
    with touch_screen(notebook.page) as finger:
        finger.drag(rack_tile(board, "l"), cell(board, "f5"))
        expect(verdict).to_contain_text("TL Not in the word list")
    drag(cell(board, "f5"), cell(board, "c5"))
    rack_tile(board, "o").click()
    cell(board, "d5").click()
    expect(verdict).to_have_text("LOT 3 points, 3 squares")
    cell(board, "c5").click()
    expect(board.locator("[data-tile=draft]")).to_have_count(2)
    button(board, "Recall").click()
    expect(board.locator("[data-tile]")).to_have_count(0)
    cell(board, "e5").click()
    notebook.page.keyboard.type("z")
    expect(voice(board)).to_have_text("You have no Z left in your rack.")


@pytest.mark.slow
def test_two_people_share_a_device_through_a_chain_of_pops_to_a_win_by_probe(notebook):
    # E5 pops on the first play, and its orb fills e4, which pops in turn.
    position = "orbs={'e5': 3, 'e4': 3, 'e3': 1}, owners={'e5': 1, 'e4': 1, 'e3': 1}"
    board = notebook.show(f"Spellosion(spellosion.new_game({DEAL}, {position}), opponent='local')")
    button(board, "I am Player 1").click()
    expect_turn(board)
    cell(board, "d5").click()
    notebook.page.keyboard.type("loot")
    expect(board.locator("[data-pops]")).to_have_count(2)
    board.evaluate(
        """board => {
          window.waves = [];
          const note = ({ target, addedNodes }) =>
            addedNodes[0]?.className === "sl-shock" ? [target.dataset.cell] : [];
          new MutationObserver(changes => waves.push(changes.flatMap(note)))
            .observe(board, { childList: true, subtree: true });
        }"""
    )
    notebook.page.keyboard.press("Enter")
    expect(cell(board, "e3")).to_have_accessible_name("e3, empty, owner: Player 1, 2 of 4 orbs")
    assert notebook.page.evaluate("waves.filter(wave => wave.length)") == [["e5"], ["e4"]]
    expect(cell(board, "e5").locator(".sl-tile")).to_have_attribute("data-colour", "G")
    expect(board.get_by_role("img", name="Alphabet")).to_have_accessible_name(
        "Alphabet: L belongs elsewhere, O in the right place, T does not match"
    )

    button(board, "Pass the device to Player 2").click()
    expect(board.get_by_text("Player 2's turn")).to_be_focused()
    expect(board.locator("[data-colour]")).to_have_count(0)
    assert "".join(board.locator(".sl-rack-tile").all_text_contents()) == ""
    everything = board.inner_html() + json.dumps(notebook.value("game.view"))
    for secret in ("right place", "elsewhere", "1 token", "YG--", "wolf", "ehiprsw"):
        assert secret not in everything

    button(board, "I am Player 2").click()
    take_turn(board, "pass")
    button(board, "Pass the device to Player 1").click()
    button(board, "I am Player 1").click()
    take_turn(board, "probe wolf")
    expect(board.locator(".sl-card")).to_contain_text("Player 1 wins")
    assert notebook.value("game.state.ending") == "secret"


def test_pointing_at_a_hint_previews_it_and_the_palette_is_remembered(notebook):
    board = notebook.show("Spellosion(opponent='easy', seed=7, theme='animals')")
    second = notebook.value("game.hint().ladder[-1][1].move")
    board.locator(".sl-remark").nth(1).hover()
    expect(board.locator("[data-tile=suggested] .sl-letter")).to_have_text(
        list(second.split()[-1].upper())
    )
    button(board, "Close the hint").click()
    expect(board.locator("[data-tile]")).to_have_count(0)

    button(board, "Colour-blind palette").click()
    button(board, "Candidates").click()
    expect(board.locator(".sl-log")).to_contain_text("52 candidates")
    board = notebook.show(
        f"game = Spellosion(opponent='easy', {DEAL})\ngame.play('play d5 across loot')\ngame"
    )
    expect(cell(board, "e5").locator(".sl-tile")).to_have_css(
        "background-color", "rgb(255, 154, 60)"
    )


def test_a_failing_bot_is_reported_as_text_and_the_game_goes_on(notebook):
    board = notebook.show(f"Spellosion(opponent=lambda view: int('<b>oops</b>'), {DEAL})")
    take_turn(board, "pass")
    expect(board.locator(".sl-card")).to_contain_text(
        "ValueError: invalid literal for int() with base 10: '<b>oops</b>'"
    )
    button(board, "Let the computer move for it").click()
    expect_turn(board)
    assert notebook.value("len(game.state.moves)") == 2
