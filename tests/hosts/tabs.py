"""A user's eyes and hands on a browser's tab, whichever browser it is."""

import re

from playwright.sync_api import FrameLocator, Locator, Page

from tests.browser.playing import drag

PATIENCE = 120  # seconds. Python may be starting in the browser, on a busy machine.

Place = tuple[str, int]  # a selector, and which of its matches


class Tab:
    """Chromium's, through Playwright."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.frame: Page | FrameLocator = page  # where the boards are
        page.set_default_timeout(PATIENCE * 1000)

    def open(self, address: str) -> None:
        self.page.goto(address)

    def reload(self) -> None:
        self.page.reload()

    def report_errors(self) -> None:
        """The page's context reports them as they happen."""

    def matches(self, place: Place, selector: str, pattern: str) -> list[Locator]:
        return self._shown(place, selector, pattern).all()

    def find(self, place: Place, selector: str, pattern: str) -> Locator:
        (first := self._shown(place, selector, pattern).first).wait_for()
        return first

    def value(self, box: Locator) -> str:
        return box.input_value()

    def click(self, element: Locator) -> None:
        element.click()

    def control_click(self, element: Locator) -> None:
        element.click(modifiers=["Control"])

    def drag(self, first: Locator, *rest: Locator) -> None:
        drag(first, *rest)

    def type(self, text: str) -> None:
        self.page.keyboard.type(text)

    def paste(self, text: str) -> None:
        self.page.keyboard.insert_text(text)

    def control(self, key: str) -> None:
        self.page.keyboard.press(f"ControlOrMeta+{key}")

    def _shown(self, place: Place, selector: str, pattern: str) -> Locator:
        found = self.frame.locator(place[0]).nth(place[1]).locator(selector)
        return found.filter(visible=True, has_text=re.compile(pattern) if pattern else None)


class Area:
    """One part of a tab, such as a cell with its board. Each step waits for what it needs."""

    def __init__(self, tab, selector: str, index: int = 0) -> None:
        self._tab, self._place = tab, (selector, index)

    def see(self, selector: str, text: str = ""):
        """The first element on show that matches, and has `text` in it."""
        return self._tab.find(self._place, selector, re.escape(text))

    def count(self, selector: str, text: str = "") -> int:
        """How many are on show now."""
        return len(self._tab.matches(self._place, selector, re.escape(text)))

    def read(self, box: str) -> str:
        return self._tab.value(self.see(box))

    def click(self, selector: str, text: str = "") -> None:
        self._tab.click(self.see(selector, text))

    def press(self, label: str) -> None:
        usable = "button:not([aria-disabled], [inert] *)"
        self._tab.click(self._tab.find(self._place, usable, f"^{re.escape(label)}($| )"))

    def flag(self, name: str) -> None:
        # Not a right-click, after which WebKit's driver never lets go of that button.
        self._tab.control_click(self.see(f"{tile(name)}:not([inert] *)"))

    def drag(self, *elements) -> None:
        self._tab.drag(*elements)

    def type(self, text: str) -> None:
        self._tab.type(text)

    def paste(self, text: str) -> None:
        self._tab.paste(text)


def tile(name: str) -> str:
    return f'[data-cell="{name}"]'
