"""What a pupil's kernel needs: its peak memory over whole games, beside a bare kernel's."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from subprocess import DEVNULL, check_output
from tempfile import TemporaryDirectory

import psutil
from jupyter_client.manager import start_new_kernel

from benchmarks.figure import Figure
from tests.browser.lab import Server
from tests.browser.peer import ECHO

ALLOWANCE = 128  # MB that docs/hosts.md asks a hub to allow for a kernel, and again for a server
SEEDS = 3

# Each game is displayed, played to its end with a hint before every move, and then reviewed.
LODE = f"""
from spell_lode_widget import Replay, SpellLode, lode, review
for seed in range({SEEDS}):
    game = SpellLode(seed=seed, deal="no-guess")
    display(game)
    while not game.state.over:
        game.hint()
        game.play(lode.choose_move(game.state.view()))
    display(Replay(game.record), review(game.record))
"""
SPELLOSION = f"""
from spell_lode_widget import Replay, Spellosion, review, spellosion
for seed in range({SEEDS}):
    game = Spellosion(seed=seed, opponent="hard")
    display(game)
    while not game.state.over:
        game.hint()
        game.play(spellosion.choose_move(game.state.view(0), level="normal"))
    display(Replay(game.record), review(game.record))
"""
# Linux's `ru_maxrss` starts from the peak of whatever launched the kernel. `VmHWM` does not.
PEAK_BYTES = """
import pathlib, re, sys
if sys.platform == "linux":
    status = pathlib.Path("/proc/self/status").read_text()
    peak = 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", status)[1])
elif sys.platform == "win32":
    peak = __import__("psutil").Process().memory_info().peak_wset
else:
    peak = __import__("resource").getrusage(0).ru_maxrss
"""


def measure() -> Iterator[Figure]:
    [bare] = _peaks("pass")
    [lode] = _peaks(LODE)
    spellosion, both = _peaks(SPELLOSION, LODE)
    games = {
        f"{SEEDS} rounds of Spell Lode": lode,
        f"{SEEDS} games of Spellosion against Hard": spellosion,
        "all of those games": both,
    }
    for what, peak in games.items():
        yield Figure(
            f"a kernel's peak memory after {what}, with hints and reviews",
            f"{peak:.0f} MB, {peak / bare:.1f}× a bare kernel's {bare:.0f} MB",
            f"under {ALLOWANCE} MB",
            peak < ALLOWANCE,
        )
    yield _left_open()
    server = _idle_server()
    what = "the memory of a pupil's JupyterLab server, just started"
    yield Figure(what, f"{server:.0f} MB", f"under {ALLOWANCE} MB", server < ALLOWANCE)


def _left_open() -> Figure:
    """ipywidgets keeps a widget whose cell has run again, and the widget keeps its game."""
    ours, bare = (_bytes_each(widget) / 1e3 for widget in ("SpellLode()", "Echo()"))
    what = "kernel memory kept by a `SpellLode()` that is never closed, against a bare anywidget"
    return Figure(what, f"{ours / bare:.1f}× ({ours:.0f} KB, {bare:.0f} KB)", "≤ 1×", ours <= bare)


def _bytes_each(widget: str) -> float:
    code = f"""{ECHO}
import gc, tracemalloc
from spell_lode_widget import SpellLode
{widget}
tracemalloc.start()
for _ in range(500):
    {widget}
gc.collect()
print(tracemalloc.get_traced_memory()[0] / 500)
"""
    return float(check_output([sys.executable, "-c", code]))


def _idle_server() -> float:
    others = psutil.Process().children()
    with TemporaryDirectory() as folder, Server(Path(folder)).running():
        [server] = set(psutil.Process().children()) - set(others)
        return float(server.memory_info().rss / 1e6)


def _peaks(*cells: str) -> list[float]:
    """A new kernel's peak resident memory after each cell, in MB."""
    with TemporaryDirectory() as home:
        kernel, client = start_new_kernel(
            env=os.environ | {"SPELL_LODE_HOME": home}, stderr=DEVNULL
        )
        try:
            peaks = []
            for cell in cells:
                reply = client.execute_interactive(
                    cell + PEAK_BYTES, user_expressions={"peak": "peak"}, output_hook=lambda _: None
                )["content"]
                if reply["status"] != "ok":
                    raise RuntimeError("\n".join(reply["traceback"]))
                peaks.append(int(reply["user_expressions"]["peak"]["data"]["text/plain"]) / 1e6)
            return peaks
        finally:
            client.stop_channels()
            kernel.shutdown_kernel()
