"""The JupyterLite that --editable adds."""

import pytest
from playwright.sync_api import expect

from spell_lode_widget.cli import main
from spell_lode_widget.core.shipped import shipped_folder
from spell_lode_widget.publish.lite import address_of
from tests.browser.lite import KERNEL_START, run_all, wait_for_the_kernel
from tests.browser.playing import button
from tests.browser.reading import flag
from tests.browser.sites import SAVE_DATA, expect_flags, serving
from tests.publish.notebooks import write_notebook

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("error:.*which readers who edit")]

TALL = {"width": 1366, "height": 1600}
GAME = """game = SpellLode(seed=7)
import ipywidgets
heard = ipywidgets.Label()
game.observe(lambda _: setattr(heard, "value", f"Heard {game.state.moves}"), "view")
display(game, heard)"""
RACE = """def endless(view):
    while True:
        pass
def hasty(view):
    return f"dig {min(view.covered)}"
rows = simulate("lode", [endless, hasty], games=2, move_seconds=1)
print("Forfeits:", [row.policy for row in rows if row.forfeit], len(Lexicon.load("words.txt")))"""
EXPORTS = """export(game, "a.svg"), export(game.record, "a.html")
export(game, "a.html", portable=False)
try:
    export(game, "a.html")
except ValueError as error:
    print(error)"""
RUN_EVERY_NOTEBOOK = """import json, pathlib
for path in sorted(pathlib.Path().glob("*.ipynb")):
    if path.stem != "post":
        names = {}
        for cell in json.loads(path.read_text())["cells"]:
            if cell["cell_type"] == "code":
                exec("".join(cell["source"]), names)
        print("Ran", path.name)"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The default site, to which a notebook has been added."""
    folder = tmp_path_factory.mktemp("editable")
    (folder / "words.txt").write_text("wolf\nflow\n", "utf-8")
    notebook = write_notebook(folder / "post.ipynb", GAME, RACE, EXPORTS, "'Finished'")
    for what in ([], [str(notebook)]):
        assert main(["publish", *what, "--editable", "-o", str(folder / "site")]) == 0
    with serving(folder / "site") as site:
        yield site


def test_a_reader_edits_and_runs_the_notebook_and_plays_on_once_the_saves_are_deleted(
    new_page, site
):
    page = new_page(viewport=TALL)
    page.add_init_script(SAVE_DATA)
    page.goto(site.url("post.html"))
    page.get_by_role("link", name="Edit and run this notebook").click()
    wait_for_the_kernel(page)
    page.locator(".jp-CodeCell .cm-content").last.fill("len(lode.mine_odds(game.state.view())) > 0")
    run_all(page)
    outputs = page.locator(".jp-OutputArea-output")
    expect(outputs.last).to_have_text("True")
    expect(outputs.filter(has_text="Forfeits: ['endless', 'endless'] 2")).to_have_count(1)
    expect(outputs.filter(has_text="Here you can export an .svg")).to_have_count(1)
    board = page.locator(".sl")
    for name in ("a1", "b1"):
        flag(board, name)
    expect_flags(board, "a1", "b1")
    expect(page.get_by_text("Heard ('flag a1', 'flag b1')")).to_be_visible()

    # The kernel still remembers the folder that the reader deletes.
    page.locator(".jp-DirListing-item", has_text="saves").click(button="right")
    page.get_by_role("menuitem", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".jp-DirListing-item", has_text="saves")).to_have_count(0)
    flag(board, "c1")
    expect_flags(board, "a1", "b1", "c1")
    button(board, "Games").click()
    expect(board.locator(".sl-saved")).to_contain_text("3 moves")


def test_every_cell_of_the_shipped_notebooks_runs_there(new_page, site):
    page = new_page(viewport=TALL)
    page.goto(site.url())
    link = page.get_by_role("link", name="Edit and run the notebooks")
    expect(link).to_have_attribute("href", address_of("welcome.ipynb"))
    link.click()
    wait_for_the_kernel(page)
    page.locator(".jp-CodeCell .cm-content").last.fill(RUN_EVERY_NOTEBOOK)
    run_all(page, timeout=5 * KERNEL_START)
    for path in shipped_folder("notebooks").glob("*.ipynb"):
        expect(page.locator(".jp-OutputArea-output").last).to_contain_text(f"Ran {path.name}")
