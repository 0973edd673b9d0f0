"""A board as a guest in JupyterLab: the traps of the host, of touch screens and of macOS."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, cell, touch_screen, voice
from tests.lode.boards import QUARRY

NEW_ROUND = f"SpellLode(lode.new_game(layout={QUARRY}))"
IMPORTS = "from spell_lode_widget import SpellLode, lode; import ipywidgets"


@pytest.fixture
def board(notebook):
    return notebook.show(NEW_ROUND)


def expect_moves(notebook, board, moves):
    """The moves that have been made, once a last one sent now has landed behind them."""
    cell(board, "h8").click(button="right")
    expect(voice(board)).to_have_text("Flag set on h8.")
    assert notebook.value("game.state.moves[:-1]") == moves


def test_keys_on_a_board_never_reach_the_notebook(notebook, board):
    before = notebook.sources()
    for focused in (cell(board, "a1"), button(board, "Rules")):
        for key in "abxddm":
            focused.focus()
            notebook.page.keyboard.press(key)
    board.locator(".sl-title").click()
    notebook.page.keyboard.press("x")
    expect_moves(notebook, board, [])
    assert notebook.sources() == before


def test_shift_enter_is_left_to_the_notebook(notebook, board):
    cell(board, "a6").click()
    expect(voice(board)).to_contain_text("a6 is P")
    notebook.page.keyboard.press("Shift+Enter")
    expect(voice(board)).to_contain_text("Dig any tile")  # the cell ran again


def test_each_gesture_sets_one_flag_and_opens_no_menu(notebook, board):
    cell(board, "a1").click(button="right")
    cell(board, "b1").click(modifiers=["Control"])
    cell(board, "c1").click(modifiers=["Meta"])
    cell(board, "d1").focus()
    notebook.page.keyboard.press("f")
    cell(board, "a1").click(button="right")
    expect(notebook.page.locator(".lm-Menu")).to_have_count(0)
    expect_moves(notebook, board, [f"flag {name}" for name in ("a1", "b1", "c1", "d1", "a1")])


def test_safaris_control_click_is_one_flag_and_no_dig(notebook, board):
    for event in ("pointerdown", "contextmenu", "pointerup", "click"):
        cell(board, "a1").dispatch_event(event, {"ctrlKey": True, "pointerType": "mouse"})
    expect_moves(notebook, board, ["flag a1"])


@pytest.mark.parametrize("menu_comes", ["never", "before the timer", "after the timer"])
def test_a_long_press_is_one_flag_whenever_the_menu_event_comes(notebook, board, menu_comes):
    tile = cell(board, "a1")
    tile.dispatch_event("pointerdown", {"pointerType": "touch"})
    if menu_comes == "before the timer":
        tile.dispatch_event("contextmenu")
    expect(tile).to_have_accessible_name("a1, covered, flagged")
    if menu_comes == "after the timer":
        tile.dispatch_event("contextmenu")
    # A second long press, on another tile, outlasts any timer left over from the first.
    tile.dispatch_event("click")
    with touch_screen(notebook.page) as finger:
        finger.down(cell(board, "b1"))
        expect(cell(board, "b1")).to_have_accessible_name("b1, covered, flagged")
        finger.up()
    expect_moves(notebook, board, ["flag a1", "flag b1"])


def test_twenty_clicks_faster_than_the_kernel_all_land_in_order(notebook, board):
    names = [f"{column}{row}" for row in (1, 2) for column in "hgfedcba"] + ["a1", "c1", "a1", "b2"]
    board.evaluate(
        """(board, names) => names.forEach(name => board.querySelector(`[data-cell=${name}]`)
             .dispatchEvent(new MouseEvent("click", { bubbles: true, ctrlKey: true })))""",
        names,
    )
    expect_moves(notebook, board, [f"flag {name}" for name in names])


def test_moves_made_before_and_after_display_both_show(notebook):
    board = notebook.run(f"{IMPORTS}\ngame = {NEW_ROUND}\ngame.dig('a6')\ngame", "game.dig('a1')")
    expect(board.locator('[data-look="open"]')).to_have_count(48)
    notebook.do("game.spell('gold')")
    expect(voice(board)).to_contain_text("GOLD earns 40 points")


def test_two_views_of_one_game_agree_and_another_game_is_left_alone(notebook):
    notebook.run(
        f"""{IMPORTS}
game, other, bar = {NEW_ROUND}, {NEW_ROUND}, ipywidgets.IntText()
ipywidgets.link((game, "hearts"), (bar, "value"))
ipywidgets.VBox([bar, ipywidgets.HBox([game, other]), ipywidgets.Tab([game])])"""
    )
    expect(notebook.boards).to_have_count(3)
    first, other, second = notebook.boards.all()
    cell(first, "a7").click()
    cell(second, "a6").click()
    for view in (first, second):
        expect(view.locator('[data-look="hit"], [data-look="open"]')).to_have_count(2)
    expect(other.locator('[data-look="covered"]')).to_have_count(64)
    expect(notebook.page.locator(".widget-text input")).to_have_value("2")
    row = notebook.page.locator(".widget-hbox")
    assert row.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_whole_game_fits_a_laptop_and_nothing_jumps(notebook, board):
    before = board.bounding_box()
    notebook.do("game.dig('a1'); game.spell('minerals'); game.finish()")
    expect(board.locator(".sl-card")).to_be_visible()
    expect(board).to_be_in_viewport(ratio=1)
    assert board.bounding_box() == before


def test_the_styles_touch_nothing_outside_a_board(notebook, board):
    outside = notebook.page.evaluate(
        """() => {
          const sheets = [...document.querySelectorAll("style[data-sl]")].map(s => s.sheet);
          const selectors = rules =>
            [...rules].flatMap(r => r.selectorText ?? selectors(r.cssRules ?? []));
          const matched = selectors(sheets).flatMap(s => [...document.querySelectorAll(s)]);
          return [matched.length > 0, matched.filter(e => !e.closest(".sl-host")).length];
        }"""
    )
    assert outside == [True, 0]


def test_a_saved_notebook_has_a_picture_and_no_secret(notebook, board):
    cell(board, "a6").click()
    expect(voice(board)).to_contain_text("a6 is P")
    notebook.command("docmanager:save")
    (output,) = json.loads(notebook.path.read_text("utf-8"))["cells"][0]["outputs"]
    assert "image/svg+xml" in output["data"]
    assert "minerals" not in json.dumps([output, notebook.value("game.get_state()")])


def test_a_board_says_when_the_kernel_is_busy_and_plays_the_click_afterwards(notebook, board):
    # JupyterLab answers widgets on a thread of their own. This makes it wait, as other hosts do.
    notebook.do("import threading; held = threading.Event(); freed = threading.Event()")
    notebook.do("def hold():\n with game._lock: held.set(); freed.wait(4)")
    notebook.do("threading.Thread(target=hold).start(); held.wait()")
    cell(board, "a6").click()
    expect(voice(board)).to_contain_text("No answer from Python")
    expect(voice(board)).to_contain_text("a6 is P")
    assert notebook.value("game.state.moves") == ["dig a6"]
