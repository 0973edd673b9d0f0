"""Timing from a click to its paint in real JupyterLab, beside a bare anywidget."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, sync_playwright

from benchmarks.figure import Figure
from tests.browser.chromium import launch, new_context
from tests.browser.lab import Notebook, Server
from tests.browser.peer import ECHO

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


@contextmanager
def notebook_with_echo() -> Iterator[Notebook]:
    """A notebook whose kernel has this package's names, and the peer as `Echo`."""
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Server(Path(folder)).running() as server,
    ):
        context = new_context(launch(playwright), [], viewport={"width": 1366, "height": 1500})
        notebook = Notebook(context.new_page(), server)
        notebook.do(f"from spell_lode_widget import *\n{ECHO}")
        yield notebook


def click_to_paint(target: Locator, watched: str) -> float:
    """Milliseconds until the first match of `watched` has changed, and that has been painted."""
    return float(target.evaluate(_CLICK_TO_PAINT, watched))


def ratio(what: str, ours: float, theirs: float, most: float) -> Figure:
    measured = f"{ours / theirs:.2f}× ({ours:.0f} ms, {theirs:.0f} ms)"
    return Figure(what, measured, f"≤ {most}×", ours <= most * theirs)
