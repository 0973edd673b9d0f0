"""A wheel, an sdist and a git URL, each in a new environment away from the checkout."""

import os
import secrets
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from spell_lode_widget import lode
from tests.browser.chromium import free_port
from tests.browser.lab import Notebook, Server
from tests.browser.playing import button, cell, voice
from tests.browser.reading import finish_the_first_word_lesson, flag
from tests.browser.sites import expect_flags, serving
from tests.hosts import serving as hosts
from tests.hosts.moves import IMPORT, LODE, SPELLOSION, play_both, play_spellosion
from tests.lode.boards import QUARRY
from tests.publish.notebooks import write_cells

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
# The libraries that Colab has. Its own page cannot be run here, but Notebook 6 draws their widgets.
COLAB = [
    "ipykernel==6.17.1",
    "ipython==7.34.0",
    "ipywidgets==7.7.1",
    "notebook==6.5.7",
    "traitlets==5.7.1",
]


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """An sdist of what is committed, and a wheel built from it."""
    folder = tmp_path_factory.mktemp("build")
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    subprocess.run([sys.executable, "-m", "build"], cwd=folder, check=True)
    return folder / "dist"


@pytest.fixture(params=["wheel", "sdist", "git"])
def command(request, dist, tmp_path, monkeypatch):
    """The `spell-lode` of a new environment, whose locale knows only ASCII."""
    sources = {
        "wheel": next(dist.glob("*.whl")).as_uri(),
        "sdist": next(dist.glob("*.tar.gz")).as_uri(),
        "git": ROOT.as_uri().replace("file://", "git+file://localhost"),  # older pips want a host
    }
    monkeypatch.chdir(tmp_path)
    venv.create("env", with_pip=True)
    scripts = tmp_path / "env" / SCRIPTS
    package = f"spell-lode-widget[lab,publish] @ {sources[request.param]}"
    subprocess.run([scripts / "pip", "install", "--quiet", package], check=True)
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    return scripts / "spell-lode"


def test_an_install_opens_jupyterlab_plays_teaches_and_publishes(command, tmp_path, new_page):
    folder = tmp_path / "notebooks"
    with Server(folder).running([command, "lab", f"--folder={folder}"]) as server:
        notebook = Notebook(new_page(reduced_motion="reduce"), server, "welcome.ipynb")
        notebook.page.locator(".jp-CodeCell .cm-content").first.press("Shift+Enter")
        expect(notebook.boards.get_by_role("gridcell")).to_have_count(64, timeout=60_000)
        where = notebook.value("__import__('spell_lode_widget').__file__")
        assert Path(where).is_relative_to(tmp_path / "env")

        board = notebook.show(f"SpellLode(lode.new_game(layout={QUARRY}))")
        cell(board, "a1").click()
        expect(voice(board)).to_contain_text("cleared")
        notebook.page.keyboard.type("minerals\n")
        button(board, "Finish").click()
        expect(board.locator(".sl-card")).to_contain_text("180 points")
        play_spellosion(notebook.show(SPELLOSION))
        finish_the_first_word_lesson(notebook.show("Lesson('spellosion/first-word')"))

    subprocess.run([command, "publish", folder / "learn-spell-lode.ipynb"], check=True)
    with serving(tmp_path / "site") as site:
        page = new_page()
        page.goto(site.url())
        board = page.locator(".sl").last
        covered = max(lode.new_game(seed=3, deal="no-guess").view().covered)
        flag(board, covered)
        expect_flags(board, covered)


def test_colabs_libraries_need_no_upgrade_and_show_boards_and_pictures(dist, tmp_path, new_page):
    venv.create(tmp_path / "env", with_pip=True)
    python = tmp_path / "env" / SCRIPTS / "python"
    wheel = next(dist.glob("*.whl"))
    subprocess.run([python, "-m", "pip", "install", "--quiet", wheel, *COLAB], check=True)

    page = new_page()
    cells = [IMPORT, LODE, SPELLOSION]
    write_cells(tmp_path / "games.ipynb", [new_code_cell(source) for source in cells])
    port, token = free_port(), secrets.token_hex(16)
    flags = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    command = [python, "-m", "notebook", *flags, f"--NotebookApp.token={token}"]
    with hosts.serving(command, tmp_path, port) as address:
        page.goto(f"{address}/notebooks/games.ipynb?token={token}", wait_until="commit")
        kernel = "window.Jupyter?.notebook?.kernel"
        ready = f"() => Boolean({kernel}?.widget_manager && {kernel}.info_reply.status)"
        page.wait_for_function(ready, timeout=90_000)
        # One cell first: as the kernel starts, Notebook 6 redraws every widget, even half-drawn.
        page.evaluate("Jupyter.notebook.execute_cells([0])")
        expect(page.locator(".input_prompt").first).to_contain_text("[1]", timeout=90_000)
        page.evaluate("Jupyter.notebook.execute_cells([1, 2])")
        play_both(page)
        saved = page.evaluate("Jupyter.notebook.toJSON().cells")
    assert [each["source"] for each in saved] == cells
    for each in saved[1:]:
        (output,) = each["outputs"]
        assert output["data"]["image/svg+xml"].startswith("<svg")
