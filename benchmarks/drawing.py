"""From setting `heat` to paint in real JupyterLab, beside a bare anywidget's trait."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import expect

from benchmarks.figure import Figure
from benchmarks.painting import click_to_paint, notebook_with_echo, ratio
from tests.browser.lab import Notebook

CHANGES = 40

# A second echo's button sets the heat in place of its own count. Each map changes every tile.
_SETTER = """
from itertools import cycle
odds = lode.mine_odds(lode.new_game(seed=7, deal="no-guess").view())
maps = cycle([{cell: 1 - chance for cell, chance in odds.items()}, odds])
setter = Echo()
setter.on_msg(Echo.answer, remove=True)
setter.on_msg(lambda *_: setattr(board, "heat", next(maps)))
display(Echo(), setter, board)
"""


def measure() -> Iterator[Figure]:
    with notebook_with_echo() as notebook:
        for widget in ("Board", "SpellLode"):
            what = f"setting a `{widget}`'s heat to paint, against a bare anywidget's trait"
            yield ratio(what, *_heat_and_echo(notebook, widget), 1.3)


def _heat_and_echo(notebook: Notebook, widget: str) -> tuple[float, float]:
    """Both are timed from a click that has Python set the trait, in turn."""
    board = notebook.run(f'board = {widget}(lode.new_game(seed=7, deal="no-guess")){_SETTER}')
    expect(board.get_by_role("gridcell")).to_have_count(64, timeout=60_000)
    echo, setter = notebook.page.locator(".echo").all()
    samples = [
        (click_to_paint(setter, ".sl-grid"), click_to_paint(echo, ".echo")) for _ in range(CHANGES)
    ]
    ours, theirs = map(median, zip(*samples, strict=True))
    return ours, theirs
