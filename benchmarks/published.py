"""A published page and its JupyterLite: their starts, and a move against JupyterLab's."""

from collections.abc import Iterator
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from zlib import compress

from playwright.sync_api import Browser, Locator, sync_playwright

from benchmarks.figure import Figure
from benchmarks.spellosion_levels import level
from benchmarks.spellosion_showdown import states
from spell_lode_widget import SpellLode, Spellosion
from spell_lode_widget.publish.export import export
from spell_lode_widget.publish.libraries import library
from spell_lode_widget.publish.lite import address_of
from spell_lode_widget.publish.notebook import publish_notebook
from spell_lode_widget.publish.pages import document
from tests.browser.chromium import launch, new_context
from tests.browser.lab import Notebook, Server
from tests.browser.lite import run_all, wait_for_the_kernel
from tests.browser.playing import button, cell
from tests.browser.sites import SAVE_DATA, serving
from tests.publish.notebooks import write_notebook

STARTS = 5
MOVES = 60
LOOK_MS = 5000

# Pyodide as npm has it, in a module worker, until it has run one line.
_BARE_START = """async () => {
  const from = new URL("bare/pyodide.mjs", location.href);
  const source = `import { loadPyodide } from "${from}";
    postMessage((await loadPyodide()).runPython("1"));`;
  const start = performance.now();
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  await new Promise((done) => (new Worker(address, { type: "module" }).onmessage = done));
  return performance.now() - start;
}"""

# From a gesture until the board says what the move did, and then until the next frame.
_TIME_MOVE = """async (target, [said, gesture]) => {
  const voice = target.closest(".sl").querySelector(".sl-announcer");
  const start = performance.now();
  await new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (new RegExp(said).test(voice.textContent)) done(watcher.disconnect());
    });
    watcher.observe(voice, { childList: true, subtree: true });
    target.focus();
    if (gesture === "click") target.click();
    else target.dispatchEvent(new KeyboardEvent("keypress", { key: gesture, bubbles: true }));
  });
  const answered = performance.now() - start;
  await new Promise(requestAnimationFrame);
  return [answered, performance.now() - start];
}"""

