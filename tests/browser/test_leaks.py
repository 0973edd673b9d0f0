"""Five hundred boards come and go, and leave no more behind than a bare anywidget does."""

import pytest

from tests.browser.chromium import new_context
from tests.browser.lab import Notebook
from tests.browser.peer import ECHO

pytestmark = pytest.mark.slow

TIMES = 500
BOARDS = ["SpellLode()", "Spellosion(opponent='easy')", "Lesson('lode/clues')", "Replay(record)"]
SETUP = f"""{ECHO}
import gc, ipywidgets, tracemalloc
from spell_lode_widget import *
record = Record.of(lode.new_game(seed=7).play("dig a1"))
tracemalloc.start()
"""

# A widget's module is imported from a blob, so its timers are those set from one. Further down a
# stack it is only awaiting JupyterLab, which has timers of its own.
_WATCH_TIMERS = """
window.timers = new Set();
for (const kind of ["Timeout", "Interval"]) {
  const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
  window[`set${kind}`] = (act, ...rest) => {
    if (!new Error().stack.split("\\n")[2]?.includes("blob:")) return set(act, ...rest);
    const id = set(() => (kind === "Timeout" && timers.delete(id), act()), ...rest);
    timers.add(id);
    return id;
  };
  window[`clear${kind}`] = id => (timers.delete(id), clear(id));
}
"""
_RUN_AGAIN = """async times => {
  const shown = () => document.querySelector(".sl-layout, .echo");
  for (let n = 0; n < times; n++) {
    const old = shown();
    await jupyterapp.commands.execute("notebook:run-all-cells");
    while (!shown() || shown() === old) await new Promise(requestAnimationFrame);
  }
}"""


def left_behind(browser, server, troubles, widgets, closing):
    """What the page and the kernel gain over `TIMES` runs of a cell, once caches are warm."""
    with new_context(browser, troubles) as context:
        context.add_init_script(_WATCH_TIMERS)
        notebook = Notebook(context.new_page(), server)
        page, session = notebook.page, context.new_cdp_session(notebook.page)
        notebook.do(
            f"{SETUP}\nfrom itertools import cycle\ncodes, shown = cycle({widgets}), Echo()"
        )
        # A value that a cell returns would stay in IPython's `Out`.
        cell = f"{'shown.close(); ' * closing}shown = eval(next(codes)); display(shown)"

        def census(times):
            notebook.run(cell)
            page.evaluate(_RUN_AGAIN, times - 1)
            notebook.run("")
            page.wait_for_function("timers.size === 0")  # Preact's run out by themselves
            for _ in range(3):
                page.evaluate("new Promise(requestAnimationFrame)")
                session.send("HeapProfiler.collectGarbage")
            counters = session.send("Memory.getDOMCounters")
            # ipywidgets keeps every widget, and so its game, until it is closed. Each closing
            # queues a message in the kernel, so memory is read only once they have all been sent.
            notebook.do("ipywidgets.Widget.close_all()")
            notebook.do("gc.collect()")
            return {
                "listeners": counters["jsEventListeners"],
                "workers": len(page.workers),
                "kernel": notebook.value("tracemalloc.get_traced_memory()[0]"),
            }

        before, after = census(20), census(TIMES)
        notebook.command("kernelmenu:shutdown")
    return {name: (after[name] - before[name]) / TIMES for name in before}


@pytest.mark.parametrize("closing", [True, False], ids=["closed", "run again"])
def test_boards_leave_no_more_behind_than_a_bare_anywidget(browser, server, troubles, closing):
    bare = left_behind(browser, server, troubles, ["Echo()"], closing)
    ours = left_behind(browser, server, troubles, BOARDS, closing)
    assert ours["workers"] == 0
    assert ours["listeners"] <= bare["listeners"] + 0.1
    assert ours["kernel"] <= bare["kernel"] + 500  # bytes of noise; one game is some 20,000
