"""Click to paint in real JupyterLab, beside a bare anywidget that only echoes a click."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import expect

from benchmarks.figure import Figure
from benchmarks.painting import click_to_paint, notebook_with_echo, ratio
from tests.browser.lab import Notebook
from tests.browser.playing import button, cell

CROWD = 50
SEEDS = (1, 2, 3)
VOICE = ".sl-announcer"

_SAFE_TILE = "next((c for c in game.state.view().covered if {} != '*'), None)".format(
    "game.state.layout[int(c[1]) - 1][ord(c[0]) - 97]"
)


def measure() -> Iterator[Figure]:
    with notebook_with_echo() as notebook:
        dig, echo = _digs(notebook, others=0)
        yield ratio("a dig, click to paint, against a bare anywidget's echo", dig, echo, 1.3)
        yield ratio("a step of a replay, against a live dig", _steps(notebook), dig, 1)
        crowded, echo = _digs(notebook, others=CROWD - 1)
        yield ratio(f"a dig among {CROWD} boards, against the echo there", crowded, echo, 1.5)
        yield ratio(f"a dig among {CROWD} boards, against a dig alone", crowded, dig, 2)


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
            samples.append(
                (click_to_paint(cell(board, name), VOICE), click_to_paint(echo, ".echo"))
            )
    ours, theirs = map(median, zip(*samples, strict=True))
    return ours, theirs


def _steps(notebook: Notebook) -> float:
    moves = notebook.value("len(game.state.moves)")
    board = notebook.show("Replay(game.record)")
    expect(board.locator(".sl-counter")).to_have_text(f"Move 0 of {moves}")
    return median(click_to_paint(button(board, "Forward"), VOICE) for _ in range(moves))
