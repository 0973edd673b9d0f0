"""marimo runs a cell again when what it reads has changed."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import cell
from tests.hosts.adapters import IMPORT, serving_marimo
from tests.hosts.moves import board_of
from tests.lode.boards import QUARRY

pytestmark = pytest.mark.slow

GAME = f"""game = sl.SpellLode(sl.lode.new_game(layout={QUARRY}))
hearts, set_hearts = mo.state(game.hearts)
game.observe(lambda change: set_hearts(change.new), "hearts")
game"""
CELLS = [f"{IMPORT}\nimport marimo as mo", GAME, "mo.md(f'Hearts left: {hearts()}')"]


def test_a_cell_follows_an_observed_trait_and_the_round_is_not_dealt_again(tmp_path, new_page):
    with serving_marimo("edit", tmp_path, CELLS) as address:
        page = new_page()
        page.goto(address, timeout=90_000)
        board = board_of(page, "lode")
        for mine, left in (("a7", 2), ("b7", 1)):
            cell(board, mine).click()
            expect(page.get_by_text(f"Hearts left: {left}")).to_be_visible()
