"""From setting `heat` to paint in real JupyterLab, beside a bare anywidget's trait."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from benchmarks.figure import Figure
from tests.browser.chromium import launch, new_context
from tests.browser.lab import Notebook, Server
from tests.browser.peer import ECHO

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

_CLICK_TO_PAINT = """async (target, watched) => {
  await new Promise(done => setTimeout(done, 250 + Math.random() * 17));  // out of step with frames
  const start = performance.now();
  await new Promise(done => {
    const watcher = new MutationObserver(() => done(watcher.disconnect()));
    watcher.observe(document.querySelector(watched), { childList: true, subtree: true });
    target.click();
  });
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


def measure() -> Iterator[Figure]:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Server(Path(folder)).running() as server,
    ):
        context = new_context(launch(playwright), [], viewport={"width": 1366, "height": 1500})
        notebook = Notebook(context.new_page(), server)
        notebook.do(f"from spell_lode_widget import *\n{ECHO}")
        for widget in ("Board", "SpellLode"):
            ours, theirs = _heat_and_echo(notebook, widget)
            yield Figure(
                f"setting a `{widget}`'s heat to paint, against a bare anywidget's trait",
                f"{ours / theirs:.2f}× ({ours:.0f} ms, {theirs:.0f} ms)",
                "≤ 1.3×",
                ours <= 1.3 * theirs,
            )


def _heat_and_echo(notebook: Notebook, widget: str) -> tuple[float, float]:
    """Both are timed from a click that has Python set the trait, in turn."""
    board = notebook.run(f'board = {widget}(lode.new_game(seed=7, deal="no-guess")){_SETTER}')
    expect(board.get_by_role("gridcell")).to_have_count(64, timeout=60_000)
    echo, setter = notebook.page.locator(".echo").all()
    samples = [
        (setter.evaluate(_CLICK_TO_PAINT, ".sl-grid"), echo.evaluate(_CLICK_TO_PAINT, ".echo"))
        for _ in range(CHANGES)
    ]
    ours, theirs = map(median, zip(*samples, strict=True))
    return ours, theirs
