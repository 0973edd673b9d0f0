"""Click to paint in real JupyterLab, beside a bare anywidget that only echoes a click."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, expect, sync_playwright

from benchmarks.figure import Figure
from tests.browser.chromium import launch, new_context
from tests.browser.lab import Notebook, Server
from tests.browser.peer import ECHO
from tests.browser.playing import button, cell

CROWD = 50
SEEDS = (1, 2, 3)

# From a click until the widget's text has changed and the frame that shows it has been painted.
_CLICK_TO_PAINT = """async target => {
  const widget = target.closest(".sl, .echo");
  const text = widget.querySelector(".sl-announcer") ?? widget;
  await new Promise(done => setTimeout(done, 250 + Math.random() * 17));  // out of step with frames
  const start = performance.now();
  await new Promise(done => {
    const watcher = new MutationObserver(() => done(watcher.disconnect()));
    watcher.observe(text, { childList: true, subtree: true });
    target.click();
  });
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""

_SAFE_TILE = "next((c for c in game.state.view().covered if {} != '*'), None)".format(
    "game.state.layout[int(c[1]) - 1][ord(c[0]) - 97]"
)


def measure() -> Iterator[Figure]:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Server(Path(folder)).running() as server,
    ):
        context = new_context(launch(playwright), [], viewport={"width": 1366, "height": 1500})
        notebook = Notebook(context.new_page(), server)
        notebook.do(f"from spell_lode_widget import *\n{ECHO}")
        dig, echo = _digs(notebook, others=0)
        yield _ratio("a dig, click to paint, against a bare anywidget's echo", dig, echo, 1.3)
        yield _ratio("a step of a replay, against a live dig", _steps(notebook), dig, 1)
        crowded, echo = _digs(notebook, others=CROWD - 1)
        yield _ratio(f"a dig among {CROWD} boards, against the echo there", crowded, echo, 1.5)
        yield _ratio(f"a dig among {CROWD} boards, against a dig alone", crowded, dig, 2)


def _digs(notebook: Notebook, others: int) -> tuple[float, float]:
    """Every safe tile of some rounds, each saved as it is dug, and an echo after each."""
    samples = []
    for seed in SEEDS:
        crowd = [f"display(*(SpellLode(seed=n) for n in range({others})))"]
        board = notebook.run("Echo()", f"game = SpellLode(seed={seed}); game", *crowd)
        expect(notebook.boards.locator(".sl-layout")).to_have_count(others + 1, timeout=120_000)
        board.scroll_into_view_if_needed()
        echo = notebook.page.locator(".echo")
        while name := notebook.value(_SAFE_TILE):
            samples.append((_timed(cell(board, name)), _timed(echo)))
    ours, theirs = map(median, zip(*samples, strict=True))
    return ours, theirs


def _steps(notebook: Notebook) -> float:
    moves = notebook.value("len(game.state.moves)")
    board = notebook.show("Replay(game.record)")
    expect(board.locator(".sl-counter")).to_have_text(f"Move 0 of {moves}")
    return median(_timed(button(board, "Forward")) for _ in range(moves))


def _timed(target: Locator) -> float:
    return float(target.evaluate(_CLICK_TO_PAINT))


def _ratio(what: str, ours: float, theirs: float, most: float) -> Figure:
    measured = f"{ours / theirs:.2f}× ({ours:.0f} ms, {theirs:.0f} ms)"
    return Figure(what, measured, f"≤ {most}×", ours <= most * theirs)
