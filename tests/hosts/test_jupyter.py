"""Notebook 7, Voilà, and JupyterLab at the address that JupyterHub gives it."""

import pytest
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from tests.browser.chromium import free_port
from tests.browser.lab import Notebook, Server
from tests.hosts.moves import IMPORT, LODE, SPELLOSION, board_of, expect_theme, play_both
from tests.hosts.serving import private, python_host, serving, write
from tests.publish.notebooks import write_cells

pytestmark = pytest.mark.slow

CELLS = [IMPORT, LODE, SPELLOSION]

# Voilà's own template links to icons on a CDN, and has no setting to leave them out.
OFFLINE_TEMPLATE = """
{%- extends "voila/templates/lab/index.html.j2" -%}
{%- block notebook_css -%}
{{ super() | replace("https://cdn.jsdelivr.net/", "data:text/css,") }}
{%- endblock notebook_css -%}
"""


class Notebook7(Notebook):
    """Notebook 7 has JupyterLab's commands, at another address."""

    def __init__(self, page, server, name):
        self.page = page
        page.goto(server.url(f"notebooks/{name}"))
        self.wait_until_idle()


@pytest.fixture
def folder(tmp_path):
    write_cells(tmp_path / "games.ipynb", [new_code_cell(source) for source in CELLS])
    return tmp_path


def play_in(notebook):
    notebook.command("notebook:run-all-cells")
    play_both(notebook.page)
    assert notebook.sources() == CELLS
    expect(notebook.page.locator(".lm-Menu")).to_have_count(0)
    expect_theme(board_of(notebook.page, "spellosion"), "light")
    notebook.use_theme("Dark")
    expect_theme(board_of(notebook.page, "spellosion"), "dark")


def test_both_games_play_in_notebook_7(folder, new_page, troubles):
    command = [*python_host("notebook"), "--JupyterNotebookApp.expose_app_in_browser=True"]
    with Server(folder).running(command) as server:
        play_in(Notebook7(new_page(), server, "games.ipynb"))
    # Notebook throws this as it starts, with or without a board.
    troubles[:] = [each for each in troubles if "(reading 'schema')" not in each]


def test_both_games_play_in_jupyterlab_under_a_hubs_prefix(folder, new_page):
    page, addresses = new_page(), []
    page.on("request", lambda request: addresses.append(request.url))
    with Server(folder, "/user/name/").running(python_host("jupyterlab")) as server:
        play_in(Notebook(page, server, "games.ipynb"))
    prefix = f"http://127.0.0.1:{server.port}/user/name/"
    assert [url for url in addresses if not url.startswith((prefix, "blob:", "data:"))] == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_both_games_play_in_voila(folder, new_page, theme):
    template = private(folder, "JUPYTER_DATA_DIR") / "voila/templates/offline"
    write(template / "conf.json", '{"base_template": "lab"}')
    write(template / "index.html.j2", OFFLINE_TEMPLATE)
    port = free_port()
    flags = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}", "--Voila.mathjax_url="]
    command = [*python_host("voila"), "games.ipynb", "--template=offline", f"--theme={theme}"]
    with serving([*command, *flags], folder, port) as address:
        page = new_page()
        page.goto(address, timeout=90_000)
        play_both(page)
        expect_theme(board_of(page, "spellosion"), theme)
