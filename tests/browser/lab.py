"""A real JupyterLab with a real kernel, driven as a user would drive it."""

import json
import os
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Locator, Page, expect

from tests.browser.chromium import free_port

OFFLINE_LAB = [
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.news_url=",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
_KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
_STARTUP_SECONDS = 120


class Server:
    """Where a Jupyter server listens, and the folder that it serves."""

    def __init__(self, folder: Path, base: str = "/") -> None:
        self.folder = folder
        self.port = free_port()
        self.token = secrets.token_hex(16)
        self.base = base

    def url(self, path: str) -> str:
        return f"http://127.0.0.1:{self.port}{self.base}{path}?token={self.token}"

    def running_spell_lode_lab(self) -> AbstractContextManager["Server"]:
        """As `spell-lode lab` starts it, with the shipped notebooks in its folder."""
        command = [sys.executable, "-m", "spell_lode_widget", "lab", f"--folder={self.folder}"]
        return self.running(command)

    @contextmanager
    def running(
        self, command: Sequence[str] = (sys.executable, "-m", "jupyterlab")
    ) -> Iterator["Server"]:
        """Run a command that starts the server, with settings and saves of its own."""
        private = self.folder / ".jupyter"
        private.mkdir(parents=True, exist_ok=True)
        names = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        env = os.environ | {name: str(private / name) for name in (*names, "SPELL_LODE_HOME")}
        settings = private / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True, exist_ok=True)
        (settings / "notification.jupyterlab-settings").write_text(
            '{"fetchNews": "false"}', "utf-8"
        )
        flags = [
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            f"--port={self.port}",
            f"--IdentityProvider.token={self.token}",
            f"--ServerApp.base_url={self.base}",
            *OFFLINE_LAB,
        ]
        log = private / "server.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, *flags], cwd=self.folder, env=env, stdout=output, stderr=output
            )
        try:
            self._wait_for(process, log)
            yield self
        finally:
            process.terminate()
            try:
                process.wait(_STARTUP_SECONDS)  # a server that hangs fails the test
            finally:
                process.kill()

    def _wait_for(self, process: subprocess.Popen[bytes], log: Path) -> None:
        deadline = time.monotonic() + _STARTUP_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), build_opener(ProxyHandler({})).open(self.url("api/status")):
                return
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.1)
        raise RuntimeError(f"The server did not start:\n{log.read_text('utf-8')}")


class Notebook:
    """One notebook, open in a page."""

    def __init__(self, page: Page, server: Server, name: str | None = None) -> None:
        """Open the notebook `name`, or a new one."""
        self.page = page
        self.path = server.folder / (name or f"test-{secrets.token_hex(4)}.ipynb")
        if name is None:
            kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
            empty = {
                "cells": [],
                "metadata": {"kernelspec": kernel},
                "nbformat": 4,
                "nbformat_minor": 5,
            }
            self.path.write_text(json.dumps(empty), "utf-8")
        page.goto(server.url(f"lab/workspaces/{secrets.token_hex(4)}/tree/{self.path.name}"))
        self.wait_until_idle()

    @property
    def boards(self) -> Locator:
        return self.page.locator(".sl")

    def wait_until_idle(self) -> None:
        self.page.wait_for_function(
            f"{_KERNEL}?.status === 'idle'", timeout=_STARTUP_SECONDS * 1000
        )

    def command(self, name: str, **arguments: object) -> None:
        """Run one of JupyterLab's commands, and wait for it."""
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run(self, *cells: str) -> Locator:
        """Replace the notebook's cells and run them. Returns the first board."""
        self.page.evaluate(
            """async cells => {
              // JupyterLab 4.2 measures a cell two frames after a resize, and throws if it is gone.
              for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
              const { sharedModel } = jupyterapp.shell.currentWidget.model;
              const old = sharedModel.cells.length;
              sharedModel.insertCells(0, cells.map(source => ({ cell_type: "code", source })));
              sharedModel.deleteCellRange(cells.length, cells.length + old);
            }""",
            list(cells),
        )
        self.command("notebook:run-all-cells")
        errors = self.page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
        assert errors.all_inner_texts() == [], errors.all_inner_texts()
        return self.boards.first

    def show(self, code: str) -> Locator:
        """Display one widget, which Python then knows as `game`."""
        *setup, widget = code.splitlines()
        board = self.run(
            "; ".join(["from spell_lode_widget import *", *setup, f"game = {widget}", "game"])
        )
        expect(board.locator(".sl-layout").first).to_be_visible(timeout=30_000)
        expect(board).not_to_have_attribute("data-public", "", timeout=30_000)
        return board

    def do(self, code: str) -> str:
        """Run code in the kernel as a cell would, and return what it prints."""
        printed: str = self.page.evaluate(
            f"""async code => {{
              let printed = "";
              const future = {_KERNEL}.requestExecute({{ code, store_history: false }});
              future.onIOPub = ({{ content }}) => {{
                if (content.name === "stdout") printed += content.text;
              }};
              const {{ content }} = await future.done;
              if (content.status !== "ok") throw new Error(content.traceback.join("\\n"));
              return printed;
            }}""",
            code,
        )
        return printed

    def value(self, expression: str) -> Any:
        """The value of an expression in the kernel, by way of JSON."""
        return json.loads(self.do(f"print(__import__('json').dumps(({expression}), default=list))"))

    def sources(self) -> list[str]:
        script = "jupyterapp.shell.currentWidget.model.sharedModel.cells.map(cell => cell.source)"
        return list(self.page.evaluate(script))

    def use_home(self, home: Path) -> None:
        self.do(f"import os; os.environ['SPELL_LODE_HOME'] = {str(home)!r}")

    def restart_kernel(self) -> None:
        self.page.evaluate(
            "async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel() }"
        )
        self.wait_until_idle()

    def reload(self) -> None:
        """Load the page again, without saving. The kernel lives on."""
        shown = self.boards.count()
        self.page.reload()
        self.wait_until_idle()
        expect(self.boards).to_have_count(shown, timeout=60_000)

    def use_theme(self, theme: str) -> None:
        """Switch to "Light" or "Dark"."""
        self.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {theme}"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0, timeout=20_000)
