"""The daily game and challenges, in JupyterLab and on the published site."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from spell_lode_widget.cli import main
from tests.browser.access import small_targets
from tests.browser.playing import button, cell, voice
from tests.browser.sites import PYTHON_START, expect_flags, serving
from tests.lode.solver.peers import mines_in
from tests.session.test_daily import DAY, dealt

# It is still the 13th in Greenwich, so a board that asks UTC deals the wrong day.
AUCKLAND = {"timezone_id": "Pacific/Auckland", "locale": "en-GB", "reduced_motion": "reduce"}
MORNING = datetime(2026, 3, 13, 20, tzinfo=UTC)


def hit_three_mines(board, day):
    for mine in sorted(mines_in(dealt("lode", day)))[:3]:
        cell(board, mine).click()
    expect(board.locator(".sl-card")).to_contain_text("Out of hearts")


def text_in(board, label):
    return board.get_by_role("textbox", name=label).input_value()


@pytest.mark.slow
def test_the_daily_button_leads_to_a_result_a_streak_and_a_cell_for_a_friend(notebook):
    board = notebook.show("SpellLode()")
    button(board, "Daily").click()
    button(board, "Play today's game").click()
    expect(voice(board)).to_contain_text("Daily game")
    day = date.fromisoformat(notebook.value("game.state.seed").split()[1])
    hit_three_mines(board, day)

    button(board, "Share").click()
    assert text_in(board, "Your result").endswith("💥💥💥💔")
    expect(board.get_by_role("dialog").locator(".sl-stat").first).to_have_text("1Streak")
    expect(board.get_by_role("img", name="0 points, par")).to_have_count(1)
    button(board, "Close").click()
    button(board, "Challenge a friend").click()
    board = notebook.run(text_in(board, "The challenge as a cell"))
    expect(voice(board)).to_contain_text("Your friend scored 0 points. You scored 0")
    expect(board.locator(".sl-subtitle")).to_contain_text("Your friend: 0")


@pytest.mark.slow
def test_a_link_from_the_site_opens_the_same_day_on_a_friends_phone(new_page, tmp_path):
    assert main(["publish", "-o", str(tmp_path)]) == 0
    mine, theirs = new_page(**AUCKLAND), new_page(viewport={"width": 360, "height": 740})
    mine.clock.set_fixed_time(MORNING)
    for page in (mine, theirs):
        page.set_default_timeout(PYTHON_START)
    with serving(tmp_path) as site:
        mine.goto(site.url())
        mine.get_by_role("link", name="Daily Spell Lode").click()
        board = mine.locator(".sl")
        button(board, "Play today's game").click()
        expect(voice(board)).to_contain_text("14 Mar 2026")
        hit_three_mines(board, DAY)
        button(board, "Challenge a friend").click()
        link = text_in(board, "The challenge as a link")
        mine.reload()
        button(board, "Daily").click()
        assert text_in(board, "Your result").splitlines()[1::3] == [
            "0 of par 710",
            site.url("lode.html#daily"),
        ]
        mine.goto(link[:-30])
        expect(board.get_by_role("dialog")).to_contain_text("cut short")
        mine.close()

        theirs.goto(link + ".")
        board = theirs.locator(".sl")
        expect(board.get_by_role("dialog")).to_contain_text("Opening")
        theirs.reload()
        expect(voice(board)).to_contain_text("Your friend scored 0 points", timeout=PYTHON_START)
        cell(board, "a8").click(button="right")
        expect_flags(board, "a8")
        theirs.reload()
        expect_flags(board, "a8")
        cell(board, "a8").click(button="right")
        hit_three_mines(board, DAY)
        expect(board.locator(".sl-card")).to_contain_text("Your friend scored 0 points too.")
        button(board, "Share").click()
        assert "0 of par 710" in text_in(board, "Your result")
        assert small_targets(board) == []
