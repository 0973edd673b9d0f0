"""The notebooks that are built around a live board, run as shipped and played by mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook
from tests.browser.playing import button, cell, drag, middle, voice

pytestmark = pytest.mark.slow

TALL = {"width": 1366, "height": 7000}  # JupyterLab draws only the cells that are in sight
PLACES = "line => [...line.points].map(({ x, y }) => [Math.round(x), Math.round(y)])"


@pytest.fixture
def run(new_page, server):
    def run_all(name, boards):
        notebook = Notebook(new_page(viewport=TALL, reduced_motion="reduce"), server, name)
        notebook.command("notebook:run-all-cells")
        expect(notebook.boards.locator(".sl-layout")).to_have_count(boards, timeout=120_000)
        expect(notebook.page.locator("[data-mime-type$='stderr']")).to_have_count(0)
        return notebook.page, *notebook.boards.all()

    return run_all


def caption(board):
    return board.locator(".sl-said")


def slide(page, label, share):
    """Drag a slider's handle to a share of its length."""
    slider = page.locator(".widget-slider", has_text=label)
    track = slider.locator(".noUi-base").bounding_box()
    slider.locator(".noUi-handle").hover()
    page.mouse.down()
    page.mouse.move(track["x"] + share * track["width"], middle(slider)[1], steps=5)
    page.mouse.up()


def test_the_lecture_on_guessing(run):
    page, question, counted, game, puzzle, proof = run("fifty-fifty.ipynb", boards=5)
    expect(caption(question)).to_have_text("Fifty-fifty?")

    for share, chance in ((0, "100%"), (0.5, "50%"), (0.75, "25%")):
        slide(page, "Mines", share)
        expect(cell(counted, "c1")).to_contain_text(chance)

    safe = game.get_by_role("gridcell", name="covered, 0%").first.get_attribute("data-cell")
    cell(game, safe).click()
    expect(cell(game, safe)).to_have_attribute("data-look", "open")
    expect(cell(game, safe)).not_to_have_attribute("data-heat", "")

    cell(puzzle, "a1").click()
    expect(caption(puzzle)).to_contain_text("a1 is a mine")
    cell(puzzle, "f1").click()
    expect(caption(puzzle)).to_contain_text("so its chance is 50%")

    slide(page, "Sentence", 0.98)
    expect(cell(proof, "b1")).to_have_attribute("data-mark", "good")
    button(proof, "Previous step").click()
    shown = int(proof.get_by_role("slider").input_value())
    expect(page.locator(".widget-readout").last).to_have_text(str(shown))


def test_spell_lodes_hints(run):
    _, game, odds, hint, _, spelling = run("lode-hints.ipynb", boards=5)
    cell(odds, "d4").click()
    expect(caption(odds)).to_contain_text("d4 is a mine")
    cell(game, "b3").click()
    expect(cell(odds, "b3")).to_have_attribute("data-look", "open")
    expect(cell(odds, "d4")).to_contain_text("100%")

    button(hint, "Next step").click()
    expect(cell(hint, "d4")).to_have_attribute("data-mark", "bad")

    arrows = spelling.locator(".sl-arrows polyline")
    before = arrows.count()
    path = [f"{'abcdefgh'[x]}{y + 1}" for x, y in arrows.first.evaluate(PLACES)]
    drag(*(cell(spelling, name) for name in path))
    button(spelling, "Submit").click()
    expect(voice(spelling)).to_contain_text("earns")
    expect(arrows).to_have_count(before - 1)


def test_spellosions_hints(run):
    _, game, hint, board, waves = run("spellosion-hints.ipynb", boards=4)
    expect(game.locator("[data-mark]")).to_have_count(4)
    advice = caption(game).inner_text()
    button(game, "Hint").click()
    button(game, "More").click()
    button(game, "Do it").first.click()
    expect(game.locator("[data-tile='played'][data-seat='1']").first).to_be_visible()
    expect(caption(game)).not_to_have_text(advice)
    expect(caption(game)).not_to_be_empty()

    button(hint, "Next step").click()
    expect(caption(hint)).to_have_text(advice)

    board.locator("[data-heat]").first.click()
    expect(caption(board)).to_contain_text("scores")
    cell(board, "a1").click()
    expect(board.locator(".sl-legend")).not_to_be_empty()

    button(waves, "Next step").click()
    expect(caption(waves)).to_contain_text("Wave 1")
