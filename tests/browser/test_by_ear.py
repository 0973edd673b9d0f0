"""A round, a game and a lesson, finished by keys from what the screen reader Orca says."""

import re
from itertools import pairwise

import pytest

from tests.browser.chromium import launch_on, new_context
from tests.browser.lab import Notebook
from tests.browser.listening import Listener, desktop_with_orca
from tests.browser.reading import DUEL
from tests.lode.boards import QUARRY

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def reader(browser, server, troubles, tmp_path_factory):
    with (
        desktop_with_orca(tmp_path_factory.mktemp("orca")) as desktop,
        launch_on(desktop, browser) as window,
    ):
        notebook = Notebook(new_context(window, troubles).new_page(), server)
        yield notebook, Listener(notebook.page, desktop)


@pytest.fixture
def listen(reader, home):
    """Shows a board, and comes to it as Tab does. No news may be said twice running."""
    notebook, player = reader
    notebook.use_home(home)

    def show(code):
        player.begin()
        notebook.show(code).get_by_role("button").first.focus()
        player.hear("push button")
        player.tab_to("table with")
        return player

    yield show
    sentences = [said for said in player.transcript if said.count(" ") > 2]
    news = [said for said in sentences if not re.search(r" button| panel\.$", said)]  # not places
    assert [said for said, again in pairwise(news) if again in said] == []


def test_a_round_of_spell_lode(listen):
    player = listen(f"SpellLode(lode.new_game(layout={QUARRY}))")
    player.press("Return")
    player.hear("48 tiles open")
    player.press("2")
    row = player.hear("Row 1.")
    assert row.startswith("Row 1. a1: M. b1: I.")
    player.type("".join(re.findall(r"\d: (\w)", row)))
    player.hear("180 points")
    player.press("Return")
    player.hear("MINERALS earns 180 points and 3 hearts")
    player.press("4")
    player.hear("0 safe tiles left")
    player.tab_to("Finish push button")
    player.press("Return")
    player.hear("Dig again push button")
    player.hear("Lode complete!")


def test_a_game_of_spellosion(listen):
    player = listen(f"{DUEL})")
    player.press("5")
    player.hear("Your rack: A, E, L, O, O, S, T.")
    player.press("Left")
    player.type("loot")
    player.hear("LOOT: 4 points")
    player.press("Return")
    player.hear("L yellow, O green, O grey, T grey")
    assert "You played" not in player.hear("Computer played")
    player.tab_to("Guess 3 left push button")
    player.press("Return")
    player.hear("Word to guess")
    player.type("wolf\n")
    player.hear("You win!")
    assert not any("drag tiles" in said for said in player.transcript)


def test_a_lesson(listen):
    player = listen("Lesson('spellosion/first-word')")
    assert any(re.match(r"The first word\. .*Click the star\.", said) for said in player.transcript)
    player.hear("centre star")
    player.press("Return")
    player.hear("Yes!")
    player.go_on()
    player.hear("Spell CAT")
    player.type("cat\n")
    player.hear("Yes!")
    player.go_on()
    player.hear("how many will be in your rack")
    player.tab_to("7 push button")
    player.press("Return")
    player.hear("Yes!")
    player.go_on()
    player.hear("6 of 6 stars")
