"""Each game, a lesson and a replay in Firefox and WebKit: in JupyterLab, and published."""

import subprocess
import sys

import pytest
from nbformat.v4 import new_code_cell

from tests.browser.lab import Server
from tests.browser.reading import DUEL, LOST
from tests.browser.sites import serving
from tests.lode.boards import QUARRY
from tests.publish.notebooks import write_cells

pytestmark = pytest.mark.slow

IMPORT = "from spell_lode_widget import *"
CONTROL, ENTER, RIGHT = "\ue009", "\ue007", "\ue014"  # as WebDriver writes them
WATCH_ERRORS = """
window.errors = [];
addEventListener("error", event => errors.push(event.message));
addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
"""


def play_lode(board):
    # Not a right-click, after which WebKit's driver never lets go of that button.
    board.mouse(board.cell("a7")).key_down(CONTROL).click().key_up(CONTROL).perform()
    board.find('[data-cell="a7"] [data-icon="flag"]')
    board.mouse(board.cell("a1")).click().perform()
    board.find('[data-cell="h1"][data-look="open"]', "S")
    board.drag(*(board.cell(f"{column}1") for column in "abcdefgh"))
    board.find(".sl-verdict", "180 points, +3 hearts")
    board.press("Submit")
    board.find('[data-cell="a1"][data-look="used"]')
    board.mouse(board.find("input")).click().perform()
    board.type("gold", ENTER)
    board.find(".sl-announcer", "GOLD earns 40 points")
    board.press("Finish")
    board.find(".sl-card", "Lode complete!")


def play_spellosion(board):
    board.drag(board.find(".sl-rack-tile", "L"), board.cell("d5"))
    board.find('[data-cell="d5"]', "L")
    board.mouse(board.cell("e5")).click().perform()
    board.type("oot", ENTER)
    board.find(".sl-log", "LOOT")
    board.find(".sl-log li:nth-child(2)")
    board.press("Guess")
    board.type("wolf", ENTER)
    board.find(".sl-card", "You win!")


def take_a_lesson(board):
    board.mouse(board.cell("e5")).click().perform()
    board.press("Next")
    board.mouse(board.cell("d5")).click().perform()
    board.type("cat", ENTER)
    board.find(".sl-announcer", "Yes!")
    board.press("Next")
    board.press("7")
    board.press("Next")
    board.find(".sl-card", "6 of 6 stars")


def step_a_replay(board):
    board.find(".sl-pane", "accuracy")
    board.press("Forward")
    board.find(".sl-counter", "Move 1 of 4")
    board.type(RIGHT)
    board.find(".sl-counter", "Move 2 of 4")
    board.press("Play")
    board.find(".sl-counter", "Move 4 of 4")


PATHS = {
    "lode": (f"SpellLode(lode.new_game(layout={QUARRY}))", play_lode),
    "spellosion": (f"{DUEL})", play_spellosion),
    "lesson": ("Lesson('spellosion/first-word', save=False)", take_a_lesson),
    "replay": (f"Replay({LOST})", step_a_replay),
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    for name, (code, _) in PATHS.items():
        write_cells(folder / f"{name}.ipynb", [new_code_cell(f"{IMPORT}\n{code}")])
    with Server(folder).running_spell_lode_lab() as server:
        yield server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("post")
    cells = [IMPORT, *(code for code, _ in PATHS.values())]
    write_cells(folder / "post.ipynb", [new_code_cell(cell) for cell in cells])
    publish = [sys.executable, "-m", "spell_lode_widget", "publish", "post.ipynb"]
    subprocess.run(publish, cwd=folder, check=True)
    with serving(folder / "site") as site:
        yield site


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request, troubles):
    from tests.hosts import webdrivers  # Selenium comes only with the slow tests

    with (
        webdrivers.refusing_proxy(troubles) as proxy,
        getattr(webdrivers, request.param)(proxy) as driver,
    ):
        driver.set_window_size(1366, 1000)
        yield driver


def open_board(driver, selector=".sl"):
    from tests.hosts.webdrivers import Board

    driver.execute_script(WATCH_ERRORS)
    return Board(driver, selector)


@pytest.mark.parametrize("name", PATHS)
def test_in_jupyterlab(driver, lab, name):
    driver.get(lab.url(f"lab/workspaces/{driver.name}-{name}/tree/{name}.ipynb"))
    driver.set_script_timeout(120)
    driver.execute_script(
        """const panel = () => window.jupyterapp?.shell.currentWidget;
        const idle = () => panel()?.sessionContext?.session?.kernel?.status === "idle";
        return (async () => {
          while (!idle()) await new Promise(next => setTimeout(next, 100));
          await jupyterapp.commands.execute("notebook:run-all-cells");
        })()"""
    )
    PATHS[name][1](open_board(driver))
    assert driver.execute_script("return errors") == []


@pytest.mark.parametrize("name", PATHS)
def test_on_a_published_page(driver, site, name):
    driver.get(site.url())
    open_board(driver, "[data-bundle]").find(".sl-layout")  # WebKit's driver does not wait for it
    mark = "document.querySelectorAll('[data-bundle]')[arguments[0]].id = 'tested'"
    driver.execute_script(f"{mark}; tested.scrollIntoView()", list(PATHS).index(name))
    PATHS[name][1](open_board(driver, "#tested"))
    assert driver.execute_script("return errors") == []
