"""A notebook published by other tools, with the very recipes that the manual gives."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path
from urllib.parse import quote

import nbformat
import pytest
from playwright.sync_api import expect

from spell_lode_widget.cli import main
from spell_lode_widget.publish.pages import document
from tests.browser.playing import button, voice
from tests.browser.reading import (
    DUEL,
    LOST,
    finish_the_first_word_lesson,
    flag,
    play_both_and_refresh,
    step_through_the_lost_round,
)
from tests.browser.sites import SAVE_DATA, SUB_PATH, expect_flags, serving
from tests.publish.notebooks import write_notebook

pytestmark = pytest.mark.slow

MANUAL = Path(__file__).parents[2] / "docs/publishing.md"
CELLS = [
    f"Replay({LOST})",
    "Lesson('spellosion/first-word')",
    "SpellLode(seed=7)",
    "Spellosion()",
    "SpellLode(seed=7, portable=True)",
    f"{DUEL}, portable=True)",
]
TWICE = ["game = SpellLode(seed=7)\ngame", "game"]
APPEND = "html => document.body.append(document.createRange().createContextualFragment(html))"
THEME = os.environ.get("BOOK_THEME")  # it is in no registry, and Jupyter Book would download it


def recipe(heading):
    """The files that a section of the manual gives, by name, and its commands."""
    section = MANUAL.read_text("utf-8").partition(f"### {heading}\n")[2].partition("\n##")[0]
    files = dict(re.findall(r"```(?:python|yaml)\n# (\S+)\n(.*?)```", section, re.DOTALL))
    [commands] = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    return files, commands


def follow(files, commands, folder, **variables):
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    env = os.environ | {"PATH": path} | variables
    subprocess.run(["sh", "-ec", quarto_settings() + commands], cwd=folder, env=env, check=True)


def quarto_settings():
    """conda-forge's Quarto finds its parts through the variables that this script sets."""
    script = Path(shutil.which("quarto") or "").parent.parent / "etc/conda/activate.d/quarto.sh"
    return script.read_text("utf-8") + "\n" if script.is_file() else ""


@pytest.mark.parametrize("publisher", ["nbconvert", "Sphinx with MyST-NB", "Quarto"])
def test_replays_and_lessons_need_no_python_and_portable_boards_bring_it(
    publisher, new_page, tmp_path
):
    write_notebook(tmp_path / "index.ipynb", *CELLS)
    follow(*recipe(publisher), tmp_path)
    with serving(tmp_path / "site") as site:
        page = new_page(reduced_motion="reduce")
        page.add_init_script(SAVE_DATA)
        page.goto(site.url())
        boards = page.locator(".sl:has(.sl-layout)")
        expect(boards).to_have_count(len(CELLS))
        replay, lesson, round_, start_screen, *portable = boards.all()

        step_through_the_lost_round(replay)
        button(replay, "Note").click()
        finish_the_first_word_lesson(lesson)
        expect(round_.get_by_role("gridcell")).to_have_count(64)
        for board in (replay, round_):
            expect(voice(board)).to_contain_text("needs a running kernel, and this page has none")
        expect(start_screen.get_by_role("dialog")).to_contain_text("needs a running kernel")
        assert site.python_starts == 0

        play_both_and_refresh(*portable)
        assert site.python_starts == 2


def keep_in_step(boards):
    expect(boards).to_have_count(2)
    flag(boards.first, "b2")
    expect_flags(boards.last, "b2")
    flag(boards.last, "c3")
    expect_flags(boards.first, "b2", "c3")


def test_a_copys_outputs_each_stand_alone_and_two_of_one_game_stay_in_step(new_page, tmp_path):
    notebook = write_notebook(tmp_path / "twice.ipynb", *TWICE)
    assert main(["publish", str(notebook), "--as-notebook", "-o", str(tmp_path / "ready")]) == 0
    cells = nbformat.read(tmp_path / "ready/twice.ipynb", 4).cells
    outputs = [output.data["text/html"] for cell in cells for output in cell.get("outputs", ())]
    (tmp_path / "ready/index.html").write_text(document("Twice", ""), "utf-8")
    with serving(tmp_path / "ready") as site:
        page = new_page()
        page.goto(site.url())
        for html in outputs:
            page.evaluate(APPEND, html)
        keep_in_step(page.locator(".sl:has(.sl-layout)"))


@pytest.mark.skipif(not THEME, reason="BOOK_THEME names no folder with Jupyter Book's theme")
def test_a_jupyter_book_plays_on_its_first_page_and_in_a_chapter(new_page, tmp_path):
    write_notebook(tmp_path / "index.ipynb", *CELLS[:2], *CELLS[-2:])
    write_notebook(tmp_path / "twice.ipynb", *TWICE, prose="# Two")
    (tmp_path / "icon.ico").touch()  # or the theme would download one
    files, commands = recipe("Jupyter Book 2")
    files["myst.yml"] = (
        files["myst.yml"]
        .replace("index.ipynb", "index.ipynb\n    - file: ready/twice.ipynb")
        .replace("book-theme", f"{THEME}\n  options: {{favicon: icon.ico}}")
    )
    commands = re.sub(r".*index(\.ipynb.*\n)", r"\g<0>spell-lode publish twice\1", commands)
    with serving(tmp_path / "_build/html") as site:
        # It asks npm's registry for a later version of itself.
        follow(
            files, commands, tmp_path, BASE_URL=quote(SUB_PATH[:-1]), npm_config_registry=site.url()
        )
        page = new_page(reduced_motion="reduce")
        page.add_init_script(SAVE_DATA)
        page.goto(site.url())
        boards = page.locator(".sl:has(.sl-layout)")
        expect(boards).to_have_count(4)
        replay, lesson, *games = boards.all()
        expect(replay.locator("ol").first).to_have_css("list-style-type", "none")
        step_through_the_lost_round(replay)
        finish_the_first_word_lesson(lesson)
        play_both_and_refresh(*games)

        page.get_by_role("link", name="Two").last.click()
        keep_in_step(boards)
