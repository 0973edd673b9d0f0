"""How long a teacher waits for a whole year's marks, on the published page."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.classroom import hand_in, week_3
from benchmarks.figure import Figure
from spell_lode_widget.classroom.handin import HandIn
from spell_lode_widget.classroom.work import Work
from tests.browser.chromium import launch, new_context
from tests.browser.playing import button
from tests.browser.sites import PYTHON_START
from tests.browser.teaching import choose, published
from tests.classroom.teachers import Teacher

WEEKS, PUPILS = 36, 30
RUNS = 3


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        (year := folder / "year.jsonl").write_bytes(_year(folder / "home"))
        megabytes, browser = year.stat().st_size / 1e6, launch(playwright)
        with published(folder / "site") as site:
            runs = [_in_browser(browser, site.url("classroom.html"), year) for _ in range(RUNS)]
    empty, restored, reopened = map(median, zip(*runs, strict=True))
    what = f"A year of {WEEKS} weeks for {PUPILS} pupils"
    yield Figure(
        f"{what}, opened from its file of {megabytes:.1f} MB",
        f"{restored:.1f} s",
        "under 3 s",
        restored < 3,
    )
    yield Figure(
        f"{what}, from a reload to the term",
        f"{reopened - empty:.1f} s over an empty page's {empty:.1f} s; {reopened / empty:.1f}×",
        "under 3 s more",
        reopened - empty < 3,
    )


def _year(home: Path) -> bytes:
    """The teacher's file. Every week has the same 20 words, and each pupil the same moves."""
    first, teacher = week_3(), Teacher(home)
    rounds = [hand_in(first, pupil).work.rounds for pupil in range(PUPILS)]
    names = [f"Pupil {chr(65 + n // 6)}{'aeiouy'[n % 6]}" for n in range(PUPILS)]
    teacher.name("\n".join(names))
    for week in range(1, WEEKS + 1):
        spec = replace(first, id=f"{week:08}", title=f"Week {week}")
        works = (Work(name=name, rounds=own) for name, own in zip(names, rounds, strict=True))
        handed = (HandIn(spec, work) for work in works)
        teacher.upload("hand-ins", {each.file_name: each.content for each in handed})
        teacher.report()
    return teacher.save_file()


def _in_browser(browser: Browser, address: str, year: Path) -> tuple[float, float, float]:
    """Seconds to reload an empty page, to open the file there, and to reload with the year."""
    with new_context(browser, []) as context:
        context.add_init_script("delete window.showSaveFilePicker")
        (tab := context.new_page()).goto(address)
        button(page := tab.locator(".sl"), "Use an example").click()
        button(page, "Next: share it").wait_for(timeout=PYTHON_START)
        empty = _reload(tab)
        start = time.perf_counter()
        choose(page, "Open your file", year)
        _wait_for(tab, f"{PUPILS} pupils, and")
        return empty, time.perf_counter() - start, _reload(tab)


def _reload(tab: Page) -> float:
    start = time.perf_counter()
    tab.reload()
    _wait_for(tab, "Ready to set")
    button(tab.locator(".sl-steps"), "See the term").click()
    _wait_for(tab, "The class's names", "Add the class's names")
    return time.perf_counter() - start


def _wait_for(tab: Page, *texts: str) -> None:
    shown = "texts => texts.some(text => document.body.textContent.includes(text))"
    tab.wait_for_function(shown, arg=list(texts), timeout=PYTHON_START)
