"""VS Code's own notebook editor and webview, served by code-server.

It has no Jupyter extension, and so no kernel. A saved HTML output stands in for that extension:
it mounts a widget's real bundle on a model whose messages go to the real widget, in this process.
"""

import json
import os
import secrets
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from nbformat.v4 import new_code_cell, new_output
from playwright.sync_api import expect

from tests.browser.chromium import free_port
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
STAND_IN = Path(__file__).with_name("stand-in.js").read_text("utf-8")


@contextmanager
def code_server(folder):
    program = shutil.which(os.environ.get("CODE_SERVER", "code-server"))
    assert program, (
        "These tests need code-server, which conda-forge has. "
        "Put it on the PATH, or set CODE_SERVER to its path."
    )
    data, port = folder / ".code-server", free_port()
    bindings = [{"key": key, "command": name, "when": WHEN} for key, name in LETTERS.items()]
    write(data / "User/settings.json", json.dumps(SETTINGS))
    write(data / "User/keybindings.json", json.dumps(bindings))
    flags = [
        "--auth=none",
        f"--bind-addr=127.0.0.1:{port}",
        "--disable-proxy",
        "--disable-telemetry",
        "--disable-update-check",
        "--disable-workspace-trust",
        f"--extensions-dir={data / 'extensions'}",
        f"--user-data-dir={data}",
    ]
    # It runs the first Node on the PATH, and needs the one that was installed with it.
    path = os.pathsep.join([str(Path(program).parent), os.environ["PATH"]])
    with serving([program, *flags], folder, port, EXTENSIONS_GALLERY="{}", PATH=path) as address:
        yield address


class Editor:
    """A window of VS Code, showing one notebook at a time."""

    def __init__(self, page, address, folder):
        self.page = page
        self.folder = folder
        self.webview = page.frame_locator("iframe.webview").frame_locator("#active-frame")
        self._widgets = {}
        page.expose_function("tellPython", self._deliver)
        page.goto(f"{address}/?{urlencode({'folder': folder})}", timeout=90_000)
        expect(page.get_by_role("treeitem").first).to_be_visible(timeout=90_000)

    @property
    def changed(self):
        """The notebook's tab, if anything in the notebook has changed."""
        return self.page.locator(".tab.dirty")

    def open(self, *bundles):
        """Open a notebook of one cell, with a saved output for each MIME bundle."""
        self._close()
        outputs = [new_output("display_data", bundle) for bundle in bundles]
        path = self.folder / f"{secrets.token_hex(4)}.ipynb"
        write_cells(path, [new_code_cell("game", outputs=outputs)])
        self.page.get_by_role("treeitem").first.hover()
        self.page.get_by_role("button", name="Refresh Explorer").click()
        self.page.get_by_role("treeitem", name=path.name).dblclick()

    def show(self, widget):
        """Open a notebook with a live board, and something else that can take the focus."""
        self._widgets[widget.model_id] = widget
        state = json.dumps({**widget.get_state(), "id": widget.model_id}).replace("<", "\\u003c")
        script = f"{STAND_IN}; mount({state})"
        self.open(
            {"text/html": f"<div id='output'></div><script>{{ {script} }}</script>"},
            {"text/html": "<button id='other'>Another output</button>"},
        )
        expect(self.webview.locator("[data-cell=a1]")).to_be_visible(timeout=30_000)
        return self.webview.locator(".sl")

    def run(self, command):
        """Run a command from the palette."""
        self.page.keyboard.press("F1")
        self.page.locator(".quick-input-box input").fill(f">{command}")
        self.page.locator(".quick-input-list").get_by_text(command, exact=True).first.click()

    def use_theme(self, theme):
        self.page.emulate_media(color_scheme=theme)
        body = self.webview.locator("body")
        expect(body).to_have_attribute("data-vscode-theme-kind", f"vscode-{theme}")

    def _close(self):
        if self.page.locator("iframe.webview").count():
            self.page.keyboard.press("Escape")
            self.page.locator(".tab.active").click()
            self.run("View: Revert and Close Editor")
            expect(self.page.locator("iframe.webview")).to_have_count(0)

    def _deliver(self, model_id, message):
        widget, replies = self._widgets[model_id], []
        widget.send = replies.append
        widget._handle_custom_msg(message, [])
        return {"replies": replies, "view": widget.view}
