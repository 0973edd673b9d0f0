"""Sounds are off until switched on, and then follow what happens on the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.crossword import take_turn
from tests.browser.playing import button, cell, voice
from tests.browser.test_no_surprises import DUEL
from tests.lode.boards import QUARRY

ROUND = f"SpellLode(lode.new_game(layout={QUARRY}))"


@pytest.fixture
def heard(notebook):
    """Returns the shapes of the notes that have started since it was last called."""
    notebook.page.evaluate(
        """() => {
          window.notes = [];
          OscillatorNode.prototype.start = function (when) {
            notes.push(this.type);
            AudioScheduledSourceNode.prototype.start.call(this, when);
          };
        }"""
    )
    return lambda: notebook.page.evaluate("notes.splice(0)")


def switch_on(board, heard):
    button(board, "Sound").click()
    board.page.wait_for_function("notes.length > 0")
    heard()


@pytest.mark.slow
def test_a_board_is_silent_until_its_sound_is_on_and_the_next_board_remembers(notebook, heard):
    board = notebook.show(ROUND)
    cell(board, "a7").click()
    expect(voice(board)).to_contain_text("a7 was a mine")
    assert heard() == []
    switch_on(board, heard)
    cell(board, "b7").click()
    expect(voice(board)).to_contain_text("b7 was a mine")
    assert set(heard()) == {"sawtooth"}
    cell(board, "a1").click()
    expect(voice(board)).to_contain_text("48 tiles open")
    assert set(heard()) == {"triangle"}
    notebook.page.keyboard.type("mine\n")
    expect(voice(board)).to_contain_text("MINE earns")
    assert heard() == ["sine"] * len("mine")

    board = notebook.show(ROUND)
    expect(button(board, "Sound")).to_have_attribute("aria-pressed", "true")
    button(board, "Sound").click()
    cell(board, "a7").click()
    expect(voice(board)).to_contain_text("a7 was a mine")
    assert heard() == []


@pytest.mark.slow
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_each_wave_of_a_chain_has_a_sound(notebook, heard, motion):
    notebook.page.emulate_media(reduced_motion=motion)
    board = notebook.show(DUEL)
    switch_on(board, heard)
    take_turn(board, "play d5 across loot")
    expect(voice(board)).to_contain_text("passed")
    assert heard() == ["sine"] * len("loot") + ["sine", "triangle"] * 2
