"""marimo, where a widget sits in a shadow root and cells run again when what they read changes."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from spell_lode_widget import lode
from tests.browser.chromium import free_port
from tests.browser.playing import cell
from tests.hosts.moves import (
    IMPORT,
    LODE,
    ROUND,
    SAFE,
    SPELLOSION,
    board_of,
    expect_theme,
    play_both,
)
from tests.hosts.serving import python_host, serving, write

pytestmark = pytest.mark.slow

NOTEBOOK = f"""
import marimo

app = marimo.App(width="medium")

@app.cell
def _():
    import marimo as mo
    {IMPORT}
    return SpellLode, Spellosion, mo

@app.cell
def _(SpellLode, mo):
    game = {LODE}
    hearts, set_hearts = mo.state(game.hearts)
    game.observe(lambda change: set_hearts(change.new), "hearts")
    game
    return (hearts,)

@app.cell
def _(hearts, mo):
    mo.md(f"Hearts left: {{hearts()}}")

@app.cell
def _(Spellosion):
    {SPELLOSION}
"""

SETTINGS = """
[display]
theme = "{theme}"
[runtime]
auto_instantiate = true
[completion]
copilot = false
[language_servers.pylsp]
enabled = false
"""


@contextmanager
def marimo(mode, folder, theme):
    write(folder / "games.py", NOTEBOOK)
    write(folder / ".marimo.toml", SETTINGS.format(theme=theme))
    port = free_port()
    flags = ["--headless", "--no-token", "--no-sandbox", "--host=127.0.0.1", f"--port={port}"]
    command = [*python_host("marimo"), mode, "games.py", *flags]
    with serving(command, folder, port, MARIMO_SKIP_UPDATE_CHECK="1") as address:
        yield address


@pytest.mark.parametrize(("mode", "theme"), [("edit", "light"), ("run", "dark")])
def test_both_games_play_in_marimo(tmp_path, new_page, mode, theme):
    with marimo(mode, tmp_path, theme) as address:
        page = new_page()
        page.goto(address, timeout=90_000)
        play_both(page)
        board = board_of(page, "lode")
        expect_theme(board, theme)

        # The cell that reads the hearts runs again, and the one that deals the round does not.
        odds = lode.mine_odds(ROUND.view())
        cell(board, max(odds, key=odds.get)).click()
        expect(page.get_by_text("Hearts left: 2")).to_be_visible()
        expect(cell(board, SAFE)).to_have_attribute("data-look", "open")