_TIME_HINT = """async target => {
  const board = target.closest(".sl"), start = performance.now();
  target.click();
  while (!board.querySelector(".sl-remark")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), launch(playwright)
        _write_site(folder / "site")
        yield from _starts(browser, folder / "site")
        yield from _after_a_look(browser, folder / "site")
        yield _hints(browser, folder / "site")
        yield from _moves(browser, folder)


def _write_site(folder: Path) -> None:
    export(SpellLode(seed=7), folder / "lode.html")
    export(Spellosion(opponent="hard", seed=7), folder / "spellosion.html")
    notebook = write_notebook(folder.parent / "post.ipynb", "SpellLode(seed=7)")
    publish_notebook(notebook, folder, editable=True)
    copytree(library("pyodide"), folder / "bare")
    (folder / "bare.html").write_text(document("Bare Pyodide", ""), "utf-8")


def _starts(browser: Browser, folder: Path) -> Iterator[Figure]:
    """Each start has an empty cache, and the three kinds take turns. Python waits for a click."""
    times: dict[str, list[float]] = {"bare": [], "lode": [], "spellosion": []}
    with serving(folder) as site:
        for name in list(times) * STARTS:
            site.asked.clear()
            with new_context(browser, []) as context:
                page = context.new_page()
                page.add_init_script(SAVE_DATA)
                page.goto(site.url(f"{name}.html"))
                board = page.locator(".sl")
                times[name].append(
                    page.evaluate(_BARE_START) if name == "bare" else _first_move(name, board)
                )
        fetched = [(folder / name).read_bytes() for name in site.asked]
    bare = median(times.pop("bare"))
    for name, samples in times.items():
        ours = median(samples)
        yield Figure(
            f"Published {name}: first click to its move shown",
            f"{ours / bare:.2f}× bare Pyodide ({ours:.0f} ms, {bare:.0f} ms)",
            "≤ 1.5×",
            ours <= 1.5 * bare,
        )
    page_bytes, *python_bytes = map(len, fetched)
    zipped = sum(len(compress(content)) for content in fetched[1:])
    yield Figure(
        "Published page: its own download, and Python's",
        f"{page_bytes / 1e3:.0f} KB; {sum(python_bytes) / 1e6:.1f} MB ({zipped / 1e6:.1f} gzipped)",
        "≤ 6 MB gzipped",
        zipped <= 6e6,
    )


def _after_a_look(browser: Browser, folder: Path) -> Iterator[Figure]:
    """A new reader looks at the board, and then plays."""
    times: dict[str, list[float]] = {"lode": [], "spellosion": []}
    with serving(folder) as site:
        for name in list(times) * STARTS:
            with new_context(browser, []) as context:
                page = context.new_page()
                page.goto(site.url(f"{name}.html"))
                page.locator(".sl-layout").wait_for()
                page.wait_for_timeout(LOOK_MS)
                times[name].append(_first_move(name, page.locator(".sl")))
    for name, samples in times.items():
        figure = f"{median(samples):.0f} ms (slowest {max(samples):.0f})"
        title = f"Published {name}: first move after five seconds' look"
        yield Figure(title, figure, "≤ 300 ms", median(samples) <= 300)


def _hints(browser: Browser, folder: Path) -> Figure:
    """A page's first hint, which is its slowest, at each of the engine's kinds of position."""
    game, times = states(0, level("hard"), level("hard"), "showdown"), []
    with serving(folder) as site:
        for bag in (35, 6, 0):
            state = next(s for s in game if s.turn == 0 and s.view().bag_size <= bag)
            export(Spellosion(state, opponent="hard"), folder / f"hint-{bag}.html")
            with new_context(browser, []) as context:
                page = context.new_page()
                page.goto(site.url(f"hint-{bag}.html"))
                page.locator(".sl-layout").wait_for()
                page.wait_for_timeout(LOOK_MS)
                times.append(button(page.locator(".sl"), "Hint").evaluate(_TIME_HINT))
    what = "Published Showdown: a first hint, early, late and with an empty bag"
    return Figure(what, ", ".join(f"{ms:.0f} ms" for ms in times), "≤ 1 s", max(times) <= 1000)


def _first_move(game: str, board: Locator) -> float:
    if game == "lode":
        return _flag(board)[1]
    button(board, "Pass").click()
    confirm = board.locator('.sl-button[data-kind="primary"]:visible', has_text="Pass")
    return float(confirm.evaluate(_TIME_MOVE, ["passed", "click"])[1])


def _flag(board: Locator) -> list[float]:
    return list(cell(board, "a1").evaluate(_TIME_MOVE, ["Flag", "f"]))


def _moves(browser: Browser, folder: Path) -> Iterator[Figure]:
    """The same move on each board in turn, each saving as it goes."""
    with serving(folder / "site") as site, Server(folder / "lab").running() as server:
        page, lite = (new_context(browser, []).new_page() for _ in range(2))
        start = perf_counter()
        lite.goto(site.url(address_of("post.ipynb")))
        wait_for_the_kernel(lite)
        run_all(lite)
        lite.locator(".sl-layout").wait_for()
        seconds = perf_counter() - start
        page.goto(site.url("lode.html"))
        lab = Notebook(new_context(browser, []).new_page(), server)
        boards = (page.locator(".sl"), lite.locator(".sl"), lab.show("SpellLode(seed=7)"))
        samples = [[_flag(board)[0] for board in boards] for _ in range(MOVES + 1)][1:]
    ours, edited, theirs = map(median, zip(*samples, strict=True))
    yield Figure(
        "Published page: a move, from key to updated board",
        f"{ours / theirs:.2f}× JupyterLab ({ours:.1f} ms, {theirs:.1f} ms)",
        "≤ 1×",
        ours <= theirs,
    )
    yield Figure(
        "JupyterLite: from its link to a board, and then a move",
        f"{seconds:.0f} s; {edited / theirs:.1f}× JupyterLab ({edited:.0f} ms)",
        "stated",
        True,
    )
