"""Every screen can be used by everyone: axe-core in both themes, a phone, zoom, forced colours."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.access import at_each_width, small_targets, unreadable, violations
from tests.browser.crossword import expect_turn, play_by_keys
from tests.browser.playing import arrow_to, button, cell, press_anew, tab_to, touch_screen, voice
from tests.lode.boards import QUARRY

PHONE = 360  # px
MAIN_TOURS = [screens.lode, screens.spellosion, screens.lessons, screens.assignment]
TOURS = pytest.mark.parametrize("tour", [*MAIN_TOURS, screens.showdown, screens.classroom])


def faults_in_either_theme(notebook, stops):
    notebook.page.emulate_media(reduced_motion="reduce")
    board, found = notebook.boards.first, {}
    for screen in stops:
        for theme in ("dark", "light"):
            board.evaluate("(board, theme) => { board.dataset.theme = theme }", theme)
            found[screen, theme] = violations(board)
    return {screen: faults for screen, faults in found.items() if faults}


@pytest.mark.parametrize("tour", MAIN_TOURS)
def test_axe_finds_nothing_on_the_first_screens(notebook, tour):
    assert faults_in_either_theme(notebook, islice(tour(notebook, notebook.show), 2)) == {}


@pytest.mark.slow
@TOURS
def test_axe_finds_nothing_on_any_screen_in_either_theme(notebook, tour):
    assert faults_in_either_theme(notebook, tour(notebook, notebook.show)) == {}


@pytest.mark.slow
@TOURS
def test_every_screen_fits_a_phone_with_targets_for_a_finger(notebook, tour):
    def on_a_phone(widget):
        return notebook.show(f"game = {widget}\ngame.layout.width = '{PHONE}px'\ngame")

    notebook.page.emulate_media(reduced_motion="reduce")
    board, found = notebook.boards.first, {}
    with touch_screen(notebook.page):
        for screen in tour(notebook, on_a_phone):
            assert board.bounding_box()["width"] == PHONE
            found[screen] = small_targets(board) + spilling(board)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.slow
@TOURS
def test_no_text_is_cut_off_on_any_screen_at_any_width(notebook, tour):
    notebook.page.emulate_media(reduced_motion="reduce")
    board, found = notebook.boards.first, {}
    for screen in tour(notebook, notebook.show):
        for width in at_each_width(board):
            found[screen, width] = unreadable(board) + spilling(board)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.slow
def test_on_a_phone_a_hint_and_a_verdict_open_in_sight(notebook):
    board = notebook.show("SpellLode(seed=3, deal='no-guess')")
    notebook.page.set_viewport_size({"width": 640, "height": 480})
    button(board, "Hint").click()
    expect(board.locator(".sl-remark").first).to_be_in_viewport(ratio=1)
    notebook.do("for c in game.state.view().covered: game.state.over or game.dig(c)")
    button(board, "Review").click()
    expect(board.locator(".sl-pane").get_by_text("accuracy")).to_be_in_viewport(ratio=1)
    board.locator(".sl-moves button").nth(1).click()
    expect(board.locator(".sl-pane .sl-remark").first).to_be_in_viewport(ratio=1)


@pytest.mark.slow
@pytest.mark.parametrize("allowed", [True, False], ids=["a laptop", "an iPhone"])
def test_full_screen_enlarges_a_board_that_still_plays(notebook, allowed):
    board = notebook.show(f"SpellLode(lode.new_game(layout={QUARRY}))")
    notebook.page.evaluate(
        "value => { Object.defineProperty(document, 'fullscreenEnabled', value) }",
        {"value": allowed, "configurable": True},
    )
    before = cell(board, "a1").bounding_box()
    button(board, "Full screen").click()
    notebook.page.wait_for_function(
        "([tile, width]) => tile.getBoundingClientRect().width > 1.3 * width",
        arg=[cell(board, "a1").element_handle(), before["width"]],
    )
    expect(board.locator(".sl-main")).to_be_in_viewport(ratio=1)
    cell(board, "a1").click()
    expect(voice(board)).to_contain_text("48 tiles open")
    button(board, "Leave full screen").click()
    expect(button(board, "Full screen")).to_be_visible()
    assert cell(board, "a1").bounding_box() == before


def spilling(board):
    """The controls that reach past the board's sides."""
    return board.evaluate(
        """board => {
          const { left, right } = board.getBoundingClientRect();
          const spills = box => box.width > 0 && (box.left < left || box.right > right);
          return [...board.querySelectorAll("button, input, select, textarea, [data-cell]")]
            .filter(control => spills(control.getBoundingClientRect()))
            .map(control => `spills: ${control.outerHTML.slice(0, 100)}`);
        }"""
    )


@pytest.fixture
def magnified(notebook):
    """A laptop at 200% zoom has half the CSS pixels each way."""
    notebook.page.emulate_media(forced_colors="active", reduced_motion="reduce")
    notebook.page.set_viewport_size({"width": 683, "height": 384})
    return notebook


def expect_focus_in_sight(board):
    expect(board.locator(":focus")).to_be_in_viewport()


def test_a_round_is_finished_by_keys_at_double_size_in_forced_colours(magnified):
    board = magnified.show(f"SpellLode(lode.new_game(layout={QUARRY}))")
    keys = magnified.page.keyboard
    cell(board, "a1").focus()
    arrow_to(board, "h8")
    expect_focus_in_sight(board)
    keys.press("f")
    expect(voice(board)).to_have_text("Flag set on h8.")
    arrow_to(board, "a1")
    keys.press("Enter")
    expect(voice(board)).to_contain_text("48 tiles open")
    # With no colours, a border tells a covered tile from an open one.
    expect(cell(board, "h8").locator(".sl-tile")).to_have_css("border-top-style", "double")
    expect(cell(board, "a1").locator(".sl-tile")).to_have_css("border-top-style", "solid")
    keys.type("minerals\n")
    expect(voice(board)).to_contain_text("MINERALS earns 180 points")
    tab_to(button(board, "Finish"))
    expect_focus_in_sight(board)
    keys.press("Enter")
    expect(voice(board)).to_contain_text("complete")


def test_a_duel_is_finished_by_keys_at_double_size_in_forced_colours(magnified):
    board = magnified.show(f"Spellosion(opponent=lambda view: 'pass', {screens.DEAL})")
    board.locator(".sl-announcer").evaluate(
        """voice => {
          window.said = [];
          new MutationObserver(() => said.push(voice.textContent))
            .observe(voice, { childList: true, subtree: true });
        }"""
    )
    cell(board, "e5").focus()
    expect_turn(board)
    play_by_keys(board, "play d5 across loot")
    expect(voice(board)).to_contain_text("passed")
    expect_focus_in_sight(board)
    play_by_keys(board, "probe wolf")
    expect(board.locator(".sl-card")).to_contain_text("You win!")
    said = " ".join(magnified.page.evaluate("said"))
    assert all(words in said for words in ("LOOT", "passed", "WOLF"))


def test_a_lesson_is_finished_by_keys_at_double_size_in_forced_colours(magnified):
    board = magnified.show("Lesson('lode/digging')")
    cell(board, "a1").focus()
    for said in ("Column d, row 5.", "You found a T.", "Boom!"):
        if said != "Boom!":
            arrow_to(board, "d5")
        expect_focus_in_sight(board)
        press_anew(magnified.page, "Enter")
        expect(voice(board)).to_contain_text(said)
        expect(button(board, "Next")).to_be_focused()
        expect_focus_in_sight(board)
        press_anew(magnified.page, "Enter")
    expect(board.locator(":focus")).to_have_accessible_description("6 of 6 stars")
