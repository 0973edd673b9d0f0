"""Published sites, served from loopback as a plain file server would serve them."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, expect

PYTHON_START = 60_000  # ms, on a busy machine
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
SUB_PATH = "/school/year 5/"


class Site:
    """A folder under a sub-path. It notes what is asked for, and hides the `missing` endings."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.asked: list[str] = []
        self.missing: tuple[str, ...] = ()
        self.plain = False  # whether every file but a page is served as text/plain
        self.port = 0

    def url(self, name: str = "") -> str:
        return f"http://127.0.0.1:{self.port}{SUB_PATH.replace(' ', '%20')}{name}"

    @property
    def late_downloads(self) -> list[str]:
        """The files that Python asked for after it had started."""
        manifest = json.loads((self.folder / "spell-lode/manifest.json").read_bytes())
        return [
            path for path, name in manifest["later"].items() if f"spell-lode/{name}" in self.asked
        ]

    @property
    def python_starts(self) -> int:
        return sum(name.endswith("manifest.json") for name in self.asked)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, site: Site, *args: Any) -> None:
        self._site = site
        with suppress(ConnectionError):  # a page may close in the middle of a download
            super().__init__(*args, directory=str(site.folder))

    def do_GET(self) -> None:
        name = self.path.removeprefix(SUB_PATH.replace(" ", "%20"))
        self._site.asked.append(name)
        if name == self.path or name.endswith(self._site.missing):
            self.send_error(404)
        else:
            super().do_GET()

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.replace(SUB_PATH.replace(" ", "%20"), "/", 1))

    def guess_type(self, path: Any) -> str:
        plain = self._site.plain and not path.endswith(".html")
        return "text/plain" if plain else super().guess_type(path)

    def end_headers(self) -> None:
        if self._site.missing:  # or a file that goes missing next would come from the cache
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are in `Site.asked`."""


@contextmanager
def serving(folder: Path) -> Iterator[Site]:
    site = Site(folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, site)) as server:
        site.port = server.server_port
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield site
        finally:
            server.shutdown()


def expect_flags(board: Locator, *names: str) -> None:
    """Wait, for as long as Python may take to start, until just these tiles have flags."""
    flag = '[data-icon="flag"]'
    for name in names:
        expect(board.locator(f'[data-cell="{name}"] {flag}')).to_have_count(1, timeout=PYTHON_START)
    expect(board.locator(f"[data-cell] {flag}")).to_have_count(len(names), timeout=PYTHON_START)
