"""What is particular to VS Code's notebook webview. The journeys run there too."""

import re

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Record
from tests.browser.chromium import new_context
from tests.browser.playing import button, cell
from tests.hosts.moves import (
    COVERED,
    LODE,
    SAFE,
    SPELLOSION,
    expect_theme,
    play_lode,
    play_spellosion,
)
from tests.hosts.vscode import editor_in

pytestmark = pytest.mark.slow

FOCUSABLE = ":is(button, input, select, textarea, [tabindex='0']):visible:not([inert] *)"
WIDGETS = {
    "lode": f"sl.{LODE}",
    "spellosion": f"sl.{SPELLOSION}",
    "start screen": "sl.Spellosion()",
    "replay": f"sl.Replay(sl.lode.new_game(seed=7, deal='no-guess').play('dig {SAFE}'))",
}


@pytest.fixture(scope="module")
def editor(browser, troubles, tmp_path_factory):
    with (
        new_context(browser, troubles, viewport={"width": 1366, "height": 1100}) as context,
        editor_in(context.new_page(), tmp_path_factory.mktemp("vscode")) as editor,
    ):
        yield editor


def expect_untouched(editor):
    """Keys reach VS Code in order, so once F1 has opened the palette, none is on its way."""
    editor.page.keyboard.press("F1")
    expect(editor.page.locator(".quick-input-box input")).to_be_focused()
    expect(editor.changed).to_have_count(0)
    expect(editor.page.locator(".simple-fr-find-part-wrapper.visible")).to_have_count(0)
    editor.page.keyboard.press("Escape")


def test_spell_lode_plays_and_a_right_click_opens_no_menu(editor):
    board = editor.show(WIDGETS["lode"])
    play_lode(board)
    expect(editor.page.get_by_role("menu")).to_have_count(0)
    expect_untouched(editor)

    board.locator(".sl-title").click(button="right")
    expect(editor.page.get_by_role("menu")).to_be_visible()


def test_spellosion_plays_by_typing(editor):
    play_spellosion(editor.show(WIDGETS["spellosion"]))
    expect_untouched(editor)


@pytest.mark.parametrize("keys", ["a", "b", "x", "dd", "f"])
def test_without_the_guard_a_letter_on_a_board_reaches_the_notebook(editor, keys):
    board = editor.show(WIDGETS["lode"])
    board.evaluate("() => { KeyboardEvent.prototype.stopPropagation = () => {} }")
    cell(board, SAFE).click()
    editor.page.keyboard.type(keys)
    finder = editor.page.locator(".simple-fr-find-part-wrapper.visible")
    expect(finder if keys == "f" else editor.changed).to_have_count(1)


@pytest.mark.parametrize("name", WIDGETS)
def test_no_letter_reaches_the_notebook_from_any_part_of_a_board(editor, name):
    board = editor.show(WIDGETS[name])
    board.locator(".sl-layout").click(position={"x": 8, "y": 60})
    parts = board.locator(FOCUSABLE).element_handles()
    assert len(parts) > 4
    for part in parts:
        part.focus()
        editor.page.keyboard.type("fabxdd")
        part.press("Delete")
    expect_untouched(editor)


def test_a_letter_stays_in_the_game_when_the_focused_element_has_gone(editor):
    board = editor.show(WIDGETS["lode"])
    cell(board, SAFE).click()
    button(board, "Hint").evaluate("element => { element.focus(); element.remove() }")
    editor.page.keyboard.type("xx")
    expect(board.locator(":focus")).to_have_count(1)
    expect_untouched(editor)


def test_the_notebook_has_its_letters_back_once_the_player_clicks_elsewhere(editor):
    other = "display({'text/html': '<button id=other>Another output</button>'}, raw=True)"
    cell(editor.show(f"{other}\n{WIDGETS['lode']}"), SAFE).click()
    editor.webview.locator("#other").click()
    editor.webview.locator("#other").blur()
    editor.page.keyboard.press("b")
    expect(editor.changed).to_have_count(1)


def test_undo_in_a_text_box_undoes_the_typing(editor):
    box = editor.show(WIDGETS["lode"]).get_by_label("Your word")
    box.click()
    editor.page.keyboard.type("f")
    expect(box).to_have_value("f")
    editor.page.keyboard.press("ControlOrMeta+z")
    expect(box).to_have_value("")


def downloaded(editor, ending):
    """Answer VS Code's own dialog, and close the file, which it opens."""
    path = editor.folder / f"saved{ending}"
    name = editor.page.locator(".quick-input-box input")
    expect(name).to_have_value(re.compile(rf"\{ending}$"))
    name.fill(str(path))
    editor.page.get_by_role("button", name="OK", exact=True).click()
    editor.page.get_by_role("tab", name=path.name).click(button="middle")
    return path


def test_a_saved_game_downloads(editor):
    board = editor.show(WIDGETS["lode"])
    play_lode(board)
    button(board, "Games").click()
    button(board, "Export").first.click()
    moves = Record.load(downloaded(editor, ".json")).replay().moves
    assert moves == (f"dig {SAFE}", f"flag {COVERED}", f"flag {COVERED}")


def test_a_link_is_copied_and_print_offers_a_file_since_a_webview_cannot_print(editor):
    board = editor.show("sl.Classroom(site='https://school.example/')")
    board.get_by_label("Your word list").fill("because, friend")
    button(board, "Read the list").click()
    button(board, "Next: share it").click()
    button(board, "Copy").click()
    expect(board).to_contain_text("Copied.")
    editor.page.keyboard.press("F1")
    palette = editor.page.locator(".quick-input-box input")
    expect(palette).to_be_focused()
    editor.page.keyboard.press("ControlOrMeta+v")
    link = board.get_by_label("The pupils' link").input_value()
    expect(palette).to_have_value(f">{link}")
    editor.page.keyboard.press("Escape")

    button(board, "Print the answers").click()
    expect(board).to_contain_text("If no print dialog opens")
    button(board, "Save the answers to print").click()
    assert "because" in downloaded(editor, ".html").read_text("utf-8").lower()


def test_full_screen_covers_the_window_and_the_game_goes_on(editor):
    board = editor.show(WIDGETS["lode"])
    button(board, "Full screen").click()
    expect(editor.page.locator("iframe.webview:fullscreen")).to_have_count(1)
    play_lode(board)
    button(board, "Leave full screen").click()
    expect(editor.page.locator(":fullscreen")).to_have_count(0)


def test_a_board_follows_the_theme_with_no_white_around_it(editor):
    board = editor.show(WIDGETS["lode"])
    output = editor.webview.locator(".cell-output-ipywidget-background")
    for theme in ("dark", "light"):
        editor.use_theme(theme)
        expect_theme(board, theme)
        expect(output).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    board.evaluate("element => element.remove()")
    expect(output).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize("name", ["lode", "spellosion", "replay"])
def test_a_reopened_notebook_shows_a_picture_of_the_board(editor, name):
    editor.show(WIDGETS[name])
    editor.reload()
    picture = editor.webview.get_by_role("img")
    expect(picture).to_be_visible(timeout=60_000)
    expect(picture).to_have_accessible_name(re.compile("Spell"))
    assert picture.bounding_box()["height"] > 200
