"""Nothing that a player made vanishes unannounced, and the board says what happened."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, cell, voice
from tests.browser.reading import LOST
from tests.browser.screens import DEAL
from tests.lode.boards import QUARRY, WALL

# E5 pops on the first play, and its orb fills e4, which pops in turn.
CHAIN = "orbs={'e5': 3, 'e4': 3, 'e3': 1}, owners={'e5': 1, 'e4': 1, 'e3': 1}"
DUEL = f"Spellosion(spellosion.new_game({DEAL}, {CHAIN}), opponent=lambda view: 'pass')"


def test_help_says_that_it_costs_the_best_score_before_and_after(notebook):
    board = notebook.show("SpellLode(seed=3)")
    button(board, "Odds").click()
    expect(board.get_by_role("dialog")).to_contain_text("does not count for a best score")
    button(board, "Cancel").click()
    button(board, "Hint").click()
    button(board, "Help me").click()
    expect(board.locator(".sl-hints")).to_contain_text("Hint 1")
    button(board, "Odds").click()
    expect(button(board, "Odds")).to_have_attribute("aria-pressed", "true")

    notebook.do("while not game.state.over: game.play(lode.choose_move(game.state.view()))")
    expect(board.locator(".sl-card")).to_contain_text("does not count for a best score")


@pytest.mark.parametrize(
    ("typed", "played"),
    [("minerals", 1), pytest.param("min", 0, marks=pytest.mark.slow)],
)
def test_finish_plays_the_word_in_the_making(notebook, typed, played):
    board = notebook.show(f"SpellLode(lode.new_game(layout={QUARRY}).play('dig a1'))")
    board.get_by_label("Your word").fill(typed)
    expect(board.locator(".sl-verdict")).not_to_be_empty()
    button(board, "Finish").click()
    expect(board.locator(".sl-card")).to_contain_text("Lode complete!")
    assert notebook.value("len(game.state.view().words)") == played


def test_a_half_written_note_is_kept_on_stepping_and_said_to_be_unsaved(notebook):
    board = notebook.show(f"Replay({LOST})")
    button(board, "Note").click()
    board.get_by_label("Note on move 0").fill("Look befo")
    button(board, "Forward").click()
    expect(voice(board)).to_contain_text("in this replay, but not saved")
    button(board, "Note").click()
    cell(board, "e1").click()
    button(board, "Save note").click()
    expect(board.locator(".sl-note")).to_have_text("Look at the board.")
    button(board, "Note").click()
    board.get_by_label("Note on move 1").fill("Never mind")
    button(board, "Cancel").click()
    notes = notebook.value("[(note.text, note.cells) for note in game.record.notes]")
    assert notes == [["Look befo", []], ["", ["e1"]]]


@pytest.mark.parametrize(
    "motion", ["no-preference", pytest.param("reduce", marks=pytest.mark.slow)]
)
def test_a_chain_is_told_when_it_ends_and_stays_through_the_reply(notebook, motion):
    notebook.page.emulate_media(reduced_motion=motion)
    board = notebook.show(DUEL)
    board.evaluate(
        """board => {
          window.early = [];
          const voice = board.querySelector(".sl-announcer");
          new MutationObserver(() => {
            if (board.querySelector("[aria-busy]")) early.push(voice.textContent);
          }).observe(board, { childList: true, subtree: true, attributes: true });
        }"""
    )
    cell(board, "d5").click()
    notebook.page.keyboard.type("loot\n")
    expect(voice(board)).to_contain_text("passed")
    expect(voice(board)).to_contain_text("LOOT")
    expect(board.locator("[data-popped]")).to_have_count(2)
    early = notebook.page.evaluate("early")
    assert bool(early) == (motion != "reduce")
    assert not any("LOOT" in said for said in early)


@pytest.mark.slow
def test_a_button_or_a_count_that_looks_wrong_explains_itself(notebook):
    board = notebook.show(DUEL)
    board.get_by_role("button", name="Probe").click(force=True)
    expect(voice(board)).to_contain_text("each green letter earns one")

    flags = "for x in 'abcdefgh':\n for y in '123':\n  game.flag(x + y)"
    board = notebook.show(f"SpellLode(lode.new_game(layout={WALL}))")
    notebook.do(flags)
    expect(board).to_contain_text("8Extra flags")


@pytest.mark.slow
def test_the_list_of_games_says_who_won_and_how(notebook):
    board = notebook.show(f"Spellosion(opponent='local', {DEAL})")
    notebook.do("game.play('pass'); game.play('guess wolf')")
    button(board, "Games").click()
    expect(board.locator(".sl-saved")).to_contain_text("Player 2 won by finding the secret")
    expect(board.locator(".sl-saved")).to_contain_text("Player 1: 0, Player 2: 0")


@pytest.mark.slow
def test_the_kernel_flushes_its_saves_after_a_click(notebook):
    board = notebook.show("SpellLode(seed=3)")
    spy = "import os; real, flushed = os.fsync, []; os.fsync = flushed.append"
    notebook.do(spy)
    cell(board, "a1").click(button="right")
    expect(voice(board)).to_contain_text("a1")
    flushed = notebook.value("len(flushed)")
    notebook.do("os.fsync = real")
    assert flushed > 0
