"""How long a teacher waits for a class to be marked in the browser, with no kernel."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from playwright.sync_api import Browser, sync_playwright

from benchmarks.classroom import hand_in, week_3
from benchmarks.figure import Figure
from spell_lode_widget.classroom.report import report
from spell_lode_widget.publish.site import publish_site
from tests.browser.chromium import launch, new_context
from tests.browser.sites import PYTHON_START, serving
from tests.browser.teaching import choose, go_to

PUPILS = 30
RUNS = 3

_NOTE_PROGRESS = """page => {
  window.shown = new Set();
  new MutationObserver(() => shown.add(page.querySelector(".sl-marking progress")?.value))
    .observe(page, { attributes: true, subtree: true });
}"""


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, spec = Path(name), week_3()
        with ZipFile(work := folder / "class.zip", "w", ZIP_DEFLATED) as archive:
            for handed in (hand_in(spec, pupil) for pupil in range(PUPILS)):
                archive.writestr(handed.file_name, handed.content)
        publish_site(folder / "site")
        browser = launch(playwright)
        with serving(folder / "site") as site:
            runs = [
                (*_in_browser(browser, site.url("classroom.html"), work), _in_python(work))
                for _ in range(RUNS)
            ]
    seconds, steps, native = map(median, zip(*runs, strict=True))
    yield Figure(
        f"{PUPILS} hand-ins of {len(spec.boards)} rounds each, marked in the browser",
        f"{seconds:.1f} s, with {steps:.0f} steps of progress; {seconds / native:.1f}× `report`",
        "under 5 s, with progress",
        seconds < 5 and steps > 2,
    )


def _in_browser(browser: Browser, address: str, work: Path) -> tuple[float, int]:
    """From choosing the zip to the report, in a Python that has started and marked nothing yet."""
    with new_context(browser, []) as context:
        (tab := context.new_page()).goto(address)
        go_to(page := tab.locator(".sl"), "Mark the work")
        page.evaluate(_NOTE_PROGRESS)
        start = time.perf_counter()
        choose(page, "Choose files or a zip", work)
        told = f"() => document.body.textContent.includes('{PUPILS} pupils handed in')"
        tab.wait_for_function(told, timeout=PYTHON_START)
        return time.perf_counter() - start, tab.evaluate("shown.size")


def _in_python(work: Path) -> float:
    start = time.perf_counter()
    report(work, progress=False)
    return time.perf_counter() - start
