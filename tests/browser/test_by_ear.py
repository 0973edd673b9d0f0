"""A round, a game and a lesson, finished by keys from what a screen reader says."""

import re
from itertools import pairwise

import pytest

from tests.browser.listening import Listener
from tests.browser.reading import DUEL
from tests.lode.boards import QUARRY

pytestmark = pytest.mark.slow


@pytest.fixture
def listen(notebook):
    """Shows a board, and comes to it as Tab does. Nothing may be said twice running."""
    players = []

    def show(code):
        board = notebook.show(code)
        players.append(Listener(board))
        board.get_by_role("button").first.focus()
        players[-1].tab_to("gridcell")
        return players[-1]

    yield show
    for player in players:
        player.stop()
        news = [said for said in player.transcript if re.match(r"polite: \S", said)]
        assert [said for said, again in pairwise(news) if said == again] == []


def test_a_round_of_spell_lode(listen):
    player = listen(f"SpellLode(lode.new_game(layout={QUARRY}))")
    player.press("Enter")
    player.hear("48 tiles open")
    player.press("2")
    row = player.hear("Row 1.")
    assert row.startswith("polite: Row 1. a1: M. b1: I.")
    player.type("".join(re.findall(r"\d: (\w)", row)))
    player.hear("180 points")
    player.press("Enter")
    player.hear("MINERALS earns 180 points and 3 hearts")
    player.press("4")
    player.hear("0 safe tiles left")
    player.tab_to("button, Finish")
    player.press("Enter")
    player.hear("button, Dig again, Lode complete!")


def test_a_game_of_spellosion(listen):
    player = listen(f"{DUEL})")
    player.press("5")
    player.hear("Your rack: A, E, L, O, O, S, T.")
    player.press("ArrowLeft")
    player.type("loot")
    player.hear("LOOT 4 points")
    player.press("Enter")
    player.hear("L yellow, O green, O grey, T grey")
    assert "You played" not in player.hear("Computer played")
    player.tab_to("button, Guess")
    player.press("Enter")
    player.hear("Word to guess")
    player.type("wolf\n")
    player.hear("You win!")
    assert not any("drag tiles" in said for said in player.transcript)


def test_a_lesson(listen):
    player = listen("Lesson('spellosion/first-word')")
    assert "Click the star." in player.transcript[0]
    assert "centre star" in player.transcript[-1]
    player.press("Enter")
    player.hear("Yes!")
    player.go_on()
    player.hear("Spell CAT")
    player.type("cat\n")
    player.hear("Yes!")
    player.go_on()
    player.hear("how many will be in your rack")
    player.tab_to("button, 7")
    player.press("Enter")
    player.hear("Yes!")
    player.go_on()
    player.hear("6 of 6 stars")
