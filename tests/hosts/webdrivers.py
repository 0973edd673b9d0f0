"""Stock Firefox and WebKitGTK, kept to loopback. Playwright drives only its own builds of these."""

import os
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from socketserver import StreamRequestHandler, ThreadingTCPServer

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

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


class Board:
    """A player's hands on the board that a CSS selector finds. Each step waits for its element."""

    def __init__(self, driver: webdriver.Remote, selector: str = ".sl") -> None:
        self.driver = driver
        self._selector = selector

    def find(self, selector: str, text: str = "") -> WebElement:
        """The first element on show that matches, and has `text` in it."""

        def search(driver: webdriver.Remote) -> WebElement | None:
            found = driver.find_elements(By.CSS_SELECTOR, f"{self._selector} {selector}")
            return next(
                (e for e in found if text in e.get_property("textContent") and e.is_displayed()),
                None,
            )

        wait = WebDriverWait(self.driver, 90, 0.1, [StaleElementReferenceException])
        return wait.until(search, f"no {selector} says {text!r}")

    def cell(self, name: str) -> WebElement:
        return self.find(f'[data-cell="{name}"]')

    def press(self, label: str) -> None:
        self.mouse(self.find("button:not([aria-disabled])", label)).click().perform()

    def mouse(self, element: WebElement) -> ActionChains:
        """Actions that start with the mouse on an element."""
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'nearest' })", element)
        return ActionChains(self.driver).move_to_element(element)

    def drag(self, first: WebElement, *rest: WebElement) -> None:
        actions = self.mouse(first).click_and_hold()
        for element in rest:
            actions.move_to_element(element)
        actions.release().perform()

    def type(self, *keys: str) -> None:
        ActionChains(self.driver).send_keys(*keys).perform()
