"""The real bundles in VS Code's own notebook webview."""

import re

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Record, Replay, SpellLode, Spellosion
from tests.browser.chromium import new_context
from tests.browser.playing import button, cell
from tests.hosts.moves import COVERED, ROUND, SAFE, expect_theme, play_lode, play_spellosion
from tests.hosts.serving import write
from tests.hosts.vscode import Editor, code_server

pytestmark = pytest.mark.slow

FOCUSABLE = ":is(button, input, select, textarea, [tabindex='0']):visible:not([inert] *)"
WIDGETS = {
    "lode": lambda: SpellLode(ROUND),
    "spellosion": lambda: Spellosion(seed=7, opponent="easy"),
    "start screen": Spellosion,
    "replay": lambda: Replay(ROUND.play(f"dig {SAFE}")),
}


@pytest.fixture(scope="module")
def editor(browser, troubles, tmp_path_factory):
    folder = tmp_path_factory.mktemp("vscode")
    write(folder / "work/readme.txt", "The explorer lists this once it is ready.")
    context = new_context(browser, troubles, viewport={"width": 1366, "height": 900})

    def excuse(response):
        """A webview's files have made-up addresses, which its service worker answers locally."""
        if response.from_service_worker and ".vscode-resource." in response.url:
            troubles.remove(f"asked for {response.url}")

    context.on("response", excuse)
    with code_server(folder) as address, context:
        yield Editor(context.new_page(), address, folder / "work")


def expect_untouched(editor):
    """Keys reach VS Code in order, so once F1 has opened the palette, none is on its way."""
    editor.page.keyboard.press("F1")
    expect(editor.page.locator(".quick-input-box input")).to_be_focused()
    expect(editor.changed).to_have_count(0)
    expect(editor.page.locator(".simple-fr-find-part-wrapper.visible")).to_have_count(0)
    editor.page.keyboard.press("Escape")


def test_spell_lode_plays_and_a_right_click_opens_no_menu(editor):
    game = SpellLode(ROUND)
    board = editor.show(game)
    play_lode(board)
    assert game.state.moves == (f"dig {SAFE}", f"flag {COVERED}", f"flag {COVERED}")
    expect(editor.page.get_by_role("menu")).to_have_count(0)
    expect_untouched(editor)

    board.locator(".sl-title").click(button="right")
    expect(editor.page.get_by_role("menu")).to_be_visible()


def test_spellosion_plays_by_typing(editor):
    play_spellosion(editor.show(Spellosion(seed=7, opponent="easy")))
    expect_untouched(editor)


@pytest.mark.parametrize("keys", ["a", "b", "x", "dd", "f"])
def test_without_the_guard_a_letter_on_a_board_reaches_the_notebook(editor, keys):
    board = editor.show(SpellLode(ROUND))
    board.evaluate("() => { KeyboardEvent.prototype.stopPropagation = () => {} }")
    cell(board, SAFE).click()
    editor.page.keyboard.type(keys)
    finder = editor.page.locator(".simple-fr-find-part-wrapper.visible")
    expect(finder if keys == "f" else editor.changed).to_have_count(1)


@pytest.mark.parametrize("name", WIDGETS)
def test_no_letter_reaches_the_notebook_from_any_part_of_a_board(editor, name):
    board = editor.show(WIDGETS[name]())
    board.locator(".sl-layout").click(position={"x": 8, "y": 60})
    parts = board.locator(FOCUSABLE).element_handles()
    assert len(parts) > 4
    for part in parts:
        part.focus()
        editor.page.keyboard.type("fabxdd")
        part.press("Delete")
    expect_untouched(editor)


def test_a_letter_stays_in_the_game_when_the_focused_element_has_gone(editor):
    board = editor.show(SpellLode(ROUND))
    cell(board, SAFE).click()
    button(board, "Hint").evaluate("element => { element.focus(); element.remove() }")
    editor.page.keyboard.type("xx")
    expect(board.locator(":focus")).to_have_count(1)
    expect_untouched(editor)


def test_the_notebook_has_its_letters_back_once_the_player_clicks_elsewhere(editor):
    cell(editor.show(SpellLode(ROUND)), SAFE).click()
    editor.webview.locator("#other").click()
    editor.webview.locator("#other").blur()
    editor.page.keyboard.press("b")
    expect(editor.changed).to_have_count(1)


def test_undo_in_a_text_box_undoes_the_typing(editor):
    box = editor.show(SpellLode(ROUND)).get_by_label("Your word")
    box.click()
    editor.page.keyboard.type("f")
    expect(box).to_have_value("f")
    editor.page.keyboard.press("ControlOrMeta+z")
    expect(box).to_have_value("")


def test_a_saved_game_downloads_through_vs_codes_own_dialog(editor):
    game = SpellLode(seed=7, deal="no-guess")
    game.dig(SAFE)
    board = editor.show(game)
    button(board, "Games").click()
    button(board, "Export").click()
    path = editor.folder / "saved.json"
    name = editor.page.locator(".quick-input-box input")
    expect(name).to_have_value(re.compile(r"\.json$"))
    name.fill(str(path))
    editor.page.get_by_role("button", name="OK", exact=True).click()
    expect(editor.page.get_by_role("tab", name=path.name)).to_be_visible()
    editor.page.get_by_role("tab", name=path.name).click(button="middle")
    assert Record.load(path).replay().moves == game.state.moves


def test_a_board_follows_the_theme_with_no_white_around_it(editor):
    board = editor.show(SpellLode(ROUND))
    output = editor.webview.locator(".cell-output-ipywidget-background")
    for theme in ("dark", "light"):
        editor.use_theme(theme)
        expect_theme(board, theme)
        expect(output).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    board.evaluate("element => element.remove()")
    expect(output).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize("name", ["lode", "spellosion", "replay"])
def test_a_reopened_notebook_shows_a_picture_of_the_board(editor, name):
    data, _ = WIDGETS[name]()._repr_mimebundle_()
    editor.open(data)
    picture = editor.webview.get_by_role("img")
    expect(picture).to_be_visible(timeout=60_000)
    expect(picture).to_have_accessible_name(re.compile("Spell"))
    assert picture.bounding_box()["height"] > 200
