"""Typing in other alphabets, and hearing words."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import unreadable, violations
from tests.browser.crossword import action
from tests.browser.playing import button, cell, voice
from tests.browser.test_assignment import CLEAR, join, type_word

ACCENTED = "Lexicon(['fácil', 'más', 'mamá', 'árbol', 'süß', 'groß'], keep_accents=True)"
LAYOUT = ["fácilmás", "árbolsüß", *["e" * 8] * 4, *["*" * 8] * 2]

# Headless Chromium has no voices, so these stand in for them.
VOICES = """voices => {
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () => voices.map(voice => ({ voiceURI: voice.name, ...voice }));
  speechSynthesis.speak = ({ text, voice }) => heard.push([text, voice.name]);
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


def accent(page, bare, accented):
    """A dead key and a letter, as Chromium on Linux sends them outside a text box."""
    session = page.context.new_cdp_session(page)
    for key in ("Dead", bare):
        session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key})
    session.send("Input.dispatchKeyEvent", {"type": "char", "key": accented, "text": accented})
    session.detach()


def compose(page, *stages):
    """An input method's text as it grows, and then the Enter that accepts it."""
    session = page.context.new_cdp_session(page)
    press = {"type": "rawKeyDown", "key": "Process", "windowsVirtualKeyCode": 229}
    for text in stages:
        session.send("Input.dispatchKeyEvent", press)
        place = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **place})
    session.send("Input.dispatchKeyEvent", press | {"key": "Enter"})
    session.send("Input.insertText", {"text": stages[-1]})
    session.detach()


def test_a_minefield_takes_dead_keys_and_an_input_method(notebook):
    deal = f"layout={LAYOUT}, opening=['a1'], lexicon={ACCENTED}"
    board, page = notebook.show(f"SpellLode(lode.new_game({deal}))"), notebook.page
    box = board.get_by_label("Your word")
    cell(board, "f1").click()
    accent(page, "a", "á")
    expect(box).to_have_value("má")
    page.keyboard.press("Escape")
    cell(board, "a8").focus()  # where F would set a flag
    page.keyboard.press("f")
    accent(page, "a", "á")
    page.keyboard.type("cil\n")
    expect(voice(board)).to_contain_text("FÁCIL earns")
    accent(page, "a", "á")
    page.keyboard.type("rbol\n")
    expect(voice(board)).to_contain_text("ÁRBOL earns")
    box.click()
    compose(page, "s", "su", "süß")
    expect(box).to_have_value("süß")
    assert notebook.value("game.state.view().flags, game.state.view().words[2:]") == [[], []]


@pytest.mark.slow
def test_a_crossword_takes_dead_keys_an_input_method_and_a_sharp_s(notebook):
    deal = f"bag='{'mamásüß' * 4}', secret='groß', lexicon={ACCENTED}"
    board = notebook.show(f"Spellosion(opponent=lambda view: 'pass', {deal})")
    page = notebook.page
    expect(board.get_by_role("group", name="Your rack")).to_have_text("AMMSßÁÜ")
    expect(board.locator(".sl-alphabet")).to_contain_text("AÁB")
    cell(board, "e5").click()
    page.keyboard.type("m")
    accent(page, "a", "á")
    expect(cell(board, "g5")).to_be_focused()
    page.keyboard.type("s\n")
    expect(board.locator(".sl-log li")).to_have_count(2)

    cell(board, "g5").click()
    page.keyboard.press("Space")
    board.get_by_label("Letters to put on the board").click()
    compose(page, "s", "su", "süß")
    expect(board.locator(".sl-verdict")).to_contain_text("SÜß")
    assert (violations(board), unreadable(board)) == ([], [])
    assert notebook.value("len(game.state.moves)") == 2  # that Enter was the input method's
    page.keyboard.press("Enter")
    expect(board.locator(".sl-log li").nth(2)).to_contain_text("SÜß")
    action(board, "guess").click()
    compose(page, "g", "gro", "groß")
    page.keyboard.press("Enter")
    expect(board.locator(".sl-secret .sl-coloured")).to_have_text("GROß")
    button(board, "New game").click()
    expect(board.get_by_role("radio", name="7 × 7")).to_be_visible()
    expect(board.get_by_role("radio", name="Animals")).to_have_count(0)


def test_typed_accents_fold_on_an_english_crossword(notebook):
    board = notebook.show(f"Spellosion(opponent='easy', bag='{'cafetrs' * 4}', secret='wolf')")
    cell(board, "e5").click()
    notebook.page.keyboard.type("caf")
    accent(notebook.page, "e", "é")
    notebook.page.keyboard.press("Enter")
    expect(board.locator(".sl-log li").first).to_contain_text("CAFE")


def test_a_spoken_word_is_read_by_a_local_voice_and_hidden_until_it_is_spelled(notebook):
    options = "show='spoken', language='es-MX', difficulty='easy', lessons=[]"
    board = notebook.show(f"assignment = Assignment(['buenos días'], {options})")
    page = notebook.page
    page.evaluate(VOICES, [{"name": "English", "lang": "en-GB", "localService": True}])
    join(board, "Ada")
    expect(board).to_contain_text("This browser has no voice for Spanish.")
    assert (violations(board), unreadable(board)) == ([], [])
    voices = [("remote", "es-MX", False), ("Spain", "es-ES", True), ("Mexico", "es_MX", True)]
    fields = ("name", "lang", "localService")
    page.evaluate(VOICES, [dict(zip(fields, v, strict=True), default=False) for v in voices])
    expect(board).not_to_contain_text("no voice")
    button(board, "Hear word 1").click()
    assert page.evaluate("heard") == [["buenos días", "Mexico"]]
    assert "buenos" not in board.inner_html().lower()
    board.get_by_label("Voice").select_option("Spain")
    button(board, "Hear word 1").click()
    assert page.evaluate("heard.at(-1)") == ["buenos días", "Spain"]
    button(board, "Rules").click()
    expect(board.get_by_role("dialog")).to_contain_text("6 tiles hide mines. Open the other 58")
    button(board, "Close").click()
    notebook.do(CLEAR)
    type_word(board, "buenos días")
    expect(board.locator("[data-found]")).to_contain_text("buenos días")
