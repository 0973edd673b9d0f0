"""A word's meaning on a tap, and the words that a round missed."""

import pytest
from playwright.sync_api import expect

from spell_lode_widget import Lexicon, Record, SpellLode, export
from tests.browser.crossword import take_turn
from tests.browser.playing import button, cell, voice
from tests.browser.sites import PYTHON_START, serving
from tests.lode.boards import QUARRY, play
from tests.spellosion.games import SHORT_BAG

ENGLISH = Lexicon.default()
WORDS = ["gold", "minerals", "pick"]
GOLD = "word a3 b3 c3 d3"


def bubble(board):
    return board.locator(".sl-definition")


def tap_for_meaning(board, within, word, **patience):
    button(board.locator(within), word).first.click()
    expect(bubble(board)).to_have_text(f"{word} {ENGLISH.define(word)}", **patience)


def test_spell_lode_defines_a_word_that_was_played_or_missed_and_traces_the_missed(notebook):
    deal = f"lode.new_game(layout={QUARRY}, lexicon={WORDS})"
    board = notebook.show(f"SpellLode({deal}.play('dig a1'))")
    board.get_by_label("Your word").click()
    notebook.page.keyboard.type("gold\n")
    expect(voice(board)).to_contain_text("GOLD earns")
    expect(bubble(board)).to_be_hidden()
    tap_for_meaning(board, ".sl-chip", "GOLD")
    notebook.page.keyboard.press("Escape")
    expect(bubble(board)).to_be_hidden()

    button(board, "Finish").click()
    expect(board.locator(".sl-missed li")).to_have_text(["MINERALS 180", "PICK 40"])
    expect(cell(board, "h1")).to_have_attribute("data-mark", "good")
    tap_for_meaning(board, ".sl-missed", "PICK")
    expect(cell(board, "a6")).to_have_attribute("data-mark", "good")
    expect(cell(board, "h1")).not_to_have_attribute("data-mark", "good")


@pytest.mark.slow
def test_spellosion_defines_a_word_that_was_played_or_hinted_and_the_secret(notebook):
    board = notebook.show(f"Spellosion(opponent='easy', bag='{SHORT_BAG}', secret='wolf')")
    button(board, "Hint").click()
    button(board, "More").click()
    hinted = board.locator(".sl-hints .sl-definable").first
    tap_for_meaning(board, ".sl-hints", hinted.inner_text())
    button(board, "Close the hint").click()

    take_turn(board, "play d5 across loot")
    expect(board.locator(".sl-log li")).to_have_count(2)
    tap_for_meaning(board, ".sl-log", "LOOT")
    take_turn(board, "guess wolf")
    board.locator(".sl-secret").get_by_role("button").press("Enter")
    expect(bubble(board)).to_have_text(f"WOLF {ENGLISH.define('wolf')}")


@pytest.mark.slow
def test_a_published_board_fetches_one_letters_definitions_when_asked(new_page, tmp_path):
    export(SpellLode(play_gold()), tmp_path / "round.html")
    with serving(tmp_path) as site:
        page = new_page()
        page.goto(site.url("round.html"))
        board = page.locator(".sl")
        button(board, "Finish").click()
        expect(board.locator(".sl-missed")).to_be_visible(timeout=PYTHON_START)
        assert site.late_downloads == []
        tap_for_meaning(board, ".sl-chip", "GOLD")
        assert site.late_downloads == ["spell_lode_widget/wordlists/definitions/g.txt"]

        site.missing = (".txt",)
        button(board.locator(".sl-missed"), "MINERALS").click()
        expect(bubble(board)).to_contain_text("could not be looked up")
        site.missing = ()
        tap_for_meaning(board, ".sl-missed", "MINERALS")


@pytest.mark.slow
def test_a_page_with_no_python_says_why_it_has_no_meaning(new_page, tmp_path):
    export(Record.of(play_gold()), tmp_path / "replay.html", portable=False)
    with serving(tmp_path) as site:
        page = new_page()
        page.goto(site.url("replay.html"))
        page.get_by_role("slider").press("End")
        expect(page.locator(".sl-counter")).to_have_text("Move 2 of 2")
        button(page, "Details").click()
        button(page.locator(".sl-chip"), "GOLD").click()
        expect(bubble(page)).to_contain_text("comes from Python, which has not answered")


def play_gold():
    return play(QUARRY, "dig a1", GOLD, lexicon=WORDS)
