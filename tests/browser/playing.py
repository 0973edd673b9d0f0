"""A player's hands on a board, in any host."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import CDPSession, Locator, Page, expect

from spell_lode_widget.core.cells import place_of


def cell(board: Locator, name: str) -> Locator:
    return board.locator(f'[data-cell="{name}"]')


def button(board: Locator, name: str) -> Locator:
    return board.get_by_role("button", name=name, exact=True)


def voice(board: Locator) -> Locator:
    """The live region that says what each move did."""
    return board.locator(".sl-announcer")


def middle(element: Locator) -> tuple[float, float]:
    box = element.bounding_box()
    assert box, "the element is not on the screen"
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(*elements: Locator) -> None:
    """Drag the mouse through elements."""
    first, *rest = elements
    first.hover()
    first.page.mouse.down()
    for element in rest:
        first.page.mouse.move(*middle(element), steps=2)
    first.page.mouse.up()


def arrow_to(board: Locator, name: str) -> None:
    """Move the focus from one cell to another with the arrow keys."""
    now = board.locator("[data-cell]:focus").get_attribute("data-cell") or ""
    (x, y), (to_x, to_y) = place_of(now), place_of(name)
    for key, presses in {
        "Right": to_x - x,
        "Left": x - to_x,
        "Down": to_y - y,
        "Up": y - to_y,
    }.items():
        for _ in range(presses):
            board.page.keyboard.press(f"Arrow{key}")
    expect(cell(board, name)).to_be_focused()


def tab_to(target: Locator, key: str = "Tab") -> None:
    """Press Tab until an element has the focus."""
    for _ in range(40):
        if target.evaluate("element => element.matches(':focus')"):
            return
        target.page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {target}")


def press_anew(page: Page, key: str) -> None:
    """Press a key after looking at the screen. Any sooner, it is the tail of a double press."""
    page.wait_for_timeout(400)
    page.keyboard.press(key)


class Finger:
    """Real touch events, as a screen would send them."""

    def __init__(self, session: CDPSession) -> None:
        self._session = session

    def down(self, element: Locator) -> None:
        element.scroll_into_view_if_needed()
        self._touch("touchStart", element)

    def up(self) -> None:
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def tap(self, element: Locator) -> None:
        self.drag(element)

    def drag(self, first: Locator, *rest: Locator) -> None:
        self.down(first)
        for element in rest:
            self._touch("touchMove", element)
        self.up()

    def _touch(self, kind: str, element: Locator) -> None:
        x, y = middle(element)
        self._session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
        )


@contextmanager
def touch_screen(page: Page) -> Iterator[Finger]:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    try:
        yield Finger(session)
    finally:
        session.send("Emulation.setTouchEmulationEnabled", {"enabled": False})
        session.detach()
