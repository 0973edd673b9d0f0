"""Double clicks, held keys and hasty typing do what the player meant, and nothing more."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.crossword import action, expect_turn, play_by_keys, take_turn
from tests.browser.playing import button, cell, middle, press_anew, tab_to, voice
from tests.browser.screens import DEAL
from tests.lode.boards import QUARRY

FIRE = ["firewall", *QUARRY[1:]]
ROUND = f"SpellLode(lode.new_game(layout={FIRE}))"
DUEL = f"Spellosion(opponent=lambda view: 'pass', {DEAL})"


def double_click(target, between=lambda: None):
    """The second click lands on whatever is under the pointer after `between`."""
    target.hover()
    for count in (1, 2):
        target.page.mouse.down(click_count=count)
        target.page.mouse.up(click_count=count)
        between()


def send_keys(page, *keys, between=lambda: None):
    """Keys stamped 0.1 s apart, however slowly a busy machine delivers them."""
    session, start = page.context.new_cdp_session(page), time.time()
    for n, key in enumerate(keys):
        for kind in ("keyDown", "keyUp"):
            event = {**key, "type": kind, "timestamp": start + n / 10}
            session.send("Input.dispatchKeyEvent", event)
        between()
    session.detach()


ENTER = {"key": "Enter", "code": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}


def moves(notebook):
    return notebook.value("game.state.moves")


def hold(page, key, between=lambda: None):
    for _ in range(4):
        page.keyboard.down(key)
        between()
    page.keyboard.up(key)


def expect_hidden_racks(notebook, board):
    """Once Python has answered whatever was sent."""
    moves(notebook)
    expect(board.locator("[data-card=handover]")).to_be_visible()
    expect(board.locator(".sl-rack-tile")).to_have_count(0)


def test_no_key_gets_through_the_hand_over(notebook):
    board, page = notebook.show(f"Spellosion(opponent='local', {DEAL})"), notebook.page
    button(board, "I am Player 1").click()
    expect_turn(board)
    cell(board, "d5").click()
    page.keyboard.type("loot\n")
    expect(button(board, "Pass the device to Player 2")).to_be_focused()
    press_anew(page, "Enter")
    expect(board.get_by_text("Player 2's turn")).to_be_focused()
    for key in ("Enter", "Space"):
        press_anew(page, key)
        hold(page, key)
        expect_hidden_racks(notebook, board)

    page.keyboard.press("Tab")
    tab_to(button(board, "I am Player 2"), "Shift+Tab")
    page.keyboard.press("Enter")
    expect_turn(board)
    assert moves(notebook) == ["play d5 across loot"]


@pytest.mark.parametrize("width", [860, pytest.param(360, marks=pytest.mark.slow)])
def test_the_hand_overs_button_never_appears_under_the_pointer(notebook, width):
    game = f"game = Spellosion(opponent='local', {DEAL})\ngame.layout.width = '{width}px'\ngame"
    board, page = notebook.show(game), notebook.page
    button(board, "I am Player 1").click()
    take_turn(board, "pass")
    passing = button(board, "Pass the device to Player 2")
    passing.hover()
    place = middle(passing)
    page.mouse.click(*place)
    expect_hidden_racks(notebook, board)
    page.mouse.click(*place)
    press_anew(page, "Enter")
    expect_hidden_racks(notebook, board)

    # The pointer rests where that button was, and the next turn is played by keys.
    button(board, "I am Player 2").hover()
    place = middle(button(board, "I am Player 2"))
    page.mouse.click(*place)
    expect_turn(board)
    play_by_keys(board, "swap")
    expect(button(board, "Pass the device to Player 1")).to_be_focused()
    press_anew(page, "Enter")
    expect_hidden_racks(notebook, board)
    page.mouse.click(*place)
    expect_hidden_racks(notebook, board)


def test_a_held_key_takes_back_one_move_and_a_new_round_has_the_focus(notebook):
    board, page = notebook.show("SpellLode()"), notebook.page
    button(board, "New excavation").click()
    board.get_by_role("radio", name="Practice").check()
    button(board, "Start digging").click()
    expect(board.locator("[data-cell]:focus")).to_have_count(1)
    notebook.do("for _ in range(3): game.play(lode.choose_move(game.state.view()))")
    expect(button(board, "Undo")).to_be_enabled()
    button(board, "Undo").focus()
    hold(page, "Enter", lambda: expect(voice(board)).to_contain_text("Took back"))
    assert len(moves(notebook)) == 2


def test_a_double_click_neither_confirms_a_swap_nor_hides_a_verdict(notebook):
    board = notebook.show(DUEL)
    action(board, "swap").dblclick()
    expect(board.get_by_text("Are you sure?")).to_be_visible()
    button(board, "Cancel").click()
    action(board, "guess").dblclick()
    notebook.page.keyboard.type("bear")
    double_click(action(board, "guess"), lambda: expect(voice(board)).to_contain_text("BEAR"))
    assert moves(notebook) == ["guess bear"]
    expect(voice(board)).to_contain_text("BEAR")


def test_a_double_click_digs_once_and_finishes_once(notebook):
    board = notebook.show(ROUND)
    cell(board, "a7").dblclick()
    expect(voice(board)).to_contain_text("a7 was a mine")
    assert moves(notebook) == ["dig a7"]
    double_click(cell(board, "a1"), lambda: expect(button(board, "Finish")).to_be_visible())
    expect(board.get_by_label("Your word")).to_have_value("")

    def onto_dig_again():
        notebook.page.mouse.move(*middle(button(board, "Dig again")))

    double_click(button(board, "Finish"), onto_dig_again)
    assert moves(notebook) == ["dig a7", "dig a1", "finish"]


@pytest.mark.slow
def test_a_double_click_turns_a_toggle_on_and_escape_closes_a_hint(notebook):
    board = notebook.show("SpellLode(seed=3, deal='no-guess')")
    button(board, "Odds").dblclick()
    button(board, "Hint").click()
    expect(board.locator(".sl-hints")).to_be_visible()
    expect(button(board, "Odds")).to_have_attribute("aria-pressed", "true")
    notebook.page.keyboard.press("Escape")
    expect(board.locator(".sl-hints")).to_be_hidden()


def test_the_last_more_of_a_hint_leads_to_do_it(notebook):
    board = notebook.show("SpellLode(seed=3, deal='no-guess')")
    move = notebook.value("lode.hint(game.state.view()).move")
    button(board, "Hint").click()
    button(board, "More").focus()
    while button(board, "More").is_visible():
        notebook.page.keyboard.press("Enter")
    expect(button(board, "Do it")).to_be_focused()
    press_anew(notebook.page, "Enter")
    expect(board.locator(".sl-hints")).to_be_hidden()
    assert moves(notebook) == [move]


def test_typing_spells_the_word_that_was_typed(notebook):
    board, keys = notebook.show(ROUND), notebook.page.keyboard
    box, covered = board.get_by_label("Your word"), cell(board, "h8")
    covered.focus()
    letter = "\N{CYRILLIC SMALL LETTER A}"
    send_keys(notebook.page, {"key": letter, "text": letter, "code": "KeyF"})
    expect(covered).to_have_accessible_name("h8, covered, flagged")
    cell(board, "a1").click()
    expect(button(board, "Finish")).to_be_visible()

    covered.focus()
    keys.type("fire")
    expect(box).to_have_value("fire")
    for _ in "fire":
        keys.press("Backspace")
    expect(covered).to_be_focused()
    assert notebook.value("game.state.view().flags") == ["h8"]

    for typed, word in {"fire": "fire", "ire": "fire", "wall": "wall"}.items():
        cell(board, "a1").click()
        keys.type(typed)
        expect(box).to_have_value(word)
        keys.press("Escape")

    button(board, "Hint").click()
    keys.type("fire\n")
    expect(voice(board)).to_contain_text("FIRE earns 40 points")


def test_enter_after_a_pasted_word_is_no_double_press(notebook):
    board = notebook.show(ROUND)
    cell(board, "a1").click()
    expect(button(board, "Finish")).to_be_visible()
    box, answers = board.get_by_label("Your word"), iter(["FIRE earns 40", "WALL earns"])

    def paste_the_next_word():
        expect(voice(board)).to_contain_text(next(answers))
        box.fill("wall")

    box.fill("fire")
    send_keys(notebook.page, ENTER, ENTER, between=paste_the_next_word)
    assert moves(notebook)[1:] == ["word a1 b1 c1 d1", "word e1 f1 g1 h1"]


def test_a_flag_that_has_been_seen_comes_off_only_for_a_word_that_needs_its_f(notebook):
    layout = [*FIRE[:5], "pickaxe*", "*" * 8, "*******x"]
    board = notebook.show(f"SpellLode(lode.new_game(layout={layout}).play('dig a1'))")
    box, keys = board.get_by_label("Your word"), notebook.page.keyboard

    cell(board, "h8").focus()
    hold(notebook.page, "f")
    expect(cell(board, "h8")).to_have_accessible_name("h8, covered, flagged")
    keys.type("gold")
    expect(box).to_have_value("gold")
    keys.press("Enter")
    expect(voice(board)).to_contain_text("GOLD earns 40")

    cell(board, "g8").focus()
    keys.press("f")
    expect(cell(board, "g8")).to_have_accessible_name("g8, covered, flagged")
    keys.type("ire")
    expect(board.locator(".sl-speller")).to_have_attribute("data-verdict", "short")
    expect(board.locator("[aria-selected]")).to_have_count(3)
    keys.press("Enter")
    expect(board.locator(".sl-chip")).to_have_text(["GOLD 40", "FIRE 40"])
    expect(cell(board, "g8")).to_have_accessible_name("g8, covered")
    assert notebook.value("game.state.view().flags") == ["h8"]


def test_typing_stops_at_the_edge_and_works_after_a_hint(notebook):
    board, keys = notebook.show(DUEL), notebook.page.keyboard
    draft = board.locator("[data-tile=draft]")
    cell(board, "g5").click()
    button(board, "Hint").click()
    keys.type("loot")
    expect(voice(board)).to_have_text("There is no room for T: the board ends here.")
    expect(draft).to_have_text(["L", "O", "O"])
    keys.press("Backspace")
    keys.type("t")
    expect(draft).to_have_text(["L", "O", "T"])
