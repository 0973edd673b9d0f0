"""A player who cannot see: real keys go in, and what the screen reader Orca says comes out."""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import Page

from tests.hosts.serving import write

_PATIENCE = 60  # seconds
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)\s*' ?(?:voice=\w+)?\{")
_KERNEL_PROGRESS = re.compile(r"\d+ percent\.")  # JupyterLab's own indicator
# Orca runs this as it starts. It logs each phrase at once, and needs no loudspeaker.
_CUSTOMIZATIONS = """
import os
from orca import debug, settings, speech
debug.debugLevel = debug.LEVEL_INFO
debug.debugFile = open(os.environ["ORCA_LOG"], "w", buffering=1, encoding="utf-8")
settings.enableKeyEcho = False
speech.init = lambda: None
"""


@contextmanager
def desktop_with_orca(home: Path) -> Iterator[dict[str, str]]:
    """A screen and a session bus of their own. Yields the environment of a program there."""
    write(home / ".local/share/orca/orca-customizations.py", _CUSTOMIZATIONS)
    (log := home / "orca.log").touch()
    env = {"PATH": os.defpath, "LANG": "C.UTF-8", "ACCESSIBILITY_ENABLED": "1"}
    env |= {"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "ORCA_LOG": str(log)}
    with ExitStack() as running:

        def start(*command: str):
            process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
            running.enter_context(process)
            running.callback(process.kill if command == ("orca",) else process.terminate)
            return process.stdout

        screen = start("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24")
        env["DISPLAY"] = f":{screen.readline().strip()}"
        bus = start("dbus-daemon", "--session", "--nofork", "--print-address")
        env["DBUS_SESSION_BUS_ADDRESS"] = bus.readline().strip()
        start("openbox")
        start("orca")
        yield env


class Listener:
    def __init__(self, page: Page, desktop: dict[str, str]) -> None:
        self._page, self._desktop = page, desktop
        self._first = self._since = 0

    @property
    def transcript(self) -> list[str]:
        return self._said()[self._first :]

    def begin(self) -> None:
        """Start a new transcript, with the keys going to the page and not to the address bar."""
        self._xdotool("mousemove", "150", "700", "click", "1")
        self._first = self._since

    def press(self, key: str) -> None:
        self._xdotool("key", key)

    def go_on(self) -> None:
        """Press the Next button, once it is heard to have the focus."""
        self.hear("Next push button")
        self._page.wait_for_timeout(400)  # any sooner, it is the tail of a double press
        self.press("Return")

    def type(self, text: str) -> None:
        self._xdotool("type", "--delay", "200", text)

    def hear(self, text: str) -> str:
        """Wait for the first phrase since the last key that has this text in it."""
        deadline = time.monotonic() + _PATIENCE
        while not (heard := [said for said in self._said()[self._since :] if text in said]):
            assert time.monotonic() < deadline, f"{text!r} was not said, only {self.transcript}"
            self._page.wait_for_timeout(100)
        return heard[0]

    def tab_to(self, text: str) -> None:
        for _ in range(30):
            self.press("Tab")
            self.hear("")
            self._page.wait_for_timeout(300)  # for the rest of what it has to say there
            if any(text in said for said in self._said()[self._since :]):
                return
        raise AssertionError(f"Tab never reaches {text!r}")

    def _xdotool(self, *arguments: str) -> None:
        self._since = len(self._said())
        subprocess.run(["xdotool", *arguments], env=self._desktop, check=True)

    def _said(self) -> list[str]:
        phrases = _SPEECH.findall(Path(self._desktop["ORCA_LOG"]).read_text("utf-8", "replace"))
        return [said for said in phrases if said and not _KERNEL_PROGRESS.fullmatch(said)]
