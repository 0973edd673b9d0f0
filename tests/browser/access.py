"""What axe-core and a ruler find wrong with a screen."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Locator

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_CLIPPING = Path(__file__).with_name("clipping.js")
_SMALLEST_TARGET = 32  # px
_WIDTHS = (244, 360, 700, 1000)  # px. The first is what JupyterLab leaves of a phone's


def violations(screen: Locator) -> list[str]:
    """Each rule that axe-core finds broken inside an element, once its animations have ended."""
    if not screen.evaluate("() => 'axe' in window"):
        screen.evaluate(
            "(_, source) => { new Function('define', source)() }", _AXE.read_text("utf-8")
        )
    return screen.evaluate(
        """async screen => {
          const ends = ({ effect }) => effect.getComputedTiming().endTime < Infinity;
          const moving = screen.getAnimations({ subtree: true }).filter(ends);
          await Promise.allSettled(moving.map(({ finished }) => finished));
          const { violations } = await axe.run(screen, { resultTypes: ["violations"] });
          return violations.flatMap(({ id, nodes }) =>
            nodes.map(node => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
        }"""
    )


def small_targets(screen: Locator) -> list[str]:
    """The controls showing that are too small for a finger. A label counts for its input."""
    return screen.evaluate(
        """(screen, least) => [...screen.querySelectorAll("button, input, select, a, [data-cell]")]
          .map(control => control.closest("label") ?? control)
          .filter(control => control.checkVisibility() && !control.closest("[inert]"))
          .map(control => [control, control.getBoundingClientRect()])
          .filter(([, { width, height }]) => Math.round(Math.min(width, height)) < least)
          .map(([{ outerHTML }, { width, height }]) =>
            `${Math.round(width)}x${Math.round(height)} ${outerHTML.slice(0, 100)}`)""",
        _SMALLEST_TARGET,
    )


def unreadable(board: Locator) -> list[str]:
    """The texts that are cut off, broken in mid-word, overlapped or too small."""
    return board.evaluate(f"board => {{ {_CLIPPING.read_text('utf-8')} return unreadable(board) }}")


def at_each_width(board: Locator) -> Iterator[int]:
    """Resize a board's widget to each width in turn, and then let it be."""
    resize = "(board, width) => { board.closest('.sl').style.width = width }"
    for width in _WIDTHS:
        board.evaluate(resize, f"{width}px")
        yield width
    board.evaluate(resize, "")
