"""VS Code's own notebook editor, webview and widget manager, served by code-server.

It has no Jupyter extension. `vscode-extension/` stands in for that, and runs cells in real kernels.
"""

import json
import os
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from tests.browser.chromium import free_port
from tests.browser.lab import Server
from tests.hosts.serving import serving, write
from tests.publish.notebooks import write_cells

SETTINGS = {
    "chat.disableAIFeatures": True,
    "extensions.autoCheckUpdates": False,
    "extensions.autoUpdate": False,
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "files.hotExit": "off",
    "git.enabled": False,
    "json.schemaDownload.enable": False,
    "telemetry.telemetryLevel": "off",
    "window.autoDetectColorScheme": True,  # so that a test can switch themes
    "workbench.enableExperiments": False,
    "workbench.quickOpen.closeOnFocusLost": False,  # a webview may take the focus late
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}
# The Jupyter keymap's letters, under the widest condition that it has used for them.
LETTERS = {
    "a": "notebook.cell.insertCodeCellAboveAndFocusContainer",
    "b": "notebook.cell.insertCodeCellBelowAndFocusContainer",
    "d d": "notebook.cell.delete",
    "f": "notebook.find",
    "x": "notebook.cell.cut",
}
WHEN = "notebookEditorFocused && !inputFocus"


@contextmanager
def editor_in(page, folder):
    write(folder / "work/readme.txt", "The explorer lists this once it is ready.")
    port = free_port()
    jupyter = [
        sys.executable,
        "-m",
        "jupyterlab",
        f"--ServerApp.allow_origin=http://127.0.0.1:{port}",
    ]
    with (
        Server(folder).running(jupyter) as kernels,
        _code_server(folder, port, kernels.url("")) as address,
    ):
        yield Editor(page, address, folder / "work")
        page.close()  # or it would report the servers' going


def _code_server(folder, port, kernels):
    program = shutil.which(os.environ.get("CODE_SERVER", "code-server"))
    assert program, (
        "These tests need code-server, which conda-forge has. "
        "Put it on the PATH, or set CODE_SERVER to its path."
    )
    data = folder / ".code-server"
    bindings = [{"key": key, "command": name, "when": WHEN} for key, name in LETTERS.items()]
    write(data / "User/settings.json", json.dumps(SETTINGS))
    write(data / "User/keybindings.json", json.dumps(bindings))
    extension = data / "extensions/jupyter-stand-in"
    shutil.copytree(Path(__file__).with_name("vscode-extension"), extension)
    for step in (["install"], ["run", "build"]):
        subprocess.run(["npm", "--silent", "--no-audit", *step], cwd=extension, check=True)
    flags = [
        "--auth=none",
        f"--bind-addr=127.0.0.1:{port}",
        "--disable-proxy",
        "--disable-telemetry",
        "--disable-update-check",
        "--disable-workspace-trust",
        "--enable-proposed-api=tests.jupyter-stand-in",
        f"--extensions-dir={extension.parent}",
        f"--user-data-dir={data}",
    ]
    # It runs the first Node on the PATH, and needs the one that was installed with it.
    path = os.pathsep.join([str(Path(program).parent), os.environ["PATH"]])
    variables = {"EXTENSIONS_GALLERY": "{}", "PATH": path, "KERNELS": kernels}
    return serving([program, *flags], folder, port, **variables)


class Editor:
    """A window of VS Code, showing one notebook at a time."""

    def __init__(self, page, address, folder):
        self.page = page
        self.folder = folder
        self.webview = page.frame_locator("iframe.webview").frame_locator("#active-frame")
        page.goto(f"{address}/?{urlencode({'folder': folder})}", timeout=90_000)
        expect(page.get_by_role("treeitem").first).to_be_visible(timeout=90_000)

    @property
    def changed(self):
        """The notebook's tab, if anything in the notebook has changed."""
        return self.page.locator(".tab.dirty")

    def show(self, code):
        """Run a cell in a new notebook, and save it. Returns the cell's board."""
        self._close()
        self._path = self.folder / f"{secrets.token_hex(4)}.ipynb"
        write_cells(self._path, [new_code_cell(f"import spell_lode_widget as sl\n{code}")])
        self._open()
        return self.run_cell()

    def reload(self):
        """VS Code may not yet have noted which notebook is open, and bring back another."""
        self.page.reload()
        expect(self.page.get_by_role("treeitem").first).to_be_visible(timeout=90_000)
        self._close()
        self._open()

    def run_cell(self):
        expect(self.page.locator(".kernel-label")).to_have_text("Python", timeout=90_000)
        self.page.get_by_role("button", name="Run All").click()
        board = self.webview.locator(".sl").first
        expect(board).to_be_visible(timeout=90_000)
        expect(board).not_to_have_attribute("data-public", "")
        expect(self.changed).to_have_count(1)
        self.run("File: Save")
        expect(self.changed).to_have_count(0)
        return board

    def run(self, command):
        """Run a command from the palette."""
        self.page.keyboard.press("F1")
        self.page.locator(".quick-input-box input").fill(f">{command}")
        self.page.locator(".quick-input-list").get_by_text(command, exact=True).first.click()

    def use_theme(self, theme):
        self.page.emulate_media(color_scheme=theme)
        body = self.webview.locator("body")
        expect(body).to_have_attribute("data-vscode-theme-kind", f"vscode-{theme}")

    def _open(self):
        self.page.get_by_role("treeitem").first.hover()
        self.page.get_by_role("button", name="Refresh Explorer").click()
        self.page.get_by_role("treeitem", name=self._path.name).dblclick()

    def _close(self):
        tabs = self.page.locator(".tabs-container .tab")
        for left in reversed(range(tabs.count())):
            self.page.keyboard.press("Escape")
            self.page.locator(".tab.active").click()
            self.run("View: Revert and Close Editor")
            expect(tabs).to_have_count(left)
        expect(self.page.locator("iframe.webview")).to_have_count(0)
