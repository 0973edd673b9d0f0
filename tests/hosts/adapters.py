"""How each host is started, how it shows a journey's board, and what a reload takes.

A host's function serves the journeys' notebook from a folder, and opens it in a tab.
"""

import subprocess
import sys
from contextlib import contextmanager

from nbformat.v4 import new_code_cell

from spell_lode_widget.publish.lite import address_of
from tests.browser import sites
from tests.browser.chromium import free_port
from tests.browser.lab import Server
from tests.hosts.journeys import JOURNEYS
from tests.hosts.serving import private, python_host, serving, write
from tests.hosts.tabs import Area
from tests.hosts.vscode import editor_in
from tests.publish.notebooks import write_cells

IMPORT = "import spell_lode_widget as sl"
NOTEBOOK = "journeys.ipynb"

# Voilà's own template links to icons on a CDN, and has no setting to leave them out.
_OFFLINE_VOILA = """
{%- extends "voila/templates/lab/index.html.j2" -%}
{%- block notebook_css -%}
{{ super() | replace("https://cdn.jsdelivr.net/", "data:text/css,") }}
{%- endblock notebook_css -%}
"""
_MARIMO_SETTINGS = """
[display]
theme = "dark"
[runtime]
auto_instantiate = true
[completion]
copilot = false
[language_servers.pylsp]
enabled = false
"""


class Page:
    """A host that shows every board as it opens. `places` selects the boards' places, in order."""

    def __init__(self, tab, address, places, *, runs_cells=True, restarts=False, theme=None):
        self.tab, self.runs_cells = tab, runs_cells
        self._places, self._restarts, self._theme = places, restarts, theme
        tab.open(address)

    def show(self, journey):
        self._board = Area(self.tab, self._places, JOURNEYS.index(journey))
        self._board.see(f".sl[data-theme={self._theme}]" if self._theme else ".sl")
        return self._board

    def reload(self):
        self.tab.reload()
        if self._restarts:
            self._board.press("Continue")


class Notebook:
    """JupyterLab and its kin, where a user runs the cell that they want."""

    runs_cells = True

    def __init__(self, tab, address):
        self.tab, self._window = tab, Area(tab, "html")
        self._shown = []
        tab.open(address)

    def show(self, journey):
        self._cell = Area(self.tab, ".jp-CodeCell", JOURNEYS.index(journey))
        self._run()
        self._cell.see(".sl")
        self._shown.append(self._cell)
        assert self._window.count(".jp-Cell") <= len(JOURNEYS), "a key has reached the notebook"
        return self._cell

    def reload(self):
        self.tab.reload()
        for cell in self._shown:  # each moves those below it as it comes back
            cell.see(".sl:not([data-public]) .sl-layout")

    def _run(self):
        # The indicator says "idle" before there is a kernel too, and a cell run then is dropped.
        self._window.see(".jp-Toolbar-kernelName", "Python")
        self._window.see(".jp-Notebook-ExecutionIndicator[data-status=idle]")
        self._cell.click(".cm-content")
        self.tab.control("Enter")


class SavedNotebook(Notebook):
    """Only `spell-lode lab` saves a notebook for its user."""

    def reload(self):
        self._cell.click(".cm-content")
        self.tab.control("s")
        self._window.see(self._SAVED)
        self.tab.reload()

    _SAVED = ".jp-NotebookCheckpoint:not(:empty)"


class Lite(SavedNotebook):
    """A reload ends the kernel. A picture of the board says how to play on."""

    _SAVED = ".lm-DockPanel .lm-TabBar-tab.jp-mod-current:not(.jp-mod-dirty)"

    def reload(self):
        super().reload()
        self._cell.see("img[alt*='Spell Lode']")
        self._cell.see("p", "Run this cell to play")
        self._run()
        self._cell.press("Continue")


class VSCode:
    """Each journey has a notebook of its own. A reload shows its picture until it is run."""

    runs_cells = True

    def __init__(self, tab, editor):
        self.tab, self._editor = tab, editor
        tab.frame = editor.webview
        self._output = Area(tab, "body")

    def show(self, journey):
        self._editor.show(journey.cell)
        return self._output

    def reload(self):
        self._editor.reload()
        self._output.see("img[alt*='Spell Lode']")
        self._output.see("p", "Run this cell to play")
        self._editor.run_cell()
        self._output.press("Continue")


def _write_notebook(folder):
    cells = [new_code_cell(f"{IMPORT}\n{journey.cell}") for journey in JOURNEYS]
    write_cells(folder / NOTEBOOK, cells)


@contextmanager
def jupyterlab(folder, tab):
    """As `spell-lode lab` starts it, at the address that JupyterHub would give it."""
    _write_notebook(folder)
    with Server(folder, "/user/name/").running_spell_lode_lab() as server:
        yield Notebook(tab, server.url(f"lab/tree/{NOTEBOOK}"))


@contextmanager
def notebook_7(folder, tab):
    _write_notebook(folder)
    with Server(folder).running(python_host("notebook")) as server:
        yield SavedNotebook(tab, server.url(f"notebooks/{NOTEBOOK}"))


@contextmanager
def voila(folder, tab):
    _write_notebook(folder)
    template = private(folder, "JUPYTER_DATA_DIR") / "voila/templates/offline"
    write(template / "conf.json", '{"base_template": "lab"}')
    write(template / "index.html.j2", _OFFLINE_VOILA)
    port = free_port()
    flags = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}", "--Voila.mathjax_url="]
    command = [*python_host("voila"), NOTEBOOK, "--template=offline", "--theme=dark", *flags]
    with serving(command, folder, port) as address:
        yield Page(tab, address, ".jp-CodeCell", restarts=True, theme="dark")


@contextmanager
def serving_marimo(mode, folder, cells):
    """marimo works out for itself which names a cell reads and defines."""
    bodies = (cell.replace("\n", "\n    ") for cell in cells)
    functions = "".join(f"\n@app.cell\ndef _():\n    {body}\n" for body in bodies)
    write(folder / "games.py", f"import marimo\n\napp = marimo.App(width='medium')\n{functions}")
    write(folder / ".marimo.toml", _MARIMO_SETTINGS)
    port = free_port()
    flags = ["--headless", "--no-token", "--no-sandbox", "--host=127.0.0.1", f"--port={port}"]
    command = [*python_host("marimo"), mode, "games.py", *flags]
    with serving(command, folder, port, MARIMO_SKIP_UPDATE_CHECK="1") as address:
        yield address


@contextmanager
def _marimo(mode, folder, tab):
    with serving_marimo(mode, folder, [IMPORT, *(each.cell for each in JOURNEYS)]) as address:
        yield Page(tab, address, "marimo-anywidget", restarts=mode == "run", theme="dark")


def marimo_editor(folder, tab):
    return _marimo("edit", folder, tab)


def marimo_app(folder, tab):
    return _marimo("run", folder, tab)


@contextmanager
def vs_code(folder, tab):
    with editor_in(tab.page, folder) as editor:
        yield VSCode(tab, editor)


def _publish(folder, *flags):
    _write_notebook(folder)
    publish = [sys.executable, "-m", "spell_lode_widget", "publish", NOTEBOOK, *flags]
    subprocess.run(publish, cwd=folder, check=True)
    return sites.serving(folder / "site")


@contextmanager
def published_page(folder, tab):
    with _publish(folder) as site:
        yield Page(tab, site.url("journeys.html"), "[data-bundle]", runs_cells=False)


@contextmanager
def jupyterlite(folder, tab):
    with _publish(folder, "--editable") as site:
        yield Lite(tab, site.url(address_of(NOTEBOOK)))
