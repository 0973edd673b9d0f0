"""Stock Firefox and WebKitGTK, kept to loopback. Playwright drives only its own builds of these."""

import os
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

from selenium import webdriver
from selenium.common import MoveTargetOutOfBoundsException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tests.hosts.tabs import PATIENCE, Place

_WATCH_ERRORS = """
window.errors = [];
addEventListener("error", event => errors.push(event.message));
addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
"""
_IN_REACH = """
const [element] = arguments;
// Scrolled only just into view, a tile would come under the last click, and make it a double one.
const { top, bottom } = element.getBoundingClientRect();
element.scrollIntoView({ block: top < 0 || bottom > innerHeight ? "center" : "nearest" });
const { x, y, width, height } = element.getBoundingClientRect();
const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
return element.parentElement.contains(onTop) || element.closest(".cm-editor")?.contains(onTop);
"""
# As Playwright does, keep a click that misses from doing anything.
_AIM = """
const [element] = arguments;
window.aim = Object.assign(new AbortController(), { landed: false });
const guard = event => {
  if (event.type === "pointerdown") aim.landed = event.composedPath().includes(element);
  if (!aim.landed) event.preventDefault(), event.stopImmediatePropagation();
};
for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
  addEventListener(type, guard, { capture: true, signal: aim.signal });
"""
_MATCHES = """
const [places, index, selector, pattern] = arguments;
const found = document.querySelectorAll(places)[index]?.querySelectorAll(selector) ?? [];
const shown = each => each.checkVisibility({ visibilityProperty: true });
return [...found].filter(each => shown(each) && new RegExp(pattern).test(each.textContent));
"""
# geckodriver's own preferences silence most of Firefox. These silence the rest.
_QUIET_FIREFOX = {
    "network.trr.mode": 5,
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "browser.newtabpage.enabled": False,
    "browser.topsites.contile.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def program(name: str, *others: str) -> str:
    """The program named by the variable of its name in capitals, or one on the PATH."""
    on_path = filter(None, map(shutil.which, (name, *others)))
    found = os.environ.get(name.upper()) or next(on_path, "")
    assert found, f"These tests need {name}. docs/hosts.md says where to get it."
    return found


@contextmanager
def refusing_proxy(trouble: list[str]) -> Iterator[dict]:
    """Settings that send every request off loopback to a dead end, which adds it to `trouble`."""

    class Refuse(StreamRequestHandler):
        def handle(self) -> None:
            trouble.append(f"asked for {self.rfile.readline().decode('latin-1').strip()}")

    with ThreadingTCPServer(("127.0.0.1", 0), Refuse) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{server.server_address[1]}"
        try:
            yield {
                "proxyType": "manual",
                "httpProxy": address,
                "sslProxy": address,
                "noProxy": ["127.0.0.1"],
            }
        finally:
            server.shutdown()


@contextmanager
def firefox(proxy: dict) -> Iterator[webdriver.Remote]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    options.set_capability("proxy", proxy)
    # Set in the profile too, so that they hold before the session starts.
    host, port = proxy["httpProxy"].split(":")
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", host)
        options.set_preference(f"network.proxy.{scheme}_port", int(port))
    for name, value in {"network.proxy.type": 1, **_QUIET_FIREFOX}.items():
        options.set_preference(name, value)
    env = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or that server cannot be changed
    service = webdriver.FirefoxService(program("geckodriver"), env=env)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(proxy: dict) -> Iterator[webdriver.Remote]:
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1366x1000x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            env = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.set_capability("proxy", proxy)
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            xvfb.terminate()


class DrivenTab:
    """What `tabs.Tab` is, through WebDriver."""

    def __init__(self, driver: webdriver.Remote, trouble: list[str]) -> None:
        self._driver, self._trouble = driver, trouble

    def open(self, address: str) -> None:
        self._driver.get(address)
        self._driver.execute_script(_WATCH_ERRORS)

    def reload(self) -> None:
        self.report_errors()
        self._driver.refresh()
        self._driver.execute_script(_WATCH_ERRORS)

    def report_errors(self) -> None:
        self._trouble += self._driver.execute_script("return errors.splice(0)")

    def matches(self, place: Place, selector: str, pattern: str) -> list[WebElement]:
        return self._driver.execute_script(_MATCHES, *place, selector, pattern)

    def find(self, place: Place, selector: str, pattern: str) -> WebElement:
        wait = WebDriverWait(self._driver, PATIENCE, 0.1)
        missing = f"no {selector} says {pattern!r}"
        return wait.until(lambda _: self.matches(place, selector, pattern), missing)[0]

    def value(self, box: WebElement) -> str:
        return box.get_property("value")

    def click(self, element: WebElement) -> None:
        """A page that is still loading may jump from under the mouse, which then aims again."""

        def lands(driver: webdriver.Remote) -> bool:
            driver.execute_script(_AIM, element)
            with suppress(MoveTargetOutOfBoundsException):
                self._mouse(element).click().perform()
            return driver.execute_script("aim.abort(); return aim.landed")

        WebDriverWait(self._driver, PATIENCE, 0.5).until(lands, "the page keeps moving")

    def control_click(self, element: WebElement) -> None:
        self._mouse(element).key_down(Keys.CONTROL).click().key_up(Keys.CONTROL).perform()

    def drag(self, first: WebElement, *rest: WebElement) -> None:
        self._mouse(rest[-1])  # both ends must be in sight
        actions = self._mouse(first).click_and_hold()
        for element in rest:
            actions.move_to_element(element)
        actions.release().perform()

    def type(self, text: str) -> None:
        ActionChains(self._driver).send_keys(text.replace("\n", Keys.ENTER)).perform()

    def paste(self, text: str) -> None:
        self._driver.execute_script("document.execCommand('insertText', false, arguments[0])", text)

    def control(self, key: str) -> None:
        held = ActionChains(self._driver).key_down(Keys.CONTROL)
        held.send_keys(Keys.ENTER if key == "Enter" else key).key_up(Keys.CONTROL).perform()

    def _mouse(self, element: WebElement) -> ActionChains:
        """Actions that start with the mouse on an element."""
        wait = WebDriverWait(self._driver, PATIENCE, 0.1)
        wait.until(lambda driver: driver.execute_script(_IN_REACH, element), "it stays covered")
        return ActionChains(self._driver, duration=50).move_to_element(element)
