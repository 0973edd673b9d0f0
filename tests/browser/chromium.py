"""Chromium, kept to loopback."""

import os
import shutil
import socket
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Playwright, Response, ViewportSize

LAPTOP: ViewportSize = {"width": 1366, "height": 768}

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # No name resolves, so that even a page under a failing test reaches nothing outside.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def launch(playwright: Playwright) -> Browser:
    """The browser named by CHROMIUM, or one on the PATH, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=_program(), args=_QUIET)


def launch_on(desktop: dict[str, str], like: Browser) -> Browser:
    """Another, in a window, where a screen reader can read it."""
    args = [*_QUIET, "--force-renderer-accessibility"]
    return like.browser_type.launch(
        executable_path=_program(), args=args, headless=False, env=desktop
    )


def _program() -> str | None:
    return (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )


def new_context(browser: Browser, trouble: list[str], **options: Any) -> BrowserContext:
    """A context that adds to `trouble` each request off loopback and each uncaught error."""

    def note(address: str) -> None:
        parts = urlsplit(address)
        if parts.scheme in ("http", "https", "ws", "wss") and parts.hostname != "127.0.0.1":
            trouble.append(f"asked for {address}")

    def excuse(response: Response) -> None:
        """VS Code's webviews have made-up addresses, which a service worker answers locally."""
        if response.from_service_worker and ".vscode-resource." in response.url:
            trouble.remove(f"asked for {response.url}")

    context = browser.new_context(**{"viewport": LAPTOP, **options})
    context.on("request", lambda request: note(request.url))
    context.on("response", excuse)
    context.on("page", lambda page: page.on("websocket", lambda socket: note(socket.url)))
    context.on("weberror", lambda error: trouble.append(f"{error.error}\n{error.error.stack}"))
    return context


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
